"""All that one seat knows."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.json import Decoder

from doubleface.game.reading import reader
from doubleface.game.secrets import Secrets
from doubleface.game.table import Table
from doubleface.game.wire.events import SETUP
from doubleface.game.wire.views import (
    EVENTS_PART,
    LEGAL_PART,
    NO_SECRETS,
    SECRETS_PART,
    TABLE_PART,
    part_json,
)
from doubleface.kernel.layout import MAX_MOVES, SECRETS, TABLE
from doubleface.kernel.record_types import Records
from doubleface.values.events import Event, Said
from doubleface.values.moves import Move
from doubleface.values.ruleset import Ruleset

_players = reader(TABLE, "rules.players")
_decode_table = Decoder(Table).decode
_decode_secrets = Decoder(Secrets).decode
_decode_moves = Decoder(tuple[Move, ...]).decode
_decode_events = Decoder(list[Event]).decode


# Every seat's view of one moment shares this work.
@lru_cache(maxsize=16)
def _table_of(table: bytes) -> Table:
    return _decode_table(part_json(TABLE_PART, table, NO_SECRETS))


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
        return int(_players(self._table)[0])

    @property
    def table(self) -> Table:
        return _table_of(self._table)

    @property
    def secrets(self) -> Secrets | None:
        if self._secrets is None:
            return None
        return _decode_secrets(part_json(SECRETS_PART, self._table, self._secrets))

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless this seat is to move."""
        return _decode_moves(part_json(LEGAL_PART, self._table, self._secrets or NO_SECRETS))

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything seen and heard so far, in order."""
        return tuple(self.events_since(SETUP, 0))

    def events_since(self, moves: int, remarks: int) -> Iterator[Event]:
        """What came after that many moves and remarks."""
        for said in self.talk[remarks:]:
            if said.moves > moves:
                yield from self._events_of_moves(moves, said.moves)
                moves = said.moves
            yield said
        yield from self._events_of_moves(moves, MAX_MOVES)

    def kernel_records(self) -> tuple[Records, Records]:
        """Fresh one-element `TABLE` and `SECRETS` arrays, for a compiled bot. An onlooker's seat is NONE."""
        secrets = bytearray(self._secrets or NO_SECRETS)
        return np.frombuffer(bytearray(self._table), TABLE), np.frombuffer(secrets, SECRETS)

    def _events_of_moves(self, start: int, stop: int) -> list[Event]:
        return _decode_events(part_json(EVENTS_PART, self._table, self._secrets or NO_SECRETS, start, stop))

    def __repr__(self) -> str:
        return f"View(seat={self.seat}, table={self.table}, secrets={self.secrets}, talk={self.talk})"
