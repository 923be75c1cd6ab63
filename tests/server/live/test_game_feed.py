"""The messages that are pieced together from bytes, against the structs that define them."""

import random

import msgspec
from hypothesis import given, settings

from doubleface import Chat, Claim
from doubleface.server.live.game_feed import GameFeed, reveal_of
from doubleface.server.protocol.messages import Snapshot, Update
from tests.helpers.strategies import games, seeds

PROXIES = {2: "timer", 11: "stand_in"}


def expected(kind, game, seat, events, *more):
    view, reveal = game.view(seat), game.outcome and reveal_of(game)
    return msgspec.json.encode(
        kind(7, seat, view.table, view.secrets, view.legal_moves, list(events), reveal, PROXIES, *more)
    )


@settings(max_examples=25)
@given(games(), seeds)
def test_every_message_is_what_msgspec_makes_of_the_view(game, seed):
    choices, feed = random.Random(seed), GameFeed(game, 7, PROXIES)
    seats = [*range(game.players), None]
    talkative = choices.random() < 0.7
    assert feed.start() == [expected(Snapshot, game, seat, game.view(seat).events, 0.0) for seat in seats]
    while game.outcome is None:
        since = game.moves_played, len(game.talk)
        if talkative and choices.random() < 0.4:
            remarks = [Claim(choices.randrange(5), choices.random() < 0.5)] * 3 + [Chat('"100%b\\ 嘘')]
            game.say(choices.randrange(game.players), choices.choice(remarks))
            updates = feed.last_remark()
        else:
            game.play(choices.choice(game.legal_moves()))
            updates = feed.last_move()
        assert updates == [
            expected(Update, game, seat, game.view(seat).events_since(*since)) for seat in seats
        ]
        seat = choices.choice(seats)
        assert feed.snapshot(seat, 1.5) == expected(Snapshot, game, seat, game.view(seat).events, 1.5)
