"""Read a user's file, within a size limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from doubleface.rules.errors import DoubleFaceError


@contextmanager
def opened(path: str | PathLike[str], error: type[DoubleFaceError]) -> Iterator[BinaryIO]:
    try:
        with Path(path).open("rb") as file:
            yield file
    except OSError as failure:
        raise error("file_unreadable", path=str(path), reason=str(failure.strerror)) from None


def read_limited(path: str | PathLike[str], limit: int, error: type[DoubleFaceError]) -> bytes:
    """At most one byte past `limit`, which is enough for `decode_limited` to refuse the file."""
    with opened(path, error) as file:
        return file.read(limit + 1)


def decode_limited(data: bytes, limit: int, error: type[DoubleFaceError]) -> str:
    if len(data) > limit:
        raise error("file_too_large", limit=limit // 1024)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise error("file_not_utf8") from None
