"""The recent past, arranged for a bot that is deciding what to say."""

import zlib
from typing import TypeVar

from doubleface.game.view import View
from doubleface.values.cards import Faction
from doubleface.values.events import Dealt, Event, Placed, Said
from doubleface.values.talk import Claim, Remark

Kind = TypeVar("Kind", bound=Remark)


class Moment:
    def __init__(self, view: View, voice: str) -> None:
        assert view.seat is not None and view.secrets is not None
        self.view, self.seat, self.table, self.secrets = view, view.seat, view.table, view.secrets
        self.events = view.events
        self.this_phase = _since_last(Dealt, self.events)
        self.since_move = _since_last(Placed, self.events)
        self.my_claim = self.table.rows[self.seat].claim
        self.true_claim = Claim(self.secrets.deal.deletes, self.secrets.deal.leaks > 0)
        self.is_security = self.secrets.factions == (Faction.SECURITY,)
        self.is_my_turn = self.table.turn == self.seat
        is_under_way = any(isinstance(event, Placed) for event in self.this_phase)
        self.claims_are_in = is_under_way or all(row.claim or not row.dealt for row in self.table.rows)
        placements = [(event.row, event.slot) for event in self.events if isinstance(event, Placed)]
        self._salt = f"{voice} {self.seat} {placements}"

    def said(self, kind: type[Kind], events: tuple[Event, ...] | None = None) -> list[tuple[int, Kind]]:
        """Who made which remarks of this kind: in this phase, unless `events` says otherwise."""
        return [
            (event.seat, event.remark)
            for event in (self.this_phase if events is None else events)
            if isinstance(event, Said) and isinstance(event.remark, kind)
        ]

    def feels_like(self, topic: str, chance: float) -> bool:
        """True with that chance. Only public facts decide, so it leaks nothing and lasts to the next move."""
        return zlib.crc32(f"{self._salt} {topic}".encode()) * 0x9E3779B1 % 2**32 < chance * 2**32


def _since_last(kind: type[Event], events: tuple[Event, ...]) -> tuple[Event, ...]:
    starts = [index for index, event in enumerate(events) if isinstance(event, kind)]
    return events[starts[-1] if starts else 0 :]
