"""Rulesets in TOML files."""

import tomllib
import unicodedata
from os import PathLike
from pathlib import Path

from doubleface.rules.errors import RulesetError
from doubleface.rules.files import decode_limited, read_limited
from doubleface.rules.ruleset import PRESETS, Ruleset, resolve_ruleset, ruleset_from

MAX_RULESET_BYTES = 64 * 1024


def load_ruleset(source: str | PathLike[str]) -> Ruleset:
    """The preset named `source`, or else the ruleset in that TOML file."""
    if isinstance(source, str):
        is_bare_name = source.isidentifier() and not Path(source).is_file()
        if source.lower() in PRESETS or is_bare_name:
            return resolve_ruleset(source)
    return parse_ruleset(read_limited(source, MAX_RULESET_BYTES, RulesetError))


def parse_ruleset(data: bytes) -> Ruleset:
    text = decode_limited(data, MAX_RULESET_BYTES, RulesetError)
    try:
        # Every key and value is a lower-case word, so neither letter case nor full-width typing matters.
        values = tomllib.loads(unicodedata.normalize("NFKC", text).lower())
    except (ValueError, RecursionError) as error:
        raise RulesetError("ruleset_not_toml", reason=str(error)) from None
    if not values:
        raise RulesetError("ruleset_empty")
    if isinstance(winners := values.get("winners"), dict):
        values["winners"] = {end: [won] if isinstance(won, str) else won for end, won in winners.items()}
    return ruleset_from(values)
