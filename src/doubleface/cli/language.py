"""The terminal's language."""

import locale
import os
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
