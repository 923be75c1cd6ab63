"""The rules in force, in words. The browser words them alike, and a test compares the two."""

from collections.abc import Collection

from rich.console import Console
from rich.markdown import Markdown

from doubleface.text.catalogue import Language, catalogue, word
from doubleface.values.cards import BEST_TABLE_SIZE, Faction
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import PRESETS, Ruleset

_STANDARD = PRESETS["standard"]


def rules_markdown(language: Language, rules: Ruleset = _STANDARD, players: int = BEST_TABLE_SIZE) -> str:
    values, standard = _values(language, rules, players), _values(language, _STANDARD, players)
    is_changed = values != standard
    notes = ["credit", "note"]
    if is_changed:
        notes.append("changed.note")
    if any(isinstance(setting, tuple) for setting in (rules.spies, rules.leaks, rules.undercover)):
        notes.append("by_size.note")
    lines = [f"# {word(language, 'rules.title')}"]
    for note in notes:
        lines += ["", word(language, f"rules.{note}", players=players)]
    for key, message in catalogue(language).items():
        match key.split("."):
            case ["rules", "variants", *_] if is_changed:
                pass
            case ["rules", _, "title"]:
                lines += ["", f"## {message}", ""]
            case ["rules", _, number, *tags] if number.isdigit():  # the one tag in a key is `ruling`
                text = word(language, key_at_table(key, rules, players), variant=0, **values)
                if text != word(language, key, variant=0, **standard):
                    tags = ["changed"]
                marks = "".join(f"**[{word(language, f'rules.{tag}')}]** " for tag in tags)
                if text:
                    lines.append(f"- {marks}{text}")
    return "\n".join(lines) + "\n"


def print_rules(console: Console, language: Language, rules: Ruleset, players: int) -> None:
    console.print(Markdown(rules_markdown(language, rules, players)))


def key_at_table(key: str, rules: Ruleset, players: int) -> str:
    """A message that names the Undercover has a twin for tables without one. An empty twin drops the line."""
    twin = f"no_undercover.{key}"
    return twin if not rules.undercover_for(players) and twin in catalogue("en") else key


def goals_of(language: Language, factions: Collection[Faction], rules: Ruleset, players: int) -> str:
    """Every way for these factions to win, as one phrase."""
    won, goals = rules.endings_won(factions, players), []
    can_intercept = Ending.INTERCEPTED in rules.winners_for(players)
    if Ending.DELETED in won:
        goals.append("deleted.only" if len(won) == 1 else "deleted")
    if Ending.LEAKED in won:
        loses_to_interception = can_intercept and Ending.INTERCEPTED not in won
        goals.append("leaked.only" if loses_to_interception else "leaked")
    elif Ending.INTERCEPTED in won:
        goals.append("intercepted")
    if delays := [ending for ending in (Ending.TIMEOUT, Ending.STALLED) if ending in won]:
        goals.append(".".join(delays))
    return word(language, "goal.or").join(word(language, f"goal.{goal}") for goal in goals or ["none"])


def _values(language: Language, rules: Ruleset, players: int) -> dict[str, str]:
    """The values for the placeholders in the rules' text."""
    won_by = rules.winners_for(players)

    def winners(ending: Ending) -> str:
        names = (word(language, f"faction.{side}") for side in Faction if side in won_by.get(ending, ()))
        return word(language, "faction.and").join(names)

    def by_players(three: int, four: int, five: int, six: int) -> str:
        return word(language, "rules.by_players", three=three, four=four, five=five, six=six)

    interception = "rules.interception.on" if Ending.INTERCEPTED in won_by else "rules.interception.off"
    return {
        **{side.value: goals_of(language, [side], rules, players) for side in Faction},
        **{ending.value: winners(ending) for ending in Ending if ending is not Ending.INTERCEPTED},
        "interception": word(language, interception, intercepted=winners(Ending.INTERCEPTED)),
        "spies": word(language, "rules.spies", count=rules.spies_for(players)),
        "leaks": word(language, "rules.leaks", count=rules.leaks_for(players)),
        "phases": by_players(*rules.phases),
        "cards_each": by_players(*rules.cards_each),
    }
