"""The expert's working space for one decision.

An *option* is a locked card or the unlocked cards of one row, with one *variant* for each role card. For a
claim it is a number of Deletes, with a variant that denies the Leak and one that admits it.
"""

from typing import NewType

import numpy as np

from doubleface.bots.expert.features import OPTION_FEATURES, SITUATION_FEATURES
from doubleface.bots.inference.belief import BELIEF
from doubleface.kernel.layout import MAX_SPOTS, ROLE_KINDS
from doubleface.values.cards import MAX_PLAYERS

# The kinds of decision.
MOVING, CLAIMING = range(2)

MAX_OPTIONS = MAX_SPOTS
VARIANTS = ROLE_KINDS
WIDTH = 96

THOUGHT = np.dtype(
    [
        ("belief", BELIEF),
        ("advisers", "i8"),  # how many seats have suggested a card
        ("advice", "i8", (MAX_PLAYERS, 2)),  # each one's seat and the spot that it suggested
        ("options", "i8"),
        ("meaning", "i8", (MAX_OPTIONS,)),  # a set of spots, or a number of Deletes
        ("variants", "i8", (MAX_OPTIONS,)),  # those allowed, as a set
        ("situation", "f4", (SITUATION_FEATURES,)),
        ("features", "f4", (MAX_OPTIONS, OPTION_FEATURES)),
        ("layers", "f4", (4, WIDTH)),  # the output of each of the network's layers
        ("scores", "f4", (MAX_OPTIONS, VARIANTS)),
        # What was chosen, and the chance that it had of being chosen.
        ("option", "i8"),
        ("variant", "i8"),
        ("chance", "f8"),
    ],
    align=True,
)
Thought = NewType("Thought", np.void)
