"""A ruleset is data: the values that the published rules leave open."""

from collections.abc import Collection

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from doubleface.values.cards import (
    DELETES,
    EMPTIES_IN_BOX,
    LEAKS_IN_BOX,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PLAYER_COUNTS,
    SPIES_IN_BOX,
    Faction,
)
from doubleface.values.errors import RulesetError
from doubleface.values.files import Misfit, misfit_in
from doubleface.values.outcome import Ending

MIN_PLAYERS_FOR_TWO_SPIES = 4
# A larger number is refused without being quoted: Python cannot print one of thousands of digits.
_LARGEST_NUMBER = 10**6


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

    def endings_won(self, factions: Collection[Faction]) -> set[Ending]:
        """The endings that can happen, and that one of `factions` wins."""
        possible = (ending for ending in Ending if self.interception or ending is not Ending.INTERCEPTED)
        return {ending for ending in possible if any(side in factions for side in self.winners.of(ending))}

    def check(self, players: int | None = None) -> None:
        """Raise `RulesetError` if a value cannot be played, or does not suit a table of `players`."""
        for key in ("spies", "leaks", "phases", "cards_each"):
            value = getattr(self, key)
            if any(abs(each) > _LARGEST_NUMBER for each in ([value] if isinstance(value, int) else value)):
                raise _wrong_value(key)
        if not 1 <= self.spies <= SPIES_IN_BOX:
            raise RulesetError("ruleset_spies", spies=self.spies)
        if not 1 <= self.leaks <= LEAKS_IN_BOX:
            raise RulesetError("ruleset_leaks", leaks=self.leaks)
        for variant, ending in enumerate(Ending):
            if not self.winners.of(ending):
                raise RulesetError("ruleset_no_winner", variant=variant, ending=ending.value)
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
        raise _refusal(misfit_in(error)) from None
    ruleset.check()
    # Rulesets are cached, and stored again with each change of a room, so none may be long.
    return replace(ruleset, winners=Winners(*(tuple(dict.fromkeys(won)) for won in astuple(ruleset.winners))))


def resolve_ruleset(rules: str | Ruleset) -> Ruleset:
    """The preset of that name, or the ruleset with its types and values checked."""
    if isinstance(rules, Ruleset):
        return ruleset_from(msgspec.to_builtins(rules))
    if not isinstance(rules, str) or rules.lower() not in PRESETS:
        raise RulesetError("ruleset_unknown", name=repr(rules), presets=", ".join(PRESETS))
    return PRESETS[rules.lower()]


def _refusal(misfit: Misfit) -> RulesetError:
    ending = misfit.place.removeprefix("winners.").partition("[")[0]
    is_in_winners = misfit.place.startswith("winners.")
    if misfit.is_unknown_key and is_in_winners:
        return RulesetError("ruleset_unknown_ending", key=ending, keys=", ".join(Ending))
    if misfit.is_unknown_key or misfit.field not in Ruleset.__struct_fields__:
        return RulesetError(
            "ruleset_unknown_key", key=misfit.place, keys=", ".join(Ruleset.__struct_fields__)
        )
    if is_in_winners:
        return RulesetError("ruleset_faction", variant=list(Ending).index(Ending(ending)))
    return _wrong_value(misfit.field)


def _wrong_value(key: str) -> RulesetError:
    return RulesetError("ruleset_invalid", variant=Ruleset.__struct_fields__.index(key))
