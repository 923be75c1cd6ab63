"""Score every option with the same small network, and choose among them."""

import math

import numpy as np

from doubleface.bots.expert.thought import VARIANTS, WIDTH
from doubleface.kernel.bitsets import contains
from doubleface.kernel.chance import next_word
from doubleface.kernel.jit import compiled, compiled_with
from doubleface.kernel.layout import Record

_compiled_fast = compiled_with(fastmath=True)
_ZERO = np.float32(0)
_WORDS = 2**32
_SITUATION, _CONTEXT, _OPTION, _HIDDEN = range(4)


@_compiled_fast
def _layer(out: Record, bias: Record, inputs: Record, matrix: Record, floor: float) -> None:
    """Four inputs at a time, so that the sums are stored a quarter as often."""
    for unit in range(WIDTH):
        out[unit] = bias[unit]
    for quad in range(len(inputs) // 4):
        at = 4 * quad
        a, b, c, d = inputs[at], inputs[at + 1], inputs[at + 2], inputs[at + 3]
        for unit in range(WIDTH):
            out[unit] += (
                a * matrix[at, unit]
                + b * matrix[at + 1, unit]
                + c * matrix[at + 2, unit]
                + d * matrix[at + 3, unit]
            )
    for unit in range(WIDTH):
        out[unit] = max(out[unit], np.float32(floor))


@_compiled_fast
def score_options(network: Record, thought: Record) -> None:
    layers = thought["layers"]
    situation, context, mixed, hidden = layers[_SITUATION], layers[_CONTEXT], layers[_OPTION], layers[_HIDDEN]
    _layer(situation, network["situation_bias"][:], thought["situation"][:], network["situation"][:], 0.0)
    _layer(context, network["context_bias"][:], situation, network["context"][:], -1e30)
    for option in range(thought["options"]):
        _layer(mixed, context, thought["features"][option], network["option"][:], 0.0)
        _layer(hidden, network["hidden_bias"][:], mixed, network["hidden"][:], 0.0)
        for variant in range(VARIANTS):
            score = _ZERO
            for unit in range(WIDTH):
                score += hidden[unit] * network["score"][variant, unit]
            thought["scores"][option, variant] = score


@compiled
def choose(thought: Record, generator: Record, temperature: float) -> tuple[int, int]:
    """An option and a variant, drawn by the softmax of their scores."""
    best = -math.inf
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            if contains(thought["variants"][option], variant):
                best = max(best, thought["scores"][option, variant])
    total, chosen_weight, chosen = 0.0, 0.0, (0, 0)
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            if contains(thought["variants"][option], variant):
                weight = math.exp((thought["scores"][option, variant] - best) / temperature)
                total += weight
                if not next_word(generator) / _WORDS * total > weight:
                    chosen_weight, chosen = weight, (option, variant)
    thought["chance"] = chosen_weight / total
    return chosen
