"""What every command prints alike: other people's text, refusals, and a sign of life."""

import unicodedata
from contextlib import AbstractContextManager
from pathlib import Path
from traceback import FrameSummary, TracebackException

import typer

from doubleface.cli.language import default_language
from doubleface.text.catalogue import Language, word
from doubleface.values.errors import DoubleFaceError

_PACKAGE = Path(__file__).parents[1]


def printable(text: str) -> str:
    """`text` without the control characters that start escape sequences or reorder a line."""
    return "".join("�" if _controls_terminal(character) else character for character in text)


def _controls_terminal(character: str) -> bool:
    overrides = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return (
        unicodedata.category(character) in ("Cc", "Cs") or unicodedata.bidirectional(character) in overrides
    )


def print_failure(error: DoubleFaceError) -> None:
    """A failure of someone's own bot comes with its traceback, from the first frame that is theirs."""
    if error.__cause__ is not None:
        cause = TracebackException.from_exception(error.__cause__)
        while cause.stack and _is_loader(cause.stack[0]):
            del cause.stack[0]
        for line in "".join(cause.format()).splitlines():
            typer.echo(printable(line), err=True)
    typer.echo(printable(error.worded(default_language())), err=True)


def _is_loader(frame: FrameSummary) -> bool:
    path = Path(frame.filename)
    return path.is_relative_to(_PACKAGE) or path.name == "pkgutil.py" or "importlib" in frame.filename


def preparing(language: Language) -> AbstractContextManager[object]:
    """A spinner while the rules and the bots are compiled or loaded. It shows only on a terminal."""
    from rich.console import Console

    return Console(stderr=True).status(word(language, "terminal.preparing"))
