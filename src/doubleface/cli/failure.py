"""How a refusal is printed."""

from pathlib import Path
from traceback import FrameSummary, TracebackException

import typer

from doubleface.cli.language import default_language, printable
from doubleface.values.errors import DoubleFaceError

_PACKAGE = Path(__file__).parents[1]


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
