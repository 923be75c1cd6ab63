"""Two games that differ only in what a seat cannot know look the same to it, byte for byte."""

import pickle

import msgspec
import pytest

from doubleface import Claim, Game, Ruleset, make_bot
from tests.helpers.tables import random_positions
from tests.helpers.twins import twin_of

BY_SIZE = Ruleset(spies=(1, 2, 1, 2), leaks=(2, 1, 2, 1), undercover=(False, False, True, False))


def everything_in(view):
    shown = msgspec.json.encode([view.table, view.secrets, view.events, view.legal_moves])
    return shown, repr(view), msgspec.msgpack.encode(view), pickle.loads(pickle.dumps(view))


def twins(players, seat, rules="standard"):
    """Pairs at each of the first moves of a few games; later ones are too rare to find by chance."""
    for seed in range(3):
        game = Game(players, seed, rules)
        game.say(0, Claim(1, leak=False))
        for _ in random_positions(game, seed):
            twin = game.moves_played % 3 == 0 and twin_of(game, seat, seed, tries=400)
            if twin is None:
                break
            if twin:
                yield game, twin


@pytest.mark.parametrize(
    ("players", "seat", "rules"),
    [(size, seat, "standard") for size in range(3, 7) for seat in (None, *range(size))]
    + [(size, seat, BY_SIZE) for size in range(3, 7) for seat in (None, 1)],
)
def test_a_view_holds_nothing_that_the_seat_did_not_see(players, seat, rules):
    pairs = 0
    for game, twin in twins(players, seat, rules):
        assert game.view(seat) == twin.view(seat)
        assert everything_in(game.view(seat)) == everything_in(twin.view(seat))
        pairs += any(game.view(other) != twin.view(other) for other in range(players))
    assert pairs >= 4


@pytest.mark.parametrize(
    ("name", "rules"), [("random", "standard"), ("trusting", "standard"), ("expert", BY_SIZE)]
)
def test_a_bot_chooses_alike_in_both(name, rules):
    decisions = 0
    for seat in range(4):
        for pair in twins(4, seat, rules):
            first, second = (game.view(seat) for game in pair)
            assert make_bot(name, 1).claim(first) == make_bot(name, 1).claim(second)
            if first.legal_moves:
                assert make_bot(name, 1).choose(first) == make_bot(name, 1).choose(second)
                decisions += 1
    assert decisions >= 4


def test_an_onlookers_events_have_no_private_field():
    for seed in range(50):
        *_, game = random_positions(Game(4, seed), seed)
        fields = {key for event in msgspec.to_builtins(game.view(None).events) for key in event}
        assert fields.isdisjoint({"role", "spies", "deal", "gave", "got"})
        assert game.view(None).secrets is None
