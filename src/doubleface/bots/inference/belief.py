"""The records that deduction reads and writes.

A *side* is what a seat owns: nothing special, a Spy card, the Undercover card, or both.
A *moment* is the start of a phase, when claims are made, or `NOW`.
"""

import numpy as np

from doubleface.kernel.claims import CLAIMS
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_MOVES, MAX_PHASES, MAX_SPOTS, ROLE_KINDS, SPY, UNDERCOVER, Record
from doubleface.values.cards import DELETES, LEAKS_IN_BOX, MAX_PLAYERS

LOYAL, OWNS_SPY, OWNS_UNDERCOVER = 0, 1, 2
SIDES = 4

NOW = MAX_PHASES
MOMENTS = NOW + 1

# A move's *conduct* is how it looks to someone who believes every claim. These bits are the mover's choice,
SUITS_SECURITY, SUITS_SPY, OPENS, ON_CLAIMED_LEAK = 1, 2, 4, 8
CHOICES = 16
# and these say what there was to choose from.
COULD_OPEN, COULD_REACH_CLAIMED_LEAK = 16, 32
CONDUCTS = 64

HANDS = 1 << ROLE_KINDS

# How seats of each side tend to behave, as chances. The first index is whether interception is on.
HABITS = np.dtype(
    [
        ("moves", "f4", (2, SIDES, HANDS, CONDUCTS, ROLE_KINDS)),
        ("claims", "f4", (2, SIDES, DELETES + 1, LEAKS_IN_BOX + 1, CLAIMS)),
    ],
    align=True,
)

# Chances by seat, and by face-down spot.
_FINDINGS = [
    ("sides", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),
    ("delete", "f8", (MAX_SPOTS,)),
    ("leak", "f8", (MAX_SPOTS,)),
    ("spy_placed", "f8", (MAX_SPOTS,)),
    ("undercover_placed", "f8", (MAX_SPOTS,)),
]

BELIEF = np.dtype(
    [
        # Given: what remarks other than claims say of each seat's side, as log-likelihoods.
        ("hearsay", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),
        *_FINDINGS,
        # The chance that this table's claims are mere noise, and the findings if they are.
        ("noise", "f8"),
        ("without_claims", np.dtype(_FINDINGS, align=True)),
        # The chances for someone who believes every claim, and each move as they saw it.
        ("claimed_delete", "f8", (MAX_SPOTS,)),
        ("claimed_leak", "f8", (MAX_SPOTS,)),
        ("conduct", "i8", (MAX_MOVES,)),
        # Working space. `testimony` is how much likelier each side makes a claim, less one.
        ("testimony", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),
        ("owner", "i8", (32,)),
        ("tally", "i8", (2, MAX_PLAYERS)),
        ("opened", "i8", (MAX_PHASES, MAX_PLAYERS + 1, 3)),
        ("contents", "f8", (2, DELETES + 1, LEAKS_IN_BOX + 1)),
        ("moment_edges", "i8", (MOMENTS, 2)),
        ("deal_edges", "i8", (MAX_PHASES, MAX_PLAYERS, 2)),
    ],
    align=True,
)


@inlined
def side_of(owned: Record) -> int:
    return int(owned[SPY] > 0) * OWNS_SPY + int(owned[UNDERCOVER] > 0) * OWNS_UNDERCOVER


@inlined
def chance_of_owning(belief: Record, seat: int, card: int) -> float:
    """`card` is OWNS_SPY or OWNS_UNDERCOVER."""
    return float(belief["sides"][NOW, seat, card] + belief["sides"][NOW, seat, OWNS_SPY | OWNS_UNDERCOVER])
