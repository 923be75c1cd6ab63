import copy
import hashlib
import pickle

import pytest
from hypothesis import given

import doubleface
from doubleface import Accuse, Chat, Claim, DoubleFaceError, Game, Said, Suggest, TalkError
from doubleface.game.shuffle_secret import commitment_of, tape_of
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import played_out, random_positions


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    assert played_out(Game(4, seed=7)).view(0) == played_out(Game(4, seed=7)).view(0)
    assert len({Game(4).secret for _ in range(5)}) == 5


def test_the_commitment_does_not_publish_the_deal():
    secret = bytes(range(32))
    assert Game(4, secret=secret).commitment == commitment_of(secret)
    assert commitment_of(secret) == hashlib.sha256(b"doubleface commitment v1\0" + secret).hexdigest()
    assert commitment_of(secret)[:16] not in tape_of(secret).tobytes().hex()


def test_a_view_is_a_snapshot_that_cannot_be_changed():
    game = Game(4, seed=1)
    view, events = game.view(0), game.view(0).events
    played_out(game)
    view.kernel_records()[0]["turn"] = 3
    assert view.events == events
    assert view == Game(4, seed=1).view(0) != game.view(0)
    with pytest.raises(AttributeError):
        view.seat = 1


@pytest.mark.parametrize("clone", [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_is_independent_and_has_the_same_future(clone):
    game = Game(4, seed=1)
    twin = played_out(clone(game))
    assert game.moves_played == 0
    assert played_out(game).view(0) == twin.view(0)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Game(4).view(4),
        lambda: Game(4).view(-1),
        lambda: Game(4, first_player=4),
        lambda: Game(4, secret=b"short"),
        lambda: Game(4, seed=1, secret=bytes(32)),
        lambda: Game(4).say(9, Chat("hello")),
    ],
)
def test_bad_arguments_never_reach_the_kernel(call):
    with pytest.raises(DoubleFaceError):
        call()


@given(games(), seeds)
def test_the_history_only_grows_and_its_increments_add_up(game, seed):
    seen = list(game.view(0).events)
    for _ in random_positions(game, seed):
        remarks = len(game.talk)
        game.say(seed % game.players, Chat("hm"))
        seen += game.view(0).events_since(max(game.moves_played - 1, 0), remarks)
        assert tuple(seen) == game.view(0).events


def test_a_later_claim_replaces_an_earlier_one_and_both_stay_in_the_history():
    game = Game(4, seed=1)
    game.say(2, Claim(2, leak=False))
    game.say(2, Claim(0, leak=True))
    view = game.view(None)
    assert view.table.rows[2].claim == Claim(0, leak=True)
    assert view.events[-2:] == (Said(0, 2, Claim(2, leak=False)), Said(0, 2, Claim(0, leak=True)))
    assert (game.moves_played, game.legal_moves()) == (0, Game(4, seed=1).legal_moves())


@pytest.mark.parametrize(
    "remark",
    [
        Claim(5, leak=False),
        Claim(-1, leak=False),
        Claim("1", leak=False),
        Accuse(0, "spy"),
        Accuse(4, "spy"),
        Accuse(1, "security"),
        Suggest(1, 4),
        Suggest(-1, 0),
        Chat(""),
        Chat("あ" * 301),
        Chat("\ud800"),
        "hello",
        object(),
    ],
    ids=lambda remark: type(remark).__name__,
)
def test_a_senseless_remark_is_refused_and_changes_nothing(remark):
    game = Game(4, seed=1)
    with pytest.raises(TalkError):
        game.say(0, remark)
    assert game.view(0) == Game(4, seed=1).view(0)


def test_one_seat_that_never_stops_talking_silences_only_itself():
    game = Game(4, seed=1)
    for _ in range(1000):
        game.say(0, Chat("la"))
    with pytest.raises(TalkError, match="1000 remarks"):
        game.say(0, Chat("la"))
    assert game.say(1, Claim(1, leak=False)) == game.talk[-1]


def test_the_package_lists_its_names_for_completion():
    assert {"Game", "Ruleset", "make_bot"} <= set(dir(doubleface))
