"""The arguments of the commands that open a record."""

from pathlib import Path
from typing import Annotated

import typer

# Typer would refuse an unreadable file in English.
RecordFile = Annotated[Path, typer.Argument(readable=False, help="A downloaded record, or an export.")]
GameNumber = Annotated[int, typer.Option("--game", min=1, max=10**12, help="Which game of an export.")]
