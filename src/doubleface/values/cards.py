"""The cards, and how many of each the box holds."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct


class Role(StrEnum):
    SECURITY = "security"
    SPY = "spy"
    UNDERCOVER = "undercover"


# A faction takes its name from its role card.
Faction: TypeAlias = Role


class PcCard(StrEnum):
    EMPTY = "empty"
    DELETE = "delete"
    LEAK = "leak"


class Deal(Struct, frozen=True):
    """Which PC cards a seat was dealt in one phase, in no order."""

    deletes: int
    leaks: int
    empties: int


MIN_PLAYERS = 3
MAX_PLAYERS = 6
PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)
# The size at which the factions' chances are closest. A solo game starts at it, and the lobby suggests it.
BEST_TABLE_SIZE = 5
ROLE_CARDS_EACH = 3

DELETES = 4
SECURITY_IN_BOX = 16
SPIES_IN_BOX = 2
LEAKS_IN_BOX = 2
EMPTIES_IN_BOX = 13
