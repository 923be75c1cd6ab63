"""What a side plays for, under a ruleset."""

from collections.abc import Collection

from doubleface.values.cards import Faction
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import Ruleset


def endings_won(factions: Collection[Faction], rules: Ruleset) -> set[Ending]:
    """The endings that can happen, and that one of `factions` wins."""
    possible = (ending for ending in Ending if rules.interception or ending is not Ending.INTERCEPTED)
    return {ending for ending in possible if any(side in factions for side in rules.winners.of(ending))}
