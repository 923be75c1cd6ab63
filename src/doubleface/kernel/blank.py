"""A ruleset as the kernel reads it."""

from functools import lru_cache

import numpy as np

from doubleface.kernel.layout import ENDINGS, GAME, NONE, ROLES
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.ruleset import Ruleset


@lru_cache(maxsize=256)
def blank_game(ruleset: Ruleset, players: int) -> bytes:
    """A `GAME` record before anything is dealt. Copy it, set its chance, and call `start_game`."""
    ruleset.check(players)
    games = np.zeros(1, GAME)
    game = games[0]
    game["table"]["ending"] = NONE
    game["secrets"]["seat"] = np.arange(MAX_PLAYERS)
    rules = game["table"]["rules"]
    rules["players"] = players
    rules["cards_each"] = cards_each = ruleset.cards_each_for(players)
    rules["phases"] = ruleset.phases_for(players)
    rules["spies"], rules["leaks"] = ruleset.spies_for(players), ruleset.leaks_for(players)
    rules["undercover"], rules["interception"] = ruleset.undercover_for(players), ruleset.interception
    rules["row_of"][: players * cards_each] = np.arange(players).repeat(cards_each)
    for code, ending in enumerate(ENDINGS):
        winners = set(ruleset.winners.of(ending)) & ruleset.first_roles_for(players).keys()
        rules["winning_factions"][code] = sum(1 << ROLES.index(faction) for faction in winners)
    return games.tobytes()
