"""One game taken a decision at a time, for the PettingZoo environment."""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.rollout.decisions import claims_due, decide, deciding_seat, is_allowed
from doubleface.kernel.deal import start_game
from doubleface.kernel.jit import entry_point, record_cast
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, NONE, Record
from doubleface.lab.observation import OBSERVATION, write_mask, write_observation

SITTING = np.dtype([("game", GAME), ("claim_turns", "i8")], align=True)

# What `step` gives in place of the seat that decides next.
REFUSED, OVER = -1, -2

_observation_in = record_cast(OBSERVATION)


def _start(sittings: Record, seed: int) -> int:
    game = sittings[0]["game"]
    game["hidden"]["chance"]["generator"]["state"] = seed
    start_game(game, NONE)
    return deciding_seat(game["table"], 0)


def _step(sittings: Record, decision: int) -> int:
    sitting, game = sittings[0], sittings[0]["game"]
    if not is_allowed(game, sitting["claim_turns"], decision):
        return REFUSED
    sitting["claim_turns"] = decide(game, sitting["claim_turns"], decision)
    return OVER if is_over(game["table"]) else deciding_seat(game["table"], sitting["claim_turns"])


def _observe(sittings: Record, seat: int, seen: NDArray[np.int8], mask: NDArray[np.int8]) -> None:
    game, claim_turns = sittings[0]["game"], sittings[0]["claim_turns"]
    table, secrets = game["table"], game["secrets"][seat]
    is_claiming = not is_over(table) and claims_due(table, claim_turns) > 0
    write_observation(_observation_in(seen), table, secrets, is_claiming)
    if not is_over(table) and seat == deciding_seat(table, claim_turns):
        write_mask(mask, table, secrets, is_claiming)


_SITTINGS, _BYTES = np.zeros(1, SITTING), np.zeros(1, np.int8)
start = entry_point(_start, _SITTINGS, np.uint64(0))
step = entry_point(_step, _SITTINGS, 0)
observe = entry_point(_observe, _SITTINGS, 0, _BYTES, _BYTES)
