"""All that one seat knows."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from doubleface.game.history import move_events, setup_events
from doubleface.game.move_table import move_table
from doubleface.game.reading import reader
from doubleface.game.secrets import Secrets, read_secrets
from doubleface.game.table import Table, read_table
from doubleface.kernel.knowledge import roles_in_hand, targets
from doubleface.kernel.layout import SECRETS, TABLE, Record
from doubleface.rules.events import Event, Said
from doubleface.rules.moves import Move
from doubleface.rules.ruleset import Ruleset

_layout = reader(TABLE, "face_down", "rules.players", "rules.cards_each")
_moves = reader(TABLE, "moves")
_hand = reader(SECRETS, "hand")


class View(Struct, frozen=True):
    """One seat's knowledge, or an onlooker's when `seat` is None. Equal knowledge gives equal views.

    It holds a copy of the kernel's public record and of this seat's own, and nothing else of the game.
    """

    seat: int | None
    rules: Ruleset
    talk: tuple[Said, ...]
    _table: bytes
    _secrets: bytes | None

    @property
    def players(self) -> int:
        return int(_layout(self._table)[1])

    @property
    def table(self) -> Table:
        return read_table(self._table)

    @property
    def secrets(self) -> Secrets | None:
        return None if self._secrets is None else read_secrets(self._table, self._secrets)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless this seat is to move."""
        if self.seat is None or self.table.turn != self.seat:
            return ()
        face_down, players, cards_each = _layout(self._table)
        spots = targets({"face_down": face_down, "rules": {"cards_each": cards_each}}, self.seat)
        return move_table(players, cards_each).allowed(
            roles_in_hand({"hand": _hand(self._secrets)[0]}), spots
        )

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything seen and heard so far, in order."""
        return (*setup_events(self._table, self._secrets), *self.events_since(0, 0))

    def events_since(self, moves: int, remarks: int) -> Iterator[Event]:
        """What came after that many moves and remarks."""
        for said in self.talk[remarks:]:
            yield from self._events_of_moves(moves, said.moves)
            moves = max(moves, said.moves)
            yield said
        yield from self._events_of_moves(moves, _moves(self._table)[0])

    def kernel_records(self) -> tuple[Record, Record]:
        """Fresh one-element `TABLE` and `SECRETS` arrays, for a compiled bot."""
        if self._secrets is None:
            raise ValueError("an onlooker has no secrets")
        return np.frombuffer(bytearray(self._table), TABLE), np.frombuffer(bytearray(self._secrets), SECRETS)

    def _events_of_moves(self, start: int, stop: int) -> Iterator[Event]:
        for move in range(start, stop):
            yield from move_events(self._table, self._secrets, move)

    def __repr__(self) -> str:
        return f"View(seat={self.seat}, table={self.table}, secrets={self.secrets}, talk={self.talk})"
