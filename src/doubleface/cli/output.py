"""The files that commands write."""

from pathlib import Path

from doubleface.values.files import writing


def check_writable(path: Path) -> None:
    """Before a game or a long run, and leaving the file as it was."""
    with writing(path):
        is_new = not path.exists() and not path.is_symlink()
        if not path.is_fifo():  # its reader would take the closing for the end
            path.open("ab").close()
        if is_new:
            path.unlink()
