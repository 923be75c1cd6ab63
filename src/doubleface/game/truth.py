"""A game so far with every card face up. Nothing here may reach a player before the end."""

from functools import cache
from typing import TypeAlias

from msgspec import Struct

from doubleface.game.game import Game
from doubleface.game.reading import SECRETS_BYTES, reader
from doubleface.kernel.layout import GAME, NONE, PLACEMENT, ROLES, SECRETS, STALLED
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


_setup = reader(GAME, "table.first_player", "table.phase", "table.rules.cards_each")
_play = reader(GAME, "table.moves", "table.ending", "table.history", "hidden.crossed")
_dealt_spots = reader(GAME, "table.dealt_spots")
_deletes = reader(GAME, "hidden.deletes")
_leaks = reader(GAME, "hidden.leaks")
_placement = reader(PLACEMENT, "seat", "spot", "phase", "lock_move", "card")
_own_cards = reader(SECRETS, "first_role", "gave")


def truth_of(game: Game) -> Truth:
    state = game.kernel_record().tobytes()
    first_player, last_phase, cards_each = _setup(state)
    move_count, ending, history, crossed = _play(state)
    first_roles, gave = zip(
        *(_own_cards(state, seat.start) for seat in SECRETS_BYTES[: game.players]), strict=True
    )
    unswapped_move = NONE if ending in (NONE, STALLED) else move_count - 1
    face_down = list(_dealt_spots(state))
    moves: list[RecordedMove] = []
    move_phases = []
    for move in range(move_count):
        seat, spot, phase, lock_move, _ = _placement(history, move * PLACEMENT.itemsize)
        # A lock keeps its card on the table in later phases, until an opening undoes that.
        for later in range(phase + 1, last_phase + 1):
            face_down[later] ^= 1 << spot
        swapped = lock_move != NONE and move != unswapped_move and moves[lock_move].seat != seat
        row, slot = divmod(spot, cards_each)
        crossing = bool(crossed[move]) if swapped else None
        moves.append(RecordedMove(seat, ROLES[gave[seat][move]], row, slot, crossing))
        move_phases.append(phase)
    deals = tuple(
        _layout(game.players, cards_each, *cards)
        for cards in zip(face_down[: last_phase + 1], _deletes(state), _leaks(state), strict=False)
    )
    roles = tuple(ROLES[role] for role in first_roles)
    return Truth(first_player, roles, deals, tuple(moves), tuple(move_phases))


def _layout(players: int, cards_each: int, face_down: int, deletes: int, leaks: int) -> Layout:
    row = (1 << cards_each) - 1
    starts = range(0, players * cards_each, cards_each)
    return tuple(
        _row(cards_each, face_down >> at & row, deletes >> at & row, leaks >> at & row) for at in starts
    )


@cache
def _row(slots: int, face_down: int, deletes: int, leaks: int) -> tuple[PcCard | None, ...]:
    def card(slot: int) -> PcCard:
        return PcCard.DELETE if deletes >> slot & 1 else PcCard.LEAK if leaks >> slot & 1 else PcCard.EMPTY

    return tuple(card(slot) if face_down >> slot & 1 else None for slot in range(slots))
