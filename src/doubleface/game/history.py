"""The events that one seat, or an onlooker, has seen."""

from collections.abc import Iterator

from doubleface.game.reading import reader
from doubleface.game.secrets import read_deal, read_secrets
from doubleface.game.table import read_outcome, read_placement
from doubleface.kernel.bitsets import members
from doubleface.kernel.layout import ENDINGS, NONE, PC_CARDS, PLACEMENT, ROLES, SECRETS, STALLED, TABLE
from doubleface.rules.events import Dealt, Ended, Event, Opened, Placed, Started, Swapped

_progress = reader(TABLE, "phase", "moves", "rules.cards_each", "history")
_setup = reader(TABLE, "first_player", "rules.players", "rules.cards_each")
_dealt_spots = reader(TABLE, "dealt_spots")
_own_cards = reader(SECRETS, "seat", "gave", "got")


def setup_events(table: bytes, secrets: bytes | None) -> Iterator[Event]:
    first_player = _setup(table)[0]
    if secrets is None:
        yield Started(first_player)
    else:
        mine = read_secrets(table, secrets)
        yield Started(first_player, mine.first_role, mine.spies_seen)
    yield _dealt(table, secrets, 0)


def move_events(table: bytes, secrets: bytes | None, move: int) -> Iterator[Event]:
    """The placing, and all that followed from it."""
    phase_now, moves, cards_each, history = _progress(table)
    me, gave, got = (NONE, b"", b"") if secrets is None else _own_cards(secrets)
    seat, spot, phase, lock_move, card = read_placement(history, move * PLACEMENT.itemsize)
    row, slot = divmod(spot, cards_each)
    is_last = move + 1 == moves
    outcome = read_outcome(table) if is_last else None
    yield Placed(seat, row, slot, ROLES[gave[move]] if seat == me else None)
    if card != NONE:
        yield Opened(row, slot, PC_CARDS[card])
        # Every ending but a stall comes with the opening, and leaves no swap.
        if outcome is None or outcome.ending is ENDINGS[STALLED]:
            first = read_placement(history, lock_move * PLACEMENT.itemsize)[0]
            mine = [each for each, placer in ((lock_move, first), (move, seat)) if placer == me]
            yield Swapped(
                first, seat, tuple(ROLES[gave[m]] for m in mine), tuple(ROLES[got[m]] for m in mine)
            )
            next_phase = phase_now if is_last else read_placement(history, (move + 1) * PLACEMENT.itemsize)[2]
            if next_phase != phase:
                yield _dealt(table, secrets, next_phase)
    if outcome is not None:
        yield Ended(outcome)


def _dealt(table: bytes, secrets: bytes | None, phase: int) -> Dealt:
    _, players, cards_each = _setup(table)
    spots, row = _dealt_spots(table)[phase], (1 << cards_each) - 1
    slots = tuple(tuple(members(spots >> seat * cards_each & row)) for seat in range(players))
    return Dealt(phase + 1, slots, None if secrets is None else read_deal(table, secrets, phase))
