"""All that one seat knows."""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from doubleface.game.events import all_events, events_since
from doubleface.game.reading import NO_SECRETS, PublicFacts, private_facts
from doubleface.game.secrets import Secrets, secrets_of
from doubleface.game.table import Table, row_of, table_of
from doubleface.kernel.layout import SECRETS, TABLE
from doubleface.kernel.record_types import Records
from doubleface.values.events import Event, Said
from doubleface.values.moves import Move
from doubleface.values.ruleset import Ruleset

# Every seat's view of one moment shares this work.
_public_facts = lru_cache(maxsize=16)(PublicFacts)


@lru_cache(maxsize=16)
def table_in(record: bytes) -> Table:
    public = _public_facts(record)
    return table_of(public, tuple([row_of(public, seat) for seat in range(public.players)]))


class View(Struct, frozen=True):
    """One seat's knowledge, or an onlooker's when `seat` is None. Equal knowledge gives equal views.

    It holds a copy of the kernel's public record and of this seat's own, and nothing else of the game.
    `legal_moves` is empty unless this seat is to move.
    """

    seat: int | None
    players: int
    rules: Ruleset
    talk: tuple[Said, ...]
    legal_moves: tuple[Move, ...]
    _table: bytes
    _secrets: bytes = NO_SECRETS

    @property
    def table(self) -> Table:
        return table_in(self._table)

    @property
    def secrets(self) -> Secrets | None:
        if self.seat is None:
            return None
        return secrets_of(_public_facts(self._table), private_facts(self._secrets))

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything seen and heard so far, in order."""
        return tuple(all_events(_public_facts(self._table), private_facts(self._secrets), self.talk))

    def events_since(self, moves: int, remarks: int) -> list[Event]:
        """What came after that many moves and remarks."""
        public, own = _public_facts(self._table), private_facts(self._secrets)
        return events_since(public, own, moves, self.talk[remarks:])

    def kernel_records(self) -> tuple[Records, Records]:
        """Fresh one-element `TABLE` and `SECRETS` arrays, for a compiled bot. An onlooker's seat is NONE."""
        return np.frombuffer(bytearray(self._table), TABLE), np.frombuffer(bytearray(self._secrets), SECRETS)

    def __repr__(self) -> str:
        return f"View(seat={self.seat}, table={self.table}, secrets={self.secrets}, talk={self.talk})"
