"""From the options to the setups that they ask for."""

import os
import sys
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from doubleface.lab.setup import Setup, is_compiled
from doubleface.text.catalogue import Language, word
from doubleface.values.errors import DoubleFaceError, RulesetError
from doubleface.values.ruleset import PRESETS, Ruleset
from doubleface.values.ruleset_file import load_ruleset

# Values that are sound, but not together or not at that table. A comparison goes on without such a setup.
_UNSUITED = ("ruleset_second_spy", "ruleset_security", "ruleset_absent_winner")
_ANSWERS = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}


def named_setups(
    players: list[str],
    rules: list[str],
    spies: list[str] | None,
    leaks: list[str] | None,
    undercover: list[str] | None,
    bots: str,
    language: Language,
) -> list[tuple[str, Setup]]:
    """Every combination, checked, each with its ruleset's name."""
    bot_names = [_bot_name(name) for name in _parts(bots)]
    if not all(map(is_compiled, bot_names)):
        sys.path.append(str(Path.cwd()))  # where people keep their own bots
    sources = [source for option in rules for source in _ruleset_sources(option)]
    combinations = product(
        dict.fromkeys(sources),
        _numbers(spies, "--spies"),
        _numbers(leaks, "--leaks"),
        _answers(undercover, "--undercover"),
        _numbers(players, "--players"),
    )
    setups, skipped = [], []
    for source, spy_count, leak_count, has_undercover, player_count in combinations:
        counts = {"spies": spy_count, "leaks": leak_count, "undercover": has_undercover}
        name, ruleset = _named_ruleset(source, counts, language)
        assert player_count is not None
        setup = Setup(player_count, ruleset, bot_names)
        try:
            _ = setup.ruleset, setup.seats  # reading them checks them
        except RulesetError as error:
            if error.code not in _UNSUITED:
                raise
            skipped.append(error)
        else:
            setups.append((name, setup))
    if skipped and not setups:
        raise skipped[0]
    for reason in dict.fromkeys(error.worded(language) for error in skipped):
        print(word(language, "lab.skipped", reason=reason), file=sys.stderr)
    return setups


def _bot_name(typed: str) -> str:
    """A dotted name or a file's name can only mean someone's own bot."""
    if "." in typed and ":" not in typed:
        raise DoubleFaceError("bot_name_wanted", name=typed)
    return typed


def _named_ruleset(source: str, counts: dict[str, int | None], language: Language) -> tuple[str, Ruleset]:
    ruleset = load_ruleset(source)
    names = [word(language, f"preset.{source.lower()}") if source.lower() in PRESETS else source]
    changes = {key: count for key, count in counts.items() if count not in (None, getattr(ruleset, key))}
    names += [word(language, f"lab.{key}", count=count) for key, count in changes.items()]
    return word(language, "lab.comma").join(names), replace(ruleset, **changes)


def _numbers(values: list[str] | None, option: str) -> list[int] | list[None]:
    if not values:
        return [None]
    try:
        return list(dict.fromkeys(int(part) for value in values for part in _parts(value)))
    except ValueError:
        raise DoubleFaceError("numbers_wanted", option=option, given=",".join(values)[:100]) from None


def _answers(values: list[str] | None, option: str) -> list[bool] | list[None]:
    if not values:
        return [None]
    try:
        return list(dict.fromkeys(_ANSWERS[part.lower()] for value in values for part in _parts(value)))
    except KeyError:
        raise DoubleFaceError("yes_or_no_wanted", option=option, given=",".join(values)[:100]) from None


def _parts(value: str) -> list[str]:
    return [part.strip() for part in value.split(",")]


def _ruleset_sources(option: str) -> list[str]:
    """Commas separate presets and files, unless the whole option is a file's name."""
    is_file = os.path.isfile(option)  # noqa: PTH113 (Path.is_file raises on a name that is too long)
    return [option] if is_file else _parts(option)
