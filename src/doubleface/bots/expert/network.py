"""Score every option with the same small network, and choose among them."""

import math
from typing import NewType, TypeAlias

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.features import OPTION_FEATURES, SITUATION_FEATURES
from doubleface.bots.expert.thought import VARIANTS, WIDTH, Thought
from doubleface.kernel.bitsets import contains
from doubleface.kernel.chance import next_word
from doubleface.kernel.jit import compiled, compiled_with
from doubleface.kernel.record_types import GeneratorRecord

# Two layers turn the situation into a context. Two more mix that with one option, and score its variants.
# `direct` adds to those scores straight from the option's features.
NETWORK = np.dtype(
    [
        ("situation", "f4", (SITUATION_FEATURES, WIDTH)),
        ("situation_bias", "f4", (WIDTH,)),
        ("context", "f4", (WIDTH, WIDTH)),
        ("context_bias", "f4", (WIDTH,)),
        ("option", "f4", (OPTION_FEATURES, WIDTH)),
        ("hidden", "f4", (WIDTH, WIDTH)),
        ("hidden_bias", "f4", (WIDTH,)),
        ("score", "f4", (VARIANTS, WIDTH)),
        ("direct", "f4", (VARIANTS, OPTION_FEATURES)),
    ],
    align=True,
)
Network = NewType("Network", np.void)

_Floats: TypeAlias = NDArray[np.float32]
_compiled_fast = compiled_with(fastmath=True)
_ZERO = np.float32(0)
_WORDS = 2**32
_SITUATION, _CONTEXT, _OPTION, _HIDDEN = range(4)
# The floor under a layer's outputs.
_RECTIFIED, _LINEAR = 0.0, -1e30


@_compiled_fast
def _layer(out: _Floats, bias: _Floats, inputs: _Floats, matrix: _Floats, floor: float) -> None:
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
def score_options(network: Network, thought: Thought) -> None:
    layers = thought["layers"]
    situation, context, mixed, hidden = layers[_SITUATION], layers[_CONTEXT], layers[_OPTION], layers[_HIDDEN]
    _layer(
        situation, network["situation_bias"][:], thought["situation"][:], network["situation"][:], _RECTIFIED
    )
    _layer(context, network["context_bias"][:], situation, network["context"][:], _LINEAR)
    for option in range(thought["options"]):
        _layer(mixed, context, thought["features"][option], network["option"][:], _RECTIFIED)
        _layer(hidden, network["hidden_bias"][:], mixed, network["hidden"][:], _RECTIFIED)
        for variant in range(VARIANTS):
            score = _ZERO
            for unit in range(WIDTH):
                score += hidden[unit] * network["score"][variant, unit]
            for feature in range(OPTION_FEATURES):
                score += thought["features"][option, feature] * network["direct"][variant, feature]
            thought["scores"][option, variant] = score


@compiled
def choose(thought: Thought, generator: GeneratorRecord) -> None:
    """Draw an option and a variant by the softmax of their scores."""
    best = -math.inf
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            if contains(thought["variants"][option], variant):
                best = max(best, thought["scores"][option, variant])
    total = chosen_weight = 0.0
    for option in range(thought["options"]):
        for variant in range(VARIANTS):
            if contains(thought["variants"][option], variant):
                weight = math.exp(thought["scores"][option, variant] - best)
                total += weight
                # A weighted draw in one pass: this option becomes the choice with a chance of weight / total.
                if next_word(generator) / _WORDS * total < weight:
                    thought["option"], thought["variant"], chosen_weight = option, variant, weight
    thought["chance"] = chosen_weight / total
