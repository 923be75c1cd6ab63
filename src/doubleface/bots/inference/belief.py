"""Who has lied depends on the cards, and the cards on who has lied: the two lattices inform each other.

Each is exact given the other's message (belief propagation). Evidence is never zero and only what the seat
has seen removes a story, so the possible always keeps some weight, and the impossible has none.
"""

import numpy as np

from doubleface.bots.inference.conduct import read_conduct
from doubleface.bots.inference.deals import (
    build_deals,
    most_deal_edges,
    read_deals,
    read_testimony,
    weigh_deals,
)
from doubleface.bots.inference.lattice import BUILDER, ENTRY, sweep
from doubleface.bots.inference.roles import build_roles, most_role_edges, read_roles, weigh_roles
from doubleface.kernel.jit import inlined
from doubleface.kernel.layout import Record

_ROUNDS = 2


@inlined
def deduce(table: Record, secrets: Record, habits: Record, belief: Record) -> None:
    """Fill a `BELIEF` that is blank but for its hearsay. An onlooker's secrets are blank, with seat NONE."""
    builders = np.empty(1, BUILDER)
    roles, deals = np.empty(most_role_edges(table), ENTRY), np.empty(most_deal_edges(table), ENTRY)
    read_conduct(table, belief)
    role_edges = build_roles(table, secrets, habits, belief, roles, builders)
    deal_edges = build_deals(table, secrets, belief, deals, builders)
    for done in range(_ROUNDS):
        if done:
            read_testimony(table, secrets, habits, belief, deals)
        weigh_roles(table, belief, roles)
        sweep(roles, role_edges)
        read_roles(table, belief, roles)
        weigh_deals(table, secrets, habits, belief, deals)
        sweep(deals, deal_edges)
    read_deals(table, belief, deals)
