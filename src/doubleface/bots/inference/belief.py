"""What deduction finds, and what it assumes of how seats behave.

A *side* is what a seat owns: nothing special, a Spy card, the Undercover card, or both.
A *moment* is the start of a phase, when claims are made, or `NOW`.
"""

from typing import NewType

import numpy as np
from numpy.typing import NDArray

from doubleface.kernel.claims import CLAIMS
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import MAX_MOVES, MAX_PHASES, MAX_SPOTS, ROLE_KINDS, SPY, UNDERCOVER
from doubleface.kernel.record_types import TableRecord
from doubleface.values.cards import DELETES, LEAKS_IN_BOX, MAX_PLAYERS, MIN_PLAYERS, PLAYER_COUNTS

# A side is a bit set of OWNS_SPY and OWNS_UNDERCOVER. LOYAL has neither.
LOYAL, OWNS_SPY, OWNS_UNDERCOVER = 0, 1, 2
SIDES = 4

NOW = MAX_PHASES
MOMENTS = NOW + 1

# The values that a move's conduct can have: see `conduct.py`.
CONDUCTS = 64
# The sets of roles that a hand can hold.
HANDS = 1 << ROLE_KINDS
# The places that `roles` tells apart for a role card.
PLACES = 32

# Seats behave differently at each size of table, with interception and without.
TABLE_SIZES = len(PLAYER_COUNTS)
TABLE_KINDS = 2 * TABLE_SIZES
# They also claim differently in the first phase and in later ones.
STAGES = 2

# How seats of each side tend to behave. The first index is `kind_of_table`.
HABITS = np.dtype(
    [
        # Given a side, its hand and what it could do: the chance of that conduct with that role card.
        ("moves", "f4", (TABLE_KINDS, SIDES, HANDS, CONDUCTS, ROLE_KINDS)),
        # Given the stage, a side and the Deletes and Leaks dealt to it: the chance of each claim.
        ("claims", "f4", (TABLE_KINDS, STAGES, SIDES, DELETES + 1, LEAKS_IN_BOX + 1, CLAIMS)),
    ],
    align=True,
)
Habits = NewType("Habits", np.void)

_FINDINGS = [
    ("sides", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),  # the chance that a seat was on that side
    # By spot: the chance that the face-down card is a Delete or a Leak, or has such a role card on it.
    ("delete", "f8", (MAX_SPOTS,)),
    ("leak", "f8", (MAX_SPOTS,)),
    ("spy_placed", "f8", (MAX_SPOTS,)),
    ("undercover_placed", "f8", (MAX_SPOTS,)),
]

# Working space, which is of no use once `deduce` returns. It is here so that no step has to allocate.
_SCRATCH = [
    # As `conduct` replays the game: how many cards, and Deletes, of each seat's deal have been opened so far.
    ("opened_so_far", "i8", (MAX_PLAYERS,)),
    ("deletes_so_far", "i8", (MAX_PLAYERS,)),
    # As `roles` replays it: the seat that owns a card in each place, and the size of each hand.
    ("owner_at", "i8", (PLACES,)),
    ("hand_sizes", "i8", (MAX_PLAYERS,)),
    # The PC cards opened, by the phase that dealt them, their row (the last stands for all) and their kind.
    ("opened_cards", "i8", (MAX_PHASES, MAX_PLAYERS + 1, 3)),
    # For the claim being weighed, by the Deletes and Leaks dealt: its chance given that deal, and the deal's.
    ("claim_chances", "f8", (DELETES + 1, LEAKS_IN_BOX + 1)),
    ("deal_chances", "f8", (DELETES + 1, LEAKS_IN_BOX + 1)),
    # How much likelier a seat's claim is from each side than from a loyal seat: 0 is no likelier, 1 twice.
    ("testimony", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),
    # Where the edges start and stop: of each moment in the roles' lattice, and of each deal in the deals'.
    ("moment_edges", "i8", (MOMENTS, 2)),
    ("deal_edges", "i8", (MAX_PHASES, MAX_PLAYERS, 2)),
]

BELIEF = np.dtype(
    [
        # The one input: what remarks other than claims say of each seat's side, as log-likelihoods.
        ("hearsay", "f8", (MOMENTS, MAX_PLAYERS, SIDES)),
        *_FINDINGS,
        # The chance that this table makes its claims at random, and the findings if it does.
        ("noise", "f8"),
        ("without_claims", np.dtype(_FINDINGS, align=True)),
        # For someone who believes every claim: the chances at each spot, and the conduct of each move.
        ("claimed_delete", "f8", (MAX_SPOTS,)),
        ("claimed_leak", "f8", (MAX_SPOTS,)),
        ("conduct", "i8", (MAX_MOVES,)),
        *_SCRATCH,
    ],
    align=True,
)
Belief = NewType("Belief", np.void)


@inlined
def kind_of_table(table: TableRecord) -> int:
    return int(table["rules"]["interception"]) * TABLE_SIZES + int(table["rules"]["players"]) - MIN_PLAYERS


@inlined
def stage_of(phase: int) -> int:
    return min(phase, STAGES - 1)


@inlined
def side_of(owned: NDArray[np.int8]) -> int:
    return int(owned[SPY] > 0) * OWNS_SPY + int(owned[UNDERCOVER] > 0) * OWNS_UNDERCOVER


@inlined
def chance_of_owning(belief: Belief, seat: int, card: int) -> float:
    """`card` is OWNS_SPY or OWNS_UNDERCOVER."""
    return float(belief["sides"][NOW, seat, card] + belief["sides"][NOW, seat, OWNS_SPY | OWNS_UNDERCOVER])
