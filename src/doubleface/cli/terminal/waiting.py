"""A sign of life while the rules and the bots are compiled or loaded."""

from rich.console import Console
from rich.status import Status

from doubleface.text.catalogue import Language, word


def preparing(language: Language) -> Status:
    """It shows only on a terminal, and leaves nothing behind."""
    return Console(stderr=True).status(word(language, "terminal.preparing"))
