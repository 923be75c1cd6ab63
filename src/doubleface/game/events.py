"""What one seat, or an onlooker, saw happen."""

from doubleface.game.reading import PrivateFacts, PublicFacts
from doubleface.game.secrets import deal_of
from doubleface.game.table import members_of, outcome_of, roles_in
from doubleface.kernel.bitsets import contains
from doubleface.kernel.knowledge import row_and_slot
from doubleface.kernel.layout import NONE, PC_CARDS, ROLES
from doubleface.values.cards import Faction
from doubleface.values.events import Dealt, Ended, Event, Opened, Placed, Started, Swapped


def setup_events(public: PublicFacts, own: PrivateFacts) -> list[Event]:
    role = None if own.seat == NONE else ROLES[own.first_role]
    return [Started(public.first_player, role, members_of(own.spies_seen)), _dealt(public, own, 0)]


def move_events(public: PublicFacts, own: PrivateFacts, move: int) -> list[Event]:
    """The placing, and all that followed from it."""
    seat, spot, phase, lock_move, card = public.placement(move)
    row, slot = row_and_slot(spot, public.cards_each)
    events: list[Event] = [Placed(seat, row, slot, ROLES[own.gave[move]] if seat == own.seat else None)]
    is_last = move + 1 == public.moves
    if card != NONE:
        events.append(Opened(row, slot, PC_CARDS[card]))
        if contains(public.swaps, move):
            events.append(_swapped(public, own, lock_move, move))
        next_phase = public.phase if is_last else public.placement(move + 1)[2]
        if next_phase != phase:
            events.append(_dealt(public, own, next_phase))
    if is_last and public.ending != NONE:
        events.append(Ended(outcome_of(public.record)))
    return events


def past_factions(public: PublicFacts, own: PrivateFacts) -> list[tuple[Faction, ...]]:
    """The seat's factions before each of its swaps."""
    factions = []
    for move, spot in enumerate(public.spots):
        if public.swaps >> move & 1:
            lock_move = public.spots.rfind(spot, 0, move)
            if public.placers[lock_move] == own.seat:
                factions.append(roles_in(own.factions_before[lock_move]))
            elif public.placers[move] == own.seat:
                factions.append(roles_in(own.factions_before[move]))
    return factions


def _swapped(public: PublicFacts, own: PrivateFacts, first_move: int, second_move: int) -> Swapped:
    gave, got = [], []
    for move in (first_move, second_move):
        if public.placers[move] == own.seat:
            gave.append(ROLES[own.gave[move]])
            got.append(ROLES[own.got[move]])
    return Swapped(public.placers[first_move], public.placers[second_move], tuple(gave), tuple(got))


def _dealt(public: PublicFacts, own: PrivateFacts, phase: int) -> Dealt:
    slots = tuple([members_of(bits) for bits in public.by_row(public.dealt_spots(phase))])
    return Dealt(phase + 1, slots, None if own.seat == NONE else deal_of(public, own, phase))
