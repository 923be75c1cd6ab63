"""The messages that reuse their encoded parts, against messages built afresh from each seat's view."""

import random

import msgspec
from hypothesis import given, settings

from doubleface import Chat, Claim, Ending, Swapped, record_of
from doubleface.server.live.game_feed import GameFeed
from doubleface.server.protocol.messages import Reveal, Snapshot, Update
from tests.helpers.strategies import games, seeds

PROXIES = {2: "timer", 11: "stand_in"}


def reveal_of(game):
    record, seats = record_of(game), range(game.players)
    last = record.moves[-1]
    on_last_spot = [move.role for move in record.moves if (move.row, move.slot) == (last.row, last.slot)]
    last_roles = [] if record.ending is Ending.STALLED else on_last_spot[-2:]
    return Reveal(record.deals[-1], [game.view(seat).secrets for seat in seats], last_roles)


def expected(kind, game, seat, past_factions, events, *more):
    view, reveal = game.view(seat), game.outcome and reveal_of(game)
    fields = (view.table, view.secrets, past_factions, view.legal_moves, list(events), reveal, PROXIES)
    return msgspec.json.encode(kind(7, seat, *fields, *more))


@settings(max_examples=60)
@given(games(), seeds)
def test_every_message_is_what_msgspec_makes_of_the_view(game, seed):
    choices, feed = random.Random(seed), GameFeed(game, 7, PROXIES)
    past_factions = {seat: [] for seat in (*range(game.players), None)}
    talkative = choices.random() < 0.7
    for seat in past_factions:
        assert feed.snapshot(seat) == expected(Snapshot, game, seat, [], game.view(seat).events, 0.0)
    while game.outcome is None:
        since, before = (game.moves_played, len(game.talk)), game.copy()
        if talkative and choices.random() < 0.4:
            remarks = [Claim(choices.randrange(5), choices.random() < 0.5)] * 3 + [Chat('"100%b\\ 嘘')]
            game.say(choices.randrange(game.players), choices.choice(remarks))
            feed.note_remark()
        else:
            game.play(choices.choice(game.legal_moves()))
            feed.note_move()
        for seat, past in past_factions.items():
            events = game.view(seat).events_since(*since)
            if any(isinstance(event, Swapped) and event.gave for event in events):
                past.append(before.view(seat).secrets.factions)
            assert feed.update(seat) == expected(Update, game, seat, past, events)
        seat = choices.choice(list(past_factions))
        snapshot = expected(Snapshot, game, seat, past_factions[seat], game.view(seat).events, 1.5)
        assert feed.snapshot(seat, 1.54) == snapshot
        # As after a restart, when the feed begins in the middle of a game.
        assert GameFeed(game, 7, PROXIES).snapshot(seat, 1.5) == snapshot
