"""A ruleset is data: the values that the published rules leave open."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import TypeVar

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
    ROLE_CARDS_EACH,
    SECURITY_IN_BOX,
    SPIES_IN_BOX,
    Faction,
    Role,
)
from doubleface.values.errors import RulesetError
from doubleface.values.files import Misfit, misfit_in
from doubleface.values.outcome import Ending

MIN_PLAYERS_FOR_TWO_SPIES = 4
# A larger number is refused without being quoted: Python cannot print one of thousands of digits.
_LARGEST_NUMBER = 10**6

Value = TypeVar("Value")
Count = TypeVar("Count", int, bool)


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


def _always_written(default: Value) -> Value:
    """A default that `omit_defaults` does not omit, since it comes from a factory."""
    return msgspec.field(default_factory=lambda: default)


class Ruleset(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True, omit_defaults=True):
    """The defaults are the `standard` preset. Four values are for 3, 4, 5 and 6 players; one is for all."""

    spies: int | tuple[int, int, int, int] = _always_written(1)
    leaks: int | tuple[int, int, int, int] = _always_written(1)
    interception: bool = _always_written(True)
    phases: tuple[int, int, int, int] = _always_written((4, 3, 2, 2))
    cards_each: tuple[int, int, int, int] = _always_written((5, 4, 3, 3))
    winners: Winners = _always_written(Winners())
    # Left out of JSON while it is true, because 0.1.0 refuses a ruleset that has this key.
    undercover: bool | tuple[bool, bool, bool, bool] = True

    def spies_for(self, players: int) -> int:
        return _at_table(self.spies, players)

    def leaks_for(self, players: int) -> int:
        return _at_table(self.leaks, players)

    def undercover_for(self, players: int) -> bool:
        return _at_table(self.undercover, players)

    def phases_for(self, players: int) -> int:
        return _at_table(self.phases, players)

    def cards_each_for(self, players: int) -> int:
        return _at_table(self.cards_each, players)

    def first_roles_for(self, players: int) -> dict[Role, int]:
        """How many seats are dealt each first role card. A role that is not in play is left out."""
        special = {Role.SPY: self.spies_for(players)}
        if self.undercover_for(players):
            special[Role.UNDERCOVER] = 1
        return {Role.SECURITY: players - sum(special.values()), **special}

    def winners_for(self, players: int) -> dict[Ending, tuple[Faction, ...]]:
        """Each ending that can happen at that table, with those of its winning factions that are in play."""
        in_play = self.first_roles_for(players)
        can_intercept = self.interception and Role.UNDERCOVER in in_play
        return {
            ending: tuple(faction for faction in self.winners.of(ending) if faction in in_play)
            for ending in Ending
            if can_intercept or ending is not Ending.INTERCEPTED
        }

    def endings_won(self, factions: Collection[Faction], players: int) -> set[Ending]:
        """The endings that can happen at that table, and that one of `factions` wins."""
        winners = self.winners_for(players)
        return {ending for ending in winners if any(side in factions for side in winners[ending])}

    def check(self, players: int | None = None) -> None:
        """Raise `RulesetError` if a value cannot be played, or does not suit a table of `players`."""
        for key, table_size in product(("spies", "leaks", "phases", "cards_each"), PLAYER_COUNTS):
            if abs(_at_table(getattr(self, key), table_size)) > _LARGEST_NUMBER:
                raise _wrong_value(key)
        for variant, ending in enumerate(Ending):
            if not self.winners.of(ending):
                raise RulesetError("ruleset_no_winner", variant=variant, ending=ending.value)
        for table_size in PLAYER_COUNTS:
            self._check_setup(table_size)
        if players is not None:
            if problem := self.problem_at(players):
                raise problem
        elif not self.table_sizes():
            # At this size the cards always suffice, so its problem is the one to mend first.
            self.check(MIN_PLAYERS_FOR_TWO_SPIES)

    def problem_at(self, players: int) -> RulesetError | None:
        """Why a table of `players` cannot play this ruleset, which may well suit other tables."""
        if players not in PLAYER_COUNTS:
            return RulesetError("player_count", players=players, least=MIN_PLAYERS, most=MAX_PLAYERS)
        if self.spies_for(players) > 1 and players < MIN_PLAYERS_FOR_TWO_SPIES:
            return RulesetError("ruleset_second_spy", least=MIN_PLAYERS_FOR_TWO_SPIES)
        needed = self.first_roles_for(players)[Role.SECURITY] + (ROLE_CARDS_EACH - 1) * players
        if needed > SECURITY_IN_BOX:
            return RulesetError("ruleset_security", players=players, needed=needed, most=SECURITY_IN_BOX)
        for ending, factions in self.winners_for(players).items():
            if not factions:
                return RulesetError("ruleset_absent_winner", variant=list(Ending).index(ending))
        return None

    def table_sizes(self) -> tuple[int, ...]:
        """The numbers of players that it suits."""
        return tuple(players for players in PLAYER_COUNTS if self.problem_at(players) is None)

    def _check_setup(self, players: int) -> None:
        spies, leaks = self.spies_for(players), self.leaks_for(players)
        if not 1 <= spies <= SPIES_IN_BOX:
            raise RulesetError("ruleset_spies", spies=spies)
        if not 1 <= leaks <= LEAKS_IN_BOX:
            raise RulesetError("ruleset_leaks", leaks=leaks)
        phases, cards_each = self.phases_for(players), self.cards_each_for(players)
        empties = players * cards_each - DELETES - leaks
        setup = {"players": players, "phases": phases, "cards_each": cards_each}
        if empties < 0:
            raise RulesetError("ruleset_too_few_cards", **setup, needed=DELETES + leaks)
        if empties > EMPTIES_IN_BOX:
            raise RulesetError("ruleset_too_many_cards", **setup, needed=empties, most=EMPTIES_IN_BOX)
        if phases * players < DELETES:
            raise RulesetError("ruleset_too_few_phases", **setup)
        if phases > cards_each:
            raise RulesetError("ruleset_too_many_phases", **setup)


def _at_table(setting: Count | Sequence[Count], players: int) -> Count:
    return setting[players - MIN_PLAYERS] if isinstance(setting, Sequence) else setting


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
    winners = Winners(*(tuple(dict.fromkeys(won)) for won in astuple(ruleset.winners)))
    # Four equal values become one, so that rulesets which mean the same are equal.
    settings = {key: getattr(ruleset, key) for key in ("spies", "leaks", "undercover")}
    alike = {
        key: each[0] for key, each in settings.items() if isinstance(each, tuple) and len(set(each)) == 1
    }
    return replace(ruleset, winners=winners, **alike)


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
