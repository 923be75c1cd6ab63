"""The terminal's language, and keeping other people's text from steering the terminal."""

import locale
import os
import unicodedata
from enum import StrEnum
from typing import Annotated

import typer

from doubleface.text.catalogue import Language


class LanguageChoice(StrEnum):
    EN = "en"
    JA = "ja"


LanguageOption = Annotated[
    LanguageChoice | None,
    typer.Option("--lang", case_sensitive=False, help="The language.  [default: the system's]"),
]


def default_language() -> Language:
    settings = (os.environ.get(name) for name in ("DOUBLEFACE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls its locale "Japanese_Japan".
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "ja" if setting.lower().startswith("ja") else "en"


def use_language(choice: LanguageChoice | None) -> Language:
    """The chosen language, which error messages then follow too."""
    if choice is not None:
        os.environ["DOUBLEFACE_LANG"] = choice.value
    return default_language()


def printable(text: str) -> str:
    """`text` without the control characters that start escape sequences or reorder a line."""
    return "".join("�" if _steers(character) else character for character in text)


def _steers(character: str) -> bool:
    overrides = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return (
        unicodedata.category(character) in ("Cc", "Cs") or unicodedata.bidirectional(character) in overrides
    )
