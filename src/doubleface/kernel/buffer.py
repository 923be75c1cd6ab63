"""The kernel on one game held in a `bytearray`, which is the cheapest thing to pass from Python."""

from typing import Any

import numpy as np
from numba import from_dtype, types
from numba.extending import lower_builtin, type_callable

from doubleface.kernel.claims import make_claim
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import compiled_with, entry_point, inlined
from doubleface.kernel.knowledge import is_legal, is_over, roles_in_hand, targets
from doubleface.kernel.layout import GAME, MAX_SPOTS, ROLE_KINDS, Record
from doubleface.kernel.turn import take_turn

# The mover's options travel as one number: the low half of its targets, the roles in its hand, then the
# high half. Each half can so be looked up together with the roles. No options means that the game is over.
HALF_SPOTS = MAX_SPOTS // 2
LOW_HALF = (1 << HALF_SPOTS) - 1
ILLEGAL = -1

# These allocate nothing, and counting references to the buffer would cost more than a move.
_without_counting = compiled_with(_nrt=False)


def _game_in(state: bytearray) -> Record:
    return np.frombuffer(state, GAME)[0]


type_callable(_game_in)(lambda _: lambda state: from_dtype(GAME))


@lower_builtin(_game_in, types.ByteArray)  # type: ignore[untyped-decorator]
def _point_at_game(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(data, context.get_value_type(signature.return_type))


@inlined
def _options(game: Record) -> int:
    table = game["table"]
    if is_over(table):
        return 0
    spots, roles = targets(table, table["turn"]), roles_in_hand(game["secrets"][table["turn"]])
    return spots & LOW_HALF | (roles | spots >> HALF_SPOTS << ROLE_KINDS) << HALF_SPOTS


@_without_counting
def _start(state: bytearray, seed: np.uint64, first_player: int) -> int:
    game = _game_in(state)
    game["hidden"]["chance"]["generator"]["state"] = seed
    start_game(game, first_player)
    return _options(game)


@_without_counting
def _play(state: bytearray, action: int) -> int:
    game = _game_in(state)
    if not is_legal(game["table"], game["secrets"][game["table"]["turn"]], action):
        return ILLEGAL
    take_turn(game, action)
    return _options(game)


@_without_counting
def _claim(state: bytearray, seat: int, claim: int) -> None:
    make_claim(_game_in(state)["table"], seat, claim)


start = entry_point(_start, bytearray(), np.uint64(0), 0)
play = entry_point(_play, bytearray(), 0)
claim = entry_point(_claim, bytearray(), 0, 0)
