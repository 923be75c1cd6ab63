"""The table as everyone sees it."""

from functools import cache, lru_cache

from msgspec import Struct

from doubleface.game.reading import reader
from doubleface.kernel.bitsets import members
from doubleface.kernel.layout import DEAL, ENDINGS, NONE, PC_CARDS, PLACEMENT, ROLES, TABLE
from doubleface.rules.cards import MAX_PLAYERS, PcCard
from doubleface.rules.outcome import Outcome
from doubleface.rules.talk import Claim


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


_progress = reader(
    TABLE, "turn", "phase", "openings", "deletes_found", "moves", "rules.players", "rules.phases"
)
_cards = reader(TABLE, "face_down", "locked", "rules.cards_each", "hand_sizes", "dealt_in", "lock_moves")
_records = reader(TABLE, "deals", "history")
_ending = reader(TABLE, "ending", "winners", "rules.winning_factions")
_deal = reader(DEAL, "size", "has_claimed", "claimed_deletes", "claimed_leak")
read_placement = reader(PLACEMENT, "seat", "spot", "phase", "lock_move", "card")

_plain_card = cache(Card)


# Every seat's view of one moment shares this work.
@lru_cache(maxsize=16)
def read_table(table: bytes) -> Table:
    turn, phase, openings, deletes_found, moves, players, phases = _progress(table)
    face_down, locked, cards_each, hand_sizes, dealt_in, lock_moves = _cards(table)
    deals, history = _records(table)
    placers = history[:: PLACEMENT.itemsize]
    opened = _openings(history, moves, openings)
    rows = []
    for seat in range(players):
        cards = []
        for slot in range(cards_each):
            spot = seat * cards_each + slot
            if locked >> spot & 1:
                placed_by, kept_from = (placers[lock_moves[spot]],), dealt_in[spot]
                if kept_from == phase:
                    cards.append(_plain_card(slot, placed_by))
                else:
                    cards.append(
                        Card(slot, placed_by, None, kept_from + 1, _dealt(deals, kept_from, seat)[1])
                    )
            elif face_down >> spot & 1:
                cards.append(_plain_card(slot))
            elif spot in opened:
                cards.append(_plain_card(slot, *opened[spot]))
        rows.append(Row(tuple(cards), hand_sizes[seat], *_dealt(deals, phase, seat)))
    outcome = read_outcome(table)
    return Table(
        moves=moves,
        turn=None if outcome else turn,
        phase=phase + 1,
        phases=phases,
        openings_left=players - openings,
        deletes_found=deletes_found,
        rows=tuple(rows),
        outcome=outcome,
    )


def read_outcome(table: bytes | bytearray) -> Outcome | None:
    ending, winners, winning_factions = _ending(table)
    return None if ending == NONE else _outcome(ending, winning_factions[ending], winners)


@cache
def _outcome(ending: int, factions: int, winners: int) -> Outcome:
    return Outcome(ENDINGS[ending], tuple(ROLES[role] for role in members(factions)), tuple(members(winners)))


def _openings(history: bytes, moves: int, count: int) -> dict[int, tuple[tuple[int, int], PcCard]]:
    """The last `count` openings, by spot: who placed there, and the card."""
    opened: dict[int, tuple[tuple[int, int], PcCard]] = {}
    while len(opened) < count:
        moves -= 1
        seat, spot, _, lock_move, card = read_placement(history, moves * PLACEMENT.itemsize)
        if card != NONE:
            opened[spot] = (history[lock_move * PLACEMENT.itemsize], seat), PC_CARDS[card]
    return opened


def _dealt(deals: bytes, phase: int, seat: int) -> tuple[int, Claim | None]:
    size, has_claimed, deletes, leak = _deal(deals, (phase * MAX_PLAYERS + seat) * DEAL.itemsize)
    return size, Claim(deletes, leak) if has_claimed else None
