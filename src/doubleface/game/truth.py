"""A game so far with every card face up. Nothing here may reach a player before the end."""

from functools import cache
from typing import TypeAlias

from msgspec import Struct

from doubleface.game.game import Game
from doubleface.game.reading import HiddenFacts, PublicFacts
from doubleface.kernel.bitsets import contains
from doubleface.kernel.knowledge import row_and_slot, spot_of
from doubleface.kernel.layout import NONE, ROLES
from doubleface.values.cards import PcCard, Role
from doubleface.values.moves import Proxy

# Each row's slots; None where the row has no face-down card.
Layout: TypeAlias = tuple[tuple[PcCard | None, ...], ...]


class RecordedMove(Struct, frozen=True, omit_defaults=True):
    seat: int
    role: Role
    row: int
    slot: int
    crossed: bool | None = None  # None unless two seats swapped after it
    proxy: Proxy | None = None  # why a bot made it for a person; only a room knows


class Truth(Struct, frozen=True):
    first_player: int
    roles: tuple[Role, ...]  # each seat's first role card
    deals: tuple[Layout, ...]  # as each phase began, locked cards included
    moves: tuple[RecordedMove, ...]
    move_phases: tuple[int, ...]  # the index into `deals` of each move


def truth_of(game: Game) -> Truth:
    public, hidden = game.public_facts(), game.hidden_facts()
    seats = [game.private_facts(seat) for seat in range(game.players)]
    moves, move_phases = [], []
    for move in range(public.moves):
        seat, spot, phase, lock_move, _ = public.placement(move)
        two_seats_swapped = contains(public.swaps, move) and public.placers[lock_move] != seat
        crossed = bool(hidden.crossed[move]) if two_seats_swapped else None
        row, slot = row_and_slot(spot, public.cards_each)
        moves.append(RecordedMove(seat, ROLES[seats[seat].gave[move]], row, slot, crossed))
        move_phases.append(phase)
    roles = tuple(ROLES[own.first_role] for own in seats)
    deals = tuple(_deal(public, hidden, phase) for phase in range(public.phase + 1))
    return Truth(public.first_player, roles, deals, tuple(moves), tuple(move_phases))


def last_deal(game: Game) -> Layout:
    public = game.public_facts()
    return _deal(public, game.hidden_facts(), public.phase)


def unswapped_roles(game: Game) -> list[Role]:
    """The two role cards on the PC card whose opening ended the game, in the order they were placed."""
    public, last_move = game.public_facts(), game.moves_played - 1
    _, _, _, lock_move, _ = public.placement(last_move)
    if lock_move == NONE or contains(public.swaps, last_move):
        return []
    return [ROLES[game.private_facts(public.placers[move]).gave[move]] for move in (lock_move, last_move)]


def _deal(public: PublicFacts, hidden: HiddenFacts, phase: int) -> Layout:
    """The face-down cards as the phase began."""
    locked = 0
    for move, spot in enumerate(public.spots):
        if public.phase_of(move) == phase:
            break
        locked ^= 1 << spot  # a spot's first role card locks it, and its second opens it
    face_down, deletes, leaks = public.dealt_spots(phase) | locked, hidden.deletes[phase], hidden.leaks[phase]
    slots, rows = public.cards_each, []
    whole_row = (1 << slots) - 1
    for row in range(public.players):
        at = spot_of(row, 0, slots)
        rows.append(
            _row(slots, face_down >> at & whole_row, deletes >> at & whole_row, leaks >> at & whole_row)
        )
    return tuple(rows)


@cache
def _row(slots: int, face_down: int, deletes: int, leaks: int) -> tuple[PcCard | None, ...]:
    def card(slot: int) -> PcCard:
        if contains(deletes, slot):
            return PcCard.DELETE
        return PcCard.LEAK if contains(leaks, slot) else PcCard.EMPTY

    return tuple(card(slot) if contains(face_down, slot) else None for slot in range(slots))
