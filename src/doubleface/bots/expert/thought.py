"""The expert's weights, and its working space for one decision.

An *option* is a locked card or the unlocked cards of one row, with one *variant* for each role card. For a
claim it is a number of Deletes, with a variant that denies the Leak and one that owns to it.
"""

import numpy as np

from doubleface.bots.inference.belief import BELIEF, HABITS
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_SPOTS, ROLE_KINDS, Record

SITUATION_FEATURES = 148
OPTION_FEATURES = 48
WIDTH = 96
MAX_OPTIONS = MAX_SPOTS
VARIANTS = ROLE_KINDS

MOVING, CLAIMING = range(2)

# Compiled code cannot call `float` on a bool.
real = np.float64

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
    ],
    align=True,
)

WEIGHTS = np.dtype([("habits", HABITS), ("networks", NETWORK, (2,))], align=True)

THOUGHT = np.dtype(
    [
        ("belief", BELIEF),
        ("options", "i8"),
        ("meaning", "i8", (MAX_OPTIONS,)),  # a set of spots, or a number of Deletes
        ("variants", "i8", (MAX_OPTIONS,)),  # those allowed, as a set
        ("situation", "f4", (SITUATION_FEATURES,)),
        ("features", "f4", (MAX_OPTIONS, OPTION_FEATURES)),
        ("layers", "f4", (4, WIDTH)),
        ("scores", "f4", (MAX_OPTIONS, VARIANTS)),
        ("chance", "f8"),  # that the choice made had of being made
    ],
    align=True,
)


@inlined
def put(features: Record, at: int, values: tuple[float, ...]) -> int:
    """Returns where the next values go."""
    for index in range(len(values)):
        features[at + index] = values[index]
    return at + len(values)
