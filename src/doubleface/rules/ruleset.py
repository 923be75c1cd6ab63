"""A ruleset is data: the values that the published rules leave open."""

import msgspec
from msgspec import Struct

from doubleface.rules.cards import (
    DELETES,
    EMPTIES_IN_BOX,
    LEAKS_IN_BOX,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PLAYER_COUNTS,
    SPIES_IN_BOX,
    Faction,
)
from doubleface.rules.errors import RulesetError
from doubleface.rules.outcome import Ending

MIN_PLAYERS_FOR_TWO_SPIES = 4


class Winners(Struct, frozen=True, forbid_unknown_fields=True):
    """The factions that win each ending."""

    deleted: tuple[Faction, ...] = (Faction.SECURITY,)
    leaked: tuple[Faction, ...] = (Faction.SPY,)
    intercepted: tuple[Faction, ...] = (Faction.UNDERCOVER,)
    timeout: tuple[Faction, ...] = (Faction.SPY,)
    stalled: tuple[Faction, ...] = (Faction.SPY,)

    def of(self, ending: Ending) -> tuple[Faction, ...]:
        factions: tuple[Faction, ...] = getattr(self, ending)
        return factions


class Ruleset(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """The defaults are the `standard` preset. `phases` and `cards_each` are for 3, 4, 5 and 6 players."""

    spies: int = 1
    leaks: int = 1
    interception: bool = True
    phases: tuple[int, int, int, int] = (4, 3, 2, 2)
    cards_each: tuple[int, int, int, int] = (5, 4, 3, 3)
    winners: Winners = Winners()

    def phases_for(self, players: int) -> int:
        return self.phases[players - MIN_PLAYERS]

    def cards_each_for(self, players: int) -> int:
        return self.cards_each[players - MIN_PLAYERS]

    def check(self, players: int | None = None) -> None:
        """Raise `RulesetError` if a value cannot be played, or does not suit a table of `players`."""
        if not 1 <= self.spies <= SPIES_IN_BOX:
            raise RulesetError("ruleset_spies", spies=self.spies)
        if not 1 <= self.leaks <= LEAKS_IN_BOX:
            raise RulesetError("ruleset_leaks", leaks=self.leaks)
        for ending in Ending:
            if not self.winners.of(ending):
                raise RulesetError("ruleset_no_winner", ending=ending.value)
        for table_size in PLAYER_COUNTS:
            self._check_setup(table_size)
        if players is None:
            return
        if players not in PLAYER_COUNTS:
            raise RulesetError("player_count", players=players, least=MIN_PLAYERS, most=MAX_PLAYERS)
        if self.spies > 1 and players < MIN_PLAYERS_FOR_TWO_SPIES:
            raise RulesetError("ruleset_second_spy", least=MIN_PLAYERS_FOR_TWO_SPIES)

    def _check_setup(self, players: int) -> None:
        phases, cards_each = self.phases_for(players), self.cards_each_for(players)
        empties = players * cards_each - DELETES - self.leaks
        setup = {"players": players, "phases": phases, "cards_each": cards_each}
        if empties < 0:
            raise RulesetError("ruleset_too_few_cards", **setup, needed=DELETES + self.leaks)
        if empties > EMPTIES_IN_BOX:
            raise RulesetError("ruleset_too_many_cards", **setup, needed=empties, most=EMPTIES_IN_BOX)
        if phases * players < DELETES:
            raise RulesetError("ruleset_too_few_phases", **setup)
        if phases > cards_each:
            raise RulesetError("ruleset_too_many_phases", **setup)


PRESETS = {
    "standard": Ruleset(),
    "clock": Ruleset(
        interception=False, winners=Winners(timeout=(Faction.UNDERCOVER,), stalled=(Faction.UNDERCOVER,))
    ),
}


def ruleset_from(values: object) -> Ruleset:
    """A checked ruleset from plain values, such as parsed TOML."""
    try:
        ruleset = msgspec.convert(values, Ruleset)
    except msgspec.ValidationError as error:
        raise RulesetError("ruleset_invalid", reason=str(error)) from None
    ruleset.check()
    return ruleset


def resolve_ruleset(rules: str | Ruleset) -> Ruleset:
    """The preset of that name, or the ruleset with its types and values checked."""
    if isinstance(rules, Ruleset):
        return ruleset_from(msgspec.to_builtins(rules))
    if not isinstance(rules, str) or rules.lower() not in PRESETS:
        raise RulesetError("ruleset_unknown", name=repr(rules), presets=", ".join(PRESETS))
    return PRESETS[rules.lower()]
