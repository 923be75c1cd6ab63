"""Reading a typed line."""

import sys
from contextlib import suppress
from io import TextIOWrapper


def read_line(prompt: str) -> str:
    if sys.stdin.isatty():
        # It gives `input` arrow keys, and a Backspace that takes a whole Japanese character.
        with suppress(ImportError):
            import readline  # noqa: F401
    if isinstance(sys.stdin, TextIOWrapper) and sys.stdin.errors != "replace":
        sys.stdin.reconfigure(errors="replace")
    return input(prompt).strip()
