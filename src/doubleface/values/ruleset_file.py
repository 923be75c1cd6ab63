"""Rulesets in TOML files."""

import os
import re
import tomllib
import unicodedata
from os import PathLike

from doubleface.values.errors import RulesetError
from doubleface.values.files import check_size, opened, shortened
from doubleface.values.ruleset import PRESETS, Ruleset, resolve_ruleset, ruleset_from

MAX_RULESET_BYTES = 64 * 1024
# Comments and spaces apart. Every key written out takes under 400, and tomllib's time and memory grow with
# the square of a dotted key's length.
MAX_RULESET_CHARACTERS = 2000

# No key or value holds a `#`, so one always begins a comment.
_COMMENT = re.compile(r"#.*")
_LINE_END = re.compile(r"\r\n?")
# tomllib gives the cause and the place only inside its English message.
_LINE = re.compile(r"\(at line (\d+), column \d+\)\Z")
_REPEATS = ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate")


def load_ruleset(source: str | PathLike[str]) -> Ruleset:
    """The preset named `source`, or else the ruleset in that TOML file."""
    if isinstance(source, str):
        # `Path.is_file` raises for a name that is too long.
        is_bare_name = source.isidentifier() and not os.path.isfile(source)  # noqa: PTH113
        if source.lower() in PRESETS or is_bare_name:
            return resolve_ruleset(source)
    with opened(source, RulesetError) as file:
        return parse_ruleset(file.read(MAX_RULESET_BYTES + 1))


def parse_ruleset(data: bytes) -> Ruleset:
    check_size(len(data), MAX_RULESET_BYTES, RulesetError)
    try:
        settings = _settings_in(data.decode("utf-8-sig"))
        values = tomllib.loads(settings)
    except UnicodeDecodeError:
        raise RulesetError("file_not_utf8") from None
    except RecursionError:
        raise RulesetError("ruleset_nested") from None
    except tomllib.TOMLDecodeError as error:
        raise _refusal(str(error), settings.rstrip().split("\n")) from None
    if not values:
        raise RulesetError("ruleset_empty")
    if isinstance(winners := values.get("winners"), dict):
        values["winners"] = {end: [won] if isinstance(won, str) else won for end, won in winners.items()}
    return ruleset_from(values)


def _settings_in(text: str) -> str:
    """Every key and value is a lower-case word, so neither letter case nor full-width typing matters."""
    # One character at a time: normalizing a run of accents takes the square of its length.
    plain = text.translate({ord(each): unicodedata.normalize("NFKC", each) for each in set(text)})
    settings = _COMMENT.sub("", _LINE_END.sub("\n", plain)).lower()
    if len(settings) - sum(map(settings.count, " \t\n")) > MAX_RULESET_CHARACTERS:
        raise RulesetError("ruleset_too_long", most=MAX_RULESET_CHARACTERS)
    return settings


def _refusal(message: str, lines: list[str]) -> RulesetError:
    line = min(int(found[1]), len(lines)) if (found := _LINE.search(message)) else len(lines)
    code = "ruleset_repeated" if message.startswith(_REPEATS) else "ruleset_not_toml"
    return RulesetError(code, line=line, text=shortened(lines[line - 1].strip()))
