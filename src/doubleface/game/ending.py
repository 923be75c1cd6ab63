"""A game's outcome, read the moment it ends."""

from functools import cache

from doubleface.game.reading import reader
from doubleface.kernel.bitsets import members
from doubleface.kernel.layout import ENDINGS, GAME, ROLES
from doubleface.values.outcome import Outcome

_ending = reader(GAME, "table.ending", "table.winners", "table.rules.winning_factions")


def read_outcome(state: bytearray) -> Outcome:
    ending, winners, winning_factions = _ending(state)
    return _outcome(ending, winning_factions[ending], winners)


@cache
def _outcome(ending: int, factions: int, winners: int) -> Outcome:
    return Outcome(ENDINGS[ending], tuple(ROLES[role] for role in members(factions)), tuple(members(winners)))
