"""Look messages up by key and fill in their `{placeholders}`.

Each language is a folder of JSON files with flat keys. A message is a string, a table of plural forms
(`zero`, `one`, `other`) chosen by the `count` value, or a list of such messages chosen by `variant`.
A missing plural form falls back to `other`.
"""

import json
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias, get_args

Language: TypeAlias = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
LOCALES = Path(__file__).with_name("locales")

_PLURAL_FORMS: dict[object, str] = {0: "zero", 1: "one"}

Phrase: TypeAlias = str | dict[str, str]
Message: TypeAlias = Phrase | list[Phrase]


@cache
def catalogue(language: Language) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for path in sorted((LOCALES / language).glob("*.json")):
        messages |= json.loads(path.read_bytes())
    return messages


def word(language: Language, key: str, /, *, variant: int = 0, **values: object) -> str:
    message = catalogue(language)[key]
    if isinstance(message, list):
        message = message[variant % len(message)]
    if isinstance(message, dict):
        message = message.get(_PLURAL_FORMS.get(values["count"], "other"), message["other"])
    return message.format_map(values)
