"""One game taken a decision at a time, for the PettingZoo environment."""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.rollout.decisions import carry_out, claims_due, deciding_seat, is_allowed
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import entry_point, record_cast
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.observation import OBSERVATION, write_mask, write_observation

SINGLE_GAME = np.dtype([("game", GAME), ("claim_turns", "i8")], align=True)

# What `step` gives in place of the seat that decides next.
REFUSED, OVER = -1, -2

_observation_in = record_cast(OBSERVATION)


def _start(singles: Records, seed: int) -> int:
    game = singles[0]["game"]
    game["hidden"]["chance"]["generator"]["state"] = seed
    start_game(game, NONE)
    return deciding_seat(game["table"], 0)


def _step(singles: Records, decision: int) -> int:
    single, game = singles[0], singles[0]["game"]
    if not is_allowed(game, single["claim_turns"], decision):
        return REFUSED
    single["claim_turns"] = carry_out(game, single["claim_turns"], decision)
    return OVER if is_over(game["table"]) else deciding_seat(game["table"], single["claim_turns"])


def _observe(singles: Records, seat: int, seen: NDArray[np.int8], mask: NDArray[np.int8]) -> None:
    game, claim_turns = singles[0]["game"], singles[0]["claim_turns"]
    table, secrets = game["table"], game["secrets"][seat]
    is_claiming = not is_over(table) and claims_due(table, claim_turns) > 0
    write_observation(_observation_in(seen), table, secrets, is_claiming)
    if not is_over(table) and seat == deciding_seat(table, claim_turns):
        write_mask(mask, table, secrets, is_claiming)


_SINGLE_GAMES, _BYTES = np.zeros(1, SINGLE_GAME), np.zeros(1, np.int8)
start = entry_point(_start, _SINGLE_GAMES, np.uint64(0))
step = entry_point(_step, _SINGLE_GAMES, 0)
observe = entry_point(_observe, _SINGLE_GAMES, 0, _BYTES, _BYTES)
