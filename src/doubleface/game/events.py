"""What one seat, or an onlooker, saw happen."""

from collections.abc import Sequence

from doubleface.game.reading import PrivateFacts, PublicFacts
from doubleface.game.secrets import own_deal
from doubleface.game.table import outcome_of, roles_in, seats_in, slots_by_row
from doubleface.kernel.bitsets import contains, members
from doubleface.kernel.knowledge import row_and_slot
from doubleface.kernel.layout import NONE, PC_CARDS, ROLES
from doubleface.values.cards import Faction
from doubleface.values.events import Dealt, Ended, Event, Opened, Placed, Said, Started, Swapped


def all_events(public: PublicFacts, own: PrivateFacts, talk: Sequence[Said]) -> list[Event]:
    role = None if own.seat == NONE else ROLES[own.first_role]
    started = Started(public.first_player, role, seats_in(own.spies_seen))
    return [started, _dealt(public, own, 0), *events_since(public, own, 0, talk)]


def events_since(public: PublicFacts, own: PrivateFacts, moves: int, talk: Sequence[Said]) -> list[Event]:
    """What came after that many moves, with each remark of `talk` in its place."""
    events = []
    for said in talk:
        while moves < said.moves:
            events += move_events(public, own, moves)
            moves += 1
        events.append(said)
    for move in range(moves, public.moves):
        events += move_events(public, own, move)
    return events


def move_events(public: PublicFacts, own: PrivateFacts, move: int) -> list[Event]:
    """The placing, and all that followed from it."""
    seat, spot, phase, lock_move, card = public.placement(move)
    row, slot = row_and_slot(spot, public.cards_each)
    events: list[Event] = [Placed(seat, row, slot, ROLES[own.gave[move]] if seat == own.seat else None)]
    if card != NONE:
        events.append(Opened(row, slot, PC_CARDS[card]))
        if contains(public.swaps, move):
            events.append(_swapped(public, own, lock_move, move))
        if public.phase_of(move + 1) != phase:
            events.append(_dealt(public, own, phase + 1))
    if public.ending != NONE and move + 1 == public.moves:
        events.append(Ended(outcome_of(public.record)))
    return events


def past_factions(public: PublicFacts, own: PrivateFacts) -> list[tuple[Faction, ...]]:
    """The seat's factions before each of its swaps."""
    factions = []
    for move in members(public.swaps):
        opener, _, _, lock_move, _ = public.placement(move)
        if public.placers[lock_move] == own.seat:
            factions.append(roles_in(own.factions_before[lock_move]))
        elif opener == own.seat:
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
    slots = slots_by_row(public.dealt_spots(phase), public.players, public.cards_each)
    return Dealt(phase + 1, slots, None if own.seat == NONE else own_deal(public, own, phase))
