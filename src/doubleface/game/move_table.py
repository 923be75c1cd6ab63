"""Translate between `Move` values and the kernel's numbers, by looking them up."""

from collections.abc import Callable
from functools import cache

from doubleface.kernel.bitsets import members
from doubleface.kernel.buffer import HALF_SPOTS, LOW_HALF
from doubleface.kernel.knowledge import action_of
from doubleface.kernel.layout import ROLE_KINDS, ROLES
from doubleface.rules.moves import Move

_ALL_ROLES = (1 << ROLE_KINDS) - 1
LOW_OPTIONS = (1 << HALF_SPOTS + ROLE_KINDS) - 1


class _Memo(dict[int, tuple[Move, ...]]):
    def __init__(self, compute: Callable[[int], tuple[Move, ...]]) -> None:
        self._compute = compute

    def __missing__(self, key: int) -> tuple[Move, ...]:
        self[key] = moves = self._compute(key)
        return moves


class MoveTable:
    """Every move at a table of one size."""

    def __init__(self, players: int, cards_each: int) -> None:
        self.moves = {
            action_of(code, spot): Move(role, *divmod(spot, cards_each))
            for spot in range(players * cards_each)
            for code, role in enumerate(ROLES)
        }
        self.actions = {move: action for action, move in self.moves.items()}
        # The two halves of the kernel's options: see `doubleface.kernel.buffer`.
        self.low, self.high = _Memo(self._low_half), _Memo(self._high_half)

    def allowed(self, roles: int, spots: int) -> tuple[Move, ...]:
        low = self.low[roles << HALF_SPOTS | spots & LOW_HALF]
        return low + self.high[spots >> HALF_SPOTS << ROLE_KINDS | roles]

    def _low_half(self, half: int) -> tuple[Move, ...]:
        return self._each(half >> HALF_SPOTS, half & LOW_HALF)

    def _high_half(self, half: int) -> tuple[Move, ...]:
        return self._each(half & _ALL_ROLES, half >> ROLE_KINDS << HALF_SPOTS)

    def _each(self, roles: int, spots: int) -> tuple[Move, ...]:
        return tuple(self.moves[action_of(role, spot)] for spot in members(spots) for role in members(roles))


move_table = cache(MoveTable)
