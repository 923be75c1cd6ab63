"""The expert as compiled policies for the lab's loops, with its weights frozen in.

Numba keys a closure's cache on the values that it holds, so other weights never load stale code.
"""

import numpy as np

from doubleface.bots.bot import Policy
from doubleface.bots.expert.network import choose
from doubleface.bots.expert.policy import TEMPERATURE, chosen, is_lapse, must_be_truthful, think, true_claim
from doubleface.bots.expert.thought import CLAIMING, MOVING, THOUGHT, WEIGHTS
from doubleface.bots.trusting import trusting_action
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.layout import Record


def frozen_policies(weight_bytes: bytes, lapses: int = 0) -> tuple[Policy, Policy]:
    """Policies for moves and for claims. `lapses` is the percentage of moves made as `trusting` would."""
    weights = np.frombuffer(weight_bytes, WEIGHTS)

    @compiled
    def expert_action(table: Record, secrets: Record, generator: Record) -> int:
        if is_lapse(generator, lapses):
            return trusting_action(table, secrets, generator)
        return _decide(table, secrets, generator, weights[0], MOVING)

    @compiled
    def expert_claim(table: Record, secrets: Record, generator: Record) -> int:
        if must_be_truthful(secrets):
            return true_claim(table, secrets)
        return _decide(table, secrets, generator, weights[0], CLAIMING)

    return expert_action, expert_claim


@inlined
def _decide(table: Record, secrets: Record, generator: Record, weights: Record, kind: int) -> int:
    thoughts = np.zeros(1, THOUGHT)
    think(table, secrets, weights, kind, thoughts[0])
    option, variant = choose(thoughts[0], generator, TEMPERATURE)
    return chosen(thoughts, kind, option, variant, generator)
