"""A game's messages. Each is built from one seat's `View`, so it cannot hold what that seat does not know."""

from typing import Any

from msgspec import Raw

from doubleface.game.game import Game
from doubleface.game.truth import truth_of
from doubleface.rules.events import Dealt, Event, Placed, Swapped
from doubleface.server.live.connection import encode
from doubleface.server.protocol.messages import Reveal, Snapshot, Update


def _once(value: object) -> Any:
    """Encoded now, to be copied into several messages."""
    return Raw(encode(value))


class GameFeed:
    def __init__(self, game: Game, number: int) -> None:
        self._game, self._number = game, number
        self._moves, self._remarks = game.moves_played, len(game.talk)
        self._secrets = [_once(game.view(seat).secrets) for seat in range(game.players)]
        self._table = _once(game.view(None).table)
        self._reveal = self._revealed()

    def snapshot(self, seat: int | None, waited: float) -> bytes:
        secrets = None if seat is None else self._secrets[seat]
        legal = self._game.legal_moves() if seat == self._game.turn else ()
        events = list(self._game.view(seat).events)
        return encode(
            Snapshot(self._number, seat, self._table, secrets, legal, events, self._reveal, round(waited, 1))
        )

    def updates(self) -> list[bytes]:
        """What has happened since the last call: a message for each seat, and last the onlookers'."""
        game, number, secrets = self._game, self._number, self._secrets
        since, self._moves, self._remarks = (self._moves, self._remarks), game.moves_played, len(game.talk)
        onlooker = game.view(None)
        public_events = list(onlooker.events_since(*since))
        events = [_once(public_events)] * (game.players + 1)
        for seat in self._seats_involved(public_events):
            view = game.view(seat)
            events[seat], secrets[seat] = list(view.events_since(*since)), _once(view.secrets)
        self._table = table = _once(onlooker.table)
        self._reveal = reveal = self._revealed()
        turn, legal = game.turn, game.legal_moves()
        return [
            *[
                encode(Update(number, seat, table, own, legal if seat == turn else (), events[seat], reveal))
                for seat, own in enumerate(secrets)
            ],
            encode(Update(number, None, table, None, (), events[-1], reveal)),
        ]

    def _seats_involved(self, events: list[Event]) -> set[int]:
        """The others learnt only what an onlooker did. Which they are is public, so timing tells nothing."""
        seats: set[int] = set()
        for event in events:
            if isinstance(event, Placed):
                seats.add(event.seat)
            elif isinstance(event, Swapped):
                seats.add(event.first)
            elif isinstance(event, Dealt):
                seats.update(range(self._game.players))
        return seats

    def _revealed(self) -> Any:
        if self._game.outcome is None:
            return None
        return _once(Reveal(truth_of(self._game).deals[-1], self._secrets))
