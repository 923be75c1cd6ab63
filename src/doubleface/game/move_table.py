"""Translate between `Move` values and the kernel's numbers, by looking them up."""

from functools import cache

from doubleface.kernel.bitsets import members
from doubleface.kernel.buffer import HALF_SPOTS
from doubleface.kernel.knowledge import action_of, row_and_slot
from doubleface.kernel.layout import ROLE_KINDS, ROLES
from doubleface.values.moves import Move

LOW_OPTIONS = (1 << HALF_SPOTS + ROLE_KINDS) - 1


class MoveTable:
    """Every move at a table of one size."""

    def __init__(self, players: int, cards_each: int) -> None:
        spots = range(players * cards_each)
        self.moves = {
            action_of(code, spot): Move(role, *row_and_slot(spot, cards_each))
            for spot in spots
            for code, role in enumerate(ROLES)
        }
        self.actions = {move: action for action, move in self.moves.items()}
        # The two halves of the kernel's options: see `doubleface.kernel.buffer`.
        self.low: list[tuple[Move, ...]] = [()] * (LOW_OPTIONS + 1)
        self.high = self.low.copy()
        for roles in range(1 << ROLE_KINDS):
            low, high = self._by_set(roles, spots[:HALF_SPOTS]), self._by_set(roles, spots[HALF_SPOTS:])
            self.low[roles << HALF_SPOTS : (roles << HALF_SPOTS) + len(low)] = low
            self.high[roles : len(high) << ROLE_KINDS : 1 << ROLE_KINDS] = high

    def _by_set(self, roles: int, spots: range) -> list[tuple[Move, ...]]:
        """The moves for each subset of `spots`, in the order of their bit sets."""
        subsets: list[tuple[Move, ...]] = [()]
        for spot in spots:
            here = tuple(self.moves[action_of(role, spot)] for role in members(roles))
            subsets += [earlier + here for earlier in subsets]
        return subsets


move_table = cache(MoveTable)
