"""Who has lied depends on the cards, and the cards on who has lied: the two lattices inform each other.

They pass their findings back and forth (belief propagation). Talk only makes a story more or less likely.
What the seat has seen for itself alone rules one out, so a chance is 0 just where the thing is impossible.
"""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.inference.belief import MOMENTS, Belief, Habits
from doubleface.bots.inference.conduct import read_conduct
from doubleface.bots.inference.deals import (
    build_deals,
    chance_as_noise,
    most_deal_edges,
    read_deals,
    read_testimony,
    weigh_deals,
)
from doubleface.bots.inference.lattice import BUILDER, ENTRY, sweep
from doubleface.bots.inference.roles import build_roles, most_role_edges, read_roles, weigh_roles
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import MAX_PLAYERS

# Before any claim is heard, the odds that people at this table claim whatever comes into their heads.
_ODDS_OF_NOISE = 0.1
# A chance nearer than this to 0 or 1 is a certainty, but for rounding.
_DOUBT = 1e-9


@inlined
def deduce(table: TableRecord, secrets: SecretsRecord, habits: Habits, belief: Belief) -> None:
    """Fill a `BELIEF` that is blank but for its hearsay. An onlooker's secrets are blank, with seat NONE."""
    builders = np.empty(1, BUILDER)
    roles, deals = np.empty(most_role_edges(table), ENTRY), np.empty(most_deal_edges(table), ENTRY)
    read_conduct(table, belief)
    role_edges = build_roles(table, secrets, habits, belief, roles, builders)
    deal_edges = build_deals(table, secrets, belief, deals, builders)

    # First as if nobody had claimed anything.
    weigh_roles(table, belief, roles)
    before_claims = sweep(roles, role_edges) * sweep(deals, deal_edges)
    read_roles(table, belief, roles)
    read_deals(table, belief, deals)
    _set_findings_aside(belief)

    # Then the sides say which claims to believe, the deals say who lied, and the sides speak once more.
    weigh_deals(table, secrets, habits, belief, deals)
    after_claims = sweep(deals, deal_edges) / read_testimony(table, secrets, habits, belief, deals)
    weigh_roles(table, belief, roles)
    after_claims *= sweep(roles, role_edges)
    read_roles(table, belief, roles)
    weigh_deals(table, secrets, habits, belief, deals)
    sweep(deals, deal_edges)
    read_deals(table, belief, deals)

    # The worse the claims fit together, the more the first findings count.
    odds_of_noise = _ODDS_OF_NOISE * chance_as_noise(table, secrets) * before_claims / after_claims
    _allow_for_noise(belief, odds_of_noise / (1 + odds_of_noise))


@compiled
def sway(belief: Belief, credulity: float) -> None:
    """Move the findings towards what was claimed, or for a negative `credulity` away from all claims.

    What the seat knows for certain stays as it is.
    """
    if credulity < 0:
        _blend(belief, belief["without_claims"], -credulity)
    elif credulity > 0:
        _believe(belief["delete"], belief["claimed_delete"], credulity)
        _believe(belief["leak"], belief["claimed_leak"], credulity)


@inlined
def _believe(chances: NDArray[np.float64], claimed: NDArray[np.float64], share: float) -> None:
    for spot in range(len(chances)):
        if _DOUBT < chances[spot] < 1 - _DOUBT:
            chances[spot] += share * (claimed[spot] - chances[spot])


@compiled
def _set_findings_aside(belief: Belief) -> None:
    _blend(belief["without_claims"], belief, 1.0)


@compiled
def _allow_for_noise(belief: Belief, chance: float) -> None:
    belief["noise"] = chance
    _blend(belief, belief["without_claims"], chance)


@inlined
def _blend(findings: np.void, other: np.void, share: float) -> None:
    for moment in range(MOMENTS):
        for seat in range(MAX_PLAYERS):
            _blend_chances(findings["sides"][moment, seat], other["sides"][moment, seat], share)
    _blend_chances(findings["delete"], other["delete"], share)
    _blend_chances(findings["leak"], other["leak"], share)
    _blend_chances(findings["spy_placed"], other["spy_placed"], share)
    _blend_chances(findings["undercover_placed"], other["undercover_placed"], share)


@inlined
def _blend_chances(chances: NDArray[np.float64], other: NDArray[np.float64], share: float) -> None:
    for index in range(len(chances)):
        chances[index] = (1 - share) * chances[index] + share * other[index]
