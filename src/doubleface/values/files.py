"""What the readers of users' files share: opening one, its size, and saying where it is wrong."""

import errno
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from doubleface.values.errors import DoubleFaceError

# In the order of the variants of `error.file_unreadable` and `file_unwritable`; the last is for the rest.
_CAUSES = (FileNotFoundError, IsADirectoryError, PermissionError)
_LONGEST_QUOTE = 60
# msgspec gives the place only inside its English message.
_MISFIT = re.compile(
    r"(?:Object (?:missing required|contains (?P<unknown>unknown)) field `(?P<key>.*?)`|.*?)"
    r"(?: - at `\$\.?(?P<path>[^`]*)`)?",
    re.DOTALL,
)


class Misfit(NamedTuple):
    """Where values did not fit their type. `place` reads like `moves[3].slot`, and `field` is its start."""

    place: str
    field: str
    is_unknown_key: bool


@contextmanager
def opened(path: str | PathLike[str], error: type[DoubleFaceError]) -> Iterator[BinaryIO]:
    with _refusing(error, "file_unreadable", path), Path(path).open("rb") as file:
        yield file


def writing(path: Path) -> AbstractContextManager[None]:
    return _refusing(DoubleFaceError, "file_unwritable", path)


@contextmanager
def _refusing(error: type[DoubleFaceError], code: str, path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as failure:
        cause = next((n for n, kind in enumerate(_CAUSES) if isinstance(failure, kind)), len(_CAUSES))
        symbol = errno.errorcode.get(failure.errno or 0, "?")
        raise error(code, variant=cause, path=str(path), symbol=symbol) from None


def check_size(size: int, limit: int, error: type[DoubleFaceError]) -> None:
    if size > limit:
        raise error("file_too_large", limit=limit // 1024)


def misfit_in(error: msgspec.ValidationError) -> Misfit:
    found = _MISFIT.fullmatch(str(error))
    assert found is not None
    place = ".".join(filter(None, (found["path"], found["key"])))
    return Misfit(shortened(place), re.split(r"[.\[]", place)[0], found["unknown"] is not None)


def shortened(text: str) -> str:
    """A piece of the user's file, short enough to quote."""
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
