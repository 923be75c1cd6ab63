"""How a game ends."""

from enum import StrEnum

from msgspec import Struct

from doubleface.values.cards import Faction


class Ending(StrEnum):
    DELETED = "deleted"
    LEAKED = "leaked"
    INTERCEPTED = "intercepted"
    TIMEOUT = "timeout"
    STALLED = "stalled"


class Outcome(Struct, frozen=True):
    ending: Ending
    factions: tuple[Faction, ...]
    winners: tuple[int, ...]
