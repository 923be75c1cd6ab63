"""The table as everyone sees it."""

from msgspec import Struct

from doubleface.values.cards import PcCard
from doubleface.values.outcome import Outcome
from doubleface.values.talk import Claim


class Card(Struct, frozen=True, omit_defaults=True):
    """A PC card in a row. One that is face down with a seat in `placed_by` is locked."""

    slot: int
    placed_by: tuple[int, ...] = ()
    face: PcCard | None = None
    # For a card locked since an earlier phase: that phase, and what its owner claimed of that deal.
    kept_from: int | None = None
    claim: Claim | None = None


class Row(Struct, frozen=True):
    """One seat: its face-down cards and those opened this phase, and its latest claim of this phase."""

    cards: tuple[Card, ...]
    hand_size: int
    dealt: int
    claim: Claim | None


class Table(Struct, frozen=True):
    """Phases count from 1. `turn` is None once there is an `outcome`."""

    moves: int
    turn: int | None
    phase: int
    phases: int
    openings_left: int
    deletes_found: int
    rows: tuple[Row, ...]
    outcome: Outcome | None
