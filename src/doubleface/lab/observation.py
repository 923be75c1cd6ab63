"""What one seat knows, as small integers for a learner, and which decisions it may take."""

from typing import NewType

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.rollout.decisions import DECISIONS, FIRST_CLAIM
from doubleface.kernel.bitsets import contains, lowest
from doubleface.kernel.jit import copy_bytes, inlined
from doubleface.kernel.knowledge import action_of, deal_of, locker_of, roles_in_hand, targets
from doubleface.kernel.layout import MAX_MOVES, MAX_SPOTS, NONE, ROLE_KINDS, RULES, SECRETS, TABLE
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import MAX_PLAYERS


def _small(*names: str) -> list[tuple[str, str]]:
    return [(name, "i1") for name in names]


SEAT = np.dtype(_small("is_me", "is_to_move", "hand_size", "seen_as_spy"))

# All zeros unless the card is face down. `locked_by` is a seat plus one, and `my_role` a role plus one.
SPOT = np.dtype(_small("cards_left", "claimed_deletes_left", "claimed_leak", "locked_by", "my_role"))

# The first fields of `RULES` and `SECRETS`. Those that follow are left out: learners were trained on this
# layout. A table without an Undercover shows in `winning_factions`, which never name it there.
_RULE_FIELDS = "players cards_each phases spies leaks interception winning_factions row_of"
TABLE_RULES = np.dtype([(name, RULES[name]) for name in _RULE_FIELDS.split()], align=True)
_SECRET_FIELDS = "seat first_role spies_seen hand owned deletes_dealt leaks_dealt gave got"
OWN_SECRETS = np.dtype([(name, SECRETS[name]) for name in _SECRET_FIELDS.split()], align=True)

OBSERVATION = np.dtype(
    [
        *_small("is_claiming", "phase", "openings", "deletes_found", "moves"),
        ("seats", SEAT, (MAX_PLAYERS,)),
        ("spots", SPOT, (MAX_SPOTS,)),
        # These are copied from the kernel's records, which hold the whole past.
        ("rules", TABLE_RULES),
        ("secrets", OWN_SECRETS),
        ("deals", TABLE["deals"]),
        ("history", TABLE["history"]),
    ]
)
Observation = NewType("Observation", np.void)
LOWEST_VALUE, HIGHEST_VALUE = NONE, max(MAX_MOVES, (1 << MAX_PLAYERS) - 1)


@inlined
def write_observation(
    seen: Observation, table: TableRecord, secrets: SecretsRecord, is_claiming: bool
) -> None:
    """`seen` is an `OBSERVATION` of zeros."""
    seen["is_claiming"], seen["phase"], seen["openings"] = is_claiming, table["phase"], table["openings"]
    seen["deletes_found"], seen["moves"] = table["deletes_found"], table["moves"]
    copy_bytes(seen["rules"], table["rules"])
    copy_bytes(seen["secrets"], secrets)
    copy_bytes(seen["deals"], table["deals"])
    copy_bytes(seen["history"], table["history"])
    seen["seats"][secrets["seat"]]["is_me"] = seen["seats"][table["turn"]]["is_to_move"] = 1
    for seat in range(MAX_PLAYERS):
        seen["seats"][seat]["hand_size"] = table["hand_sizes"][seat]
        seen["seats"][seat]["seen_as_spy"] = contains(secrets["spies_seen"], seat)
    _write_spots(seen, table, secrets)


@inlined
def write_mask(mask: NDArray[np.int8], table: TableRecord, secrets: SecretsRecord, is_claiming: bool) -> None:
    """`mask` is `DECISIONS` zeros, for the deciding seat."""
    if is_claiming:
        for decision in range(FIRST_CLAIM, DECISIONS):
            mask[decision] = 1
        return
    spots, roles = targets(table, secrets["seat"]), roles_in_hand(secrets)
    for spot in range(MAX_SPOTS):
        for role in range(ROLE_KINDS):
            mask[action_of(role, spot)] = spots >> spot & roles >> role & 1


@inlined
def _write_spots(seen: Observation, table: TableRecord, secrets: SecretsRecord) -> None:
    """Each card comes with what was claimed of its own deal, and how much of that deal is face down."""
    face_down, locked = int(table["face_down"]), int(table["locked"])
    while face_down:
        spot = lowest(face_down)
        face_down &= face_down - 1
        card, deal = seen["spots"][spot], deal_of(table, spot)
        card["cards_left"], card["claimed_leak"] = deal["size"] - deal["opened"], deal["claimed_leak"]
        card["claimed_deletes_left"] = max(deal["claimed_deletes"] - deal["deletes_opened"], 0)
    while locked:
        spot = lowest(locked)
        locked &= locked - 1
        card, locker = seen["spots"][spot], locker_of(table, spot)
        card["locked_by"] = locker + 1
        card["my_role"] = (secrets["gave"][table["lock_moves"][spot]] + 1) * (locker == secrets["seat"])
