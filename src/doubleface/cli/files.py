"""The files that commands read and write."""

from pathlib import Path
from typing import Annotated

import typer

from doubleface.values.files import writing

# `readable=False` leaves that check to us, since Typer would word its refusal in English only.
RecordFile = Annotated[Path, typer.Argument(readable=False, help="A downloaded record, or an export.")]
GameNumber = Annotated[int, typer.Option("--game", min=1, max=10**12, help="Which game of an export.")]


def check_writable(path: Path) -> None:
    """Fail before a game or a long run, rather than after it. The file is left as it was."""
    with writing(path):
        is_new = not path.exists() and not path.is_symlink()
        if not path.is_fifo():  # closing a pipe would tell its reader that nothing more comes
            path.open("ab").close()
        if is_new:
            path.unlink()
