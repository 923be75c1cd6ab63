"""The table as everyone sees it."""

from functools import cache, lru_cache

from msgspec import Struct

from doubleface.game.reading import PublicFacts, reader
from doubleface.kernel.bitsets import contains, members
from doubleface.kernel.knowledge import spot_of
from doubleface.kernel.layout import ENDINGS, NONE, PC_CARDS, ROLES, TABLE
from doubleface.values.cards import PcCard, Role
from doubleface.values.outcome import Outcome
from doubleface.values.talk import Claim


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    """A PC card in a row. One that is face down with a seat in `placed_by` is locked."""

    slot: int
    placed_by: tuple[int, ...] = ()
    face: PcCard | None = None
    # For a card locked since an earlier phase: that phase, and what its owner claimed of that deal.
    kept_from: int | None = None
    claim: Claim | None = None


class Row(Struct, frozen=True, gc=False):
    """One seat: its face-down cards and those opened this phase, and its latest claim of this phase."""

    cards: tuple[Card, ...]
    hand_size: int
    dealt: int
    claim: Claim | None


class Table(Struct, frozen=True, gc=False):
    """Phases count from 1. `turn` is None once there is an `outcome`."""

    moves: int
    turn: int | None
    phase: int
    phases: int
    openings_left: int
    deletes_found: int
    rows: tuple[Row, ...]
    outcome: Outcome | None


def table_of(public: PublicFacts, rows: tuple[Row, ...]) -> Table:
    outcome = None if public.ending == NONE else outcome_of(public.record)
    turn = None if outcome else public.turn
    openings_left = public.players - public.openings
    return Table(
        public.moves,
        turn,
        public.phase + 1,
        public.phases,
        openings_left,
        public.deletes_found,
        rows,
        outcome,
    )


def row_of(public: PublicFacts, seat: int) -> Row:
    cards, first_spot = [], spot_of(seat, 0, public.cards_each)
    untouched = (public.face_down & ~public.locked) >> first_spot
    for slot in range(public.cards_each):
        if untouched >> slot & 1:
            cards.append(Card(slot))
        elif card := _card_with_roles(public, seat, slot, first_spot + slot):
            cards.append(card)
    dealt, claim = public.deal(public.phase, seat)
    return Row(tuple(cards), public.hand_sizes[seat], dealt, claim)


def _card_with_roles(public: PublicFacts, owner: int, slot: int, spot: int) -> Card | None:
    """A card that is locked, or was opened in this phase. None where the row has no card."""
    if (move := public.spots.rfind(spot)) < 0:
        return None
    seat, _, phase, lock_move, face = public.placement(move)
    if face != NONE:
        return (
            Card(slot, (public.placers[lock_move], seat), PC_CARDS[face]) if phase == public.phase else None
        )
    if phase == public.phase:
        return Card(slot, (seat,))
    _, claim = public.deal(phase, owner)
    return Card(slot, (seat,), kept_from=phase + 1, claim=claim)


@lru_cache(maxsize=1024)
def slots_by_row(spots: int, players: int, cards_each: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(slot for slot in range(cards_each) if contains(spots, spot_of(row, slot, cards_each)))
        for row in range(players)
    )


_ending = reader(TABLE, "ending", "winners", "rules.winning_factions")


def outcome_of(table: bytes | bytearray) -> Outcome:
    """Of a `TABLE` record whose game is over."""
    ending, winners, winning_factions = _ending(table)
    return _outcome(ending, winning_factions[ending], winners)


@cache
def _outcome(ending: int, factions: int, winners: int) -> Outcome:
    return Outcome(ENDINGS[ending], roles_in(factions), seats_in(winners))


@cache
def seats_in(bits: int) -> tuple[int, ...]:
    return tuple(members(bits))


@cache
def roles_in(bits: int) -> tuple[Role, ...]:
    return tuple(ROLES[role] for role in members(bits))
