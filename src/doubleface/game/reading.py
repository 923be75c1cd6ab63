"""The kernel's records as plain Python values. NumPy's own scalars are far slower to read.

`kernel/layout.py` explains each field. An array of one-byte values comes as `bytes`.
"""

from collections.abc import Callable
from math import prod
from struct import Struct
from typing import Any

import msgspec
import numpy as np

from doubleface.kernel.layout import DEAL, GAME, HIDDEN, MAX_PHASES, NONE, PLACEMENT, SECRETS, TABLE
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.talk import Claim

_STRUCT_CODES = {"b1": "?", "i1": "b", "i4": "i", "i8": "q"}


def offset_of(dtype: np.dtype[Any], *path: str) -> int:
    offset = 0
    for name in path:
        assert dtype.fields is not None
        dtype, field_offset = dtype.fields[name][:2]
        offset += field_offset
    return offset


def reader(dtype: np.dtype[Any], *names: str) -> Callable[..., tuple[Any, ...]]:
    """A function of `(bytes, offset=0)` that gives the named fields, which must be in the record's order."""
    layout, end = "=", 0
    for name in names:
        path, field = name.split("."), dtype
        for part in path:
            field = field[part]
        start = offset_of(dtype, *path)
        if start < end:
            raise ValueError(f"{name} is out of order")
        if field.shape and (field.base.names or field.base.itemsize == 1):
            code = f"{field.itemsize}s"
        else:
            code = f"{prod(field.shape)}{_STRUCT_CODES[field.base.str[1:]]}"
        layout += f"{start - end}x{code}"
        end = start + field.itemsize
    return Struct(layout).unpack_from


def _span(start: int, dtype: np.dtype[Any]) -> slice:
    return slice(start, start + dtype.itemsize)


# Where the parts lie in a `GAME` record.
TABLE_BYTES = _span(offset_of(GAME, "table"), TABLE)
HIDDEN_BYTES = _span(offset_of(GAME, "hidden"), HIDDEN)
SECRETS_BYTES = [
    _span(offset_of(GAME, "secrets") + seat * SECRETS.itemsize, SECRETS) for seat in range(MAX_PLAYERS)
]

_table = reader(
    TABLE,
    *("swaps", "face_down", "locked", "turn", "first_player", "phase", "openings", "deletes_found", "moves"),
    *("ending", "rules.players", "rules.cards_each", "rules.phases", "hand_sizes", "lock_moves"),
)
_dealt_spots = reader(TABLE, "dealt_spots")
_deal = reader(DEAL, "size", "has_claimed", "claimed_deletes", "claimed_leak")
_placement = reader(PLACEMENT, "seat", "spot", "phase", "lock_move", "card")
_hidden = reader(HIDDEN, "deletes", "leaks", "crossed")
_DEALS, _DEAL_SIZE = offset_of(TABLE, "deals"), DEAL.itemsize
_HISTORY, _PLACEMENT_SIZE = offset_of(TABLE, "history"), PLACEMENT.itemsize
_FIRST_PLACER, _FIRST_SPOT = (_HISTORY + offset_of(PLACEMENT, name) for name in ("seat", "spot"))


class PublicFacts:
    """A `TABLE` record: what everyone knows."""

    def __init__(self, record: bytes | bytearray) -> None:
        self.record = record
        (
            self.swaps,
            self.face_down,
            self.locked,
            self.turn,
            self.first_player,
            self.phase,
            self.openings,
            self.deletes_found,
            self.moves,
            self.ending,
            self.players,
            self.cards_each,
            self.phases,
            self.hand_sizes,
            self.lock_moves,
        ) = _table(record)
        # The seat and the spot of each move so far.
        history_end = _HISTORY + self.moves * _PLACEMENT_SIZE
        self.placers = record[_FIRST_PLACER:history_end:_PLACEMENT_SIZE]
        self.spots = record[_FIRST_SPOT:history_end:_PLACEMENT_SIZE]

    def placement(self, move: int) -> tuple[int, int, int, int, int]:
        """Its `seat`, `spot`, `phase`, `lock_move` and `card`."""
        return _placement(self.record, _HISTORY + move * _PLACEMENT_SIZE)

    def phase_of(self, move: int) -> int:
        """For the move after the last, the present phase."""
        return self.placement(move)[2] if move < self.moves else int(self.phase)

    def deal(self, phase: int, seat: int) -> tuple[int, Claim | None]:
        """How many cards the seat was dealt, and what it last claimed of them."""
        at = _DEALS + (phase * MAX_PLAYERS + seat) * _DEAL_SIZE
        size, has_claimed, deletes, leak = _deal(self.record, at)
        return size, Claim(deletes, leak) if has_claimed else None

    def dealt_spots(self, phase: int) -> int:
        return int(_dealt_spots(self.record)[phase])


class PrivateFacts(msgspec.Struct, gc=False):
    """A `SECRETS` record: what one seat knows besides. An onlooker's seat is NONE."""

    seat: int
    first_role: int
    spies_seen: int
    hand: bytes
    owned: bytes
    deletes_dealt: bytes
    leaks_dealt: bytes
    gave: bytes
    got: bytes
    factions_before: bytes


_secrets = reader(SECRETS, *PrivateFacts.__struct_fields__)


def private_facts(record: bytes | bytearray) -> PrivateFacts:
    return PrivateFacts(*_secrets(record))


class HiddenFacts(msgspec.Struct):
    """A `HIDDEN` record: what nobody knows."""

    deletes: tuple[int, ...]
    leaks: tuple[int, ...]
    crossed: bytes


def hidden_facts(record: bytes | bytearray) -> HiddenFacts:
    fields = _hidden(record)
    return HiddenFacts(fields[:MAX_PHASES], fields[MAX_PHASES:-1], fields[-1])


def _onlooker() -> bytes:
    record = np.zeros(1, SECRETS)
    record["seat"] = NONE
    return record.tobytes()


NO_SECRETS = _onlooker()
ONLOOKER = private_facts(NO_SECRETS)
