"""Weights of version 1, and how to make today's expert play with them as it did then."""

import numpy as np

from doubleface.bots.expert.claim_options import ADMITS_LEAK, DENIES_LEAK
from doubleface.bots.expert.features import CLAIM_OPTION, place_of
from doubleface.bots.expert.thought import CLAIMING
from doubleface.bots.inference.belief import TABLE_SIZES
from doubleface.kernel.record_types import Records

_HABITS = np.dtype([("moves", "f4", (2, 4, 8, 64, 3)), ("claims", "f4", (2, 4, 5, 3, 11))])
_NETWORK = np.dtype(
    [
        ("situation", "f4", (148, 96)),
        ("situation_bias", "f4", (96,)),
        ("context", "f4", (96, 96)),
        ("context_bias", "f4", (96,)),
        ("option", "f4", (48, 96)),
        ("hidden", "f4", (96, 96)),
        ("hidden_bias", "f4", (96,)),
        ("score", "f4", (3, 96)),
    ]
)
FIRST_WEIGHTS = np.dtype([("habits", _HABITS), ("networks", _NETWORK, (2,))])

# Scores were divided by this before a choice was drawn.
_TEMPERATURE = 0.3
_NEVER = -1000.0


def upgraded(first: Records, blank: Records) -> Records:
    """Fills a blank `WEIGHTS` array from a `FIRST_WEIGHTS` one, and returns it."""
    old, new = first[0], blank[0]
    # The habits were the same at every size of table and in every phase.
    new["habits"]["moves"] = old["habits"]["moves"].repeat(TABLE_SIZES, axis=0)
    new["habits"]["claims"] = old["habits"]["claims"].repeat(TABLE_SIZES, axis=0)[:, None]
    for name in _NETWORK.names or ():
        new["networks"][name][:, : _NETWORK[name].shape[0]] = old["networks"][name]
    new["networks"]["score"] /= _TEMPERATURE

    claiming, wild = new["networks"][CLAIMING], place_of(CLAIM_OPTION, "is_wild")
    # The features from there on were zeros, so their weights are still the random ones they began with.
    claiming["option"][wild:] = 0
    # It told no wild lie, and as Security none at all, so it never learned to score them.
    claiming["direct"][:, wild] = _NEVER
    claiming["direct"][DENIES_LEAK, place_of(CLAIM_OPTION, "securitys_denial_is_lie")] = _NEVER
    claiming["direct"][ADMITS_LEAK, place_of(CLAIM_OPTION, "securitys_admission_is_lie")] = _NEVER
    return blank
