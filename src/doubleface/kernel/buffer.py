"""The kernel on one game held in a `bytearray`, which is the cheapest thing to pass from Python."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from doubleface.kernel.claims import make_claim
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import entry_point, inlined, record_cast
from doubleface.kernel.knowledge import is_legal, is_over, roles_in_hand, targets
from doubleface.kernel.layout import GAME, MAX_SPOTS, ROLE_KINDS
from doubleface.kernel.record_types import WholeGame
from doubleface.kernel.turn import take_turn

# The mover's options come back as one number. From its lowest bit: the first half of the spots, the roles in
# hand, the second half. The roles lie next to either half, so `game/move_table.py` can look each half's moves
# up in a small table. 0 means that the game is over.
HALF_SPOTS = MAX_SPOTS // 2
LOW_HALF = (1 << HALF_SPOTS) - 1
ILLEGAL = -1

_game_in = record_cast(GAME)


@inlined
def _options(game: WholeGame) -> int:
    table = game["table"]
    if is_over(table):
        return 0
    spots, roles = targets(table, table["turn"]), roles_in_hand(game["secrets"][table["turn"]])
    return spots & LOW_HALF | (roles | spots >> HALF_SPOTS << ROLE_KINDS) << HALF_SPOTS


def _start(state: bytearray, seed: np.uint64, first_player: int) -> int:
    game = _game_in(state)
    game["hidden"]["chance"]["generator"]["state"] = seed
    start_game(game, first_player)
    return _options(game)


def _play(state: bytearray, action: int) -> int:
    game = _game_in(state)
    if not is_legal(game["table"], game["secrets"][game["table"]["turn"]], action):
        return ILLEGAL
    take_turn(game, action)
    return _options(game)


def _claim(state: bytearray, seat: int, claim: int) -> None:
    make_claim(_game_in(state)["table"], seat, claim)


class _EntryPoints:
    """Each is compiled at its first use, so that a server can show its page meanwhile."""

    @cached_property
    def start(self) -> Callable[[bytearray, np.uint64, int], int]:
        return entry_point(_start, bytearray(), np.uint64(0), 0)

    @cached_property
    def play(self) -> Callable[[bytearray, int], int]:
        return entry_point(_play, bytearray(), 0)

    @cached_property
    def claim(self) -> Callable[[bytearray, int, int], None]:
        return entry_point(_claim, bytearray(), 0, 0)


kernel = _EntryPoints()
