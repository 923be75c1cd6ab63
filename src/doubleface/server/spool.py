"""Uploads and answers that wait, for their turn or for a slow phone, do not wait in memory."""

import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile

from doubleface.server.monitoring import log
from doubleface.values.errors import DoubleFaceError

PIECE_BYTES = 64 * 1024  # a game with a few hundred remarks fits, and so needs no disk


class Spool:
    """Bytes in a temporary file, once they are more than one piece. Its methods wait for the disk."""

    def __init__(self) -> None:
        self.size = 0
        self._file = SpooledTemporaryFile(PIECE_BYTES)  # noqa: SIM115
        self._lock = threading.Lock()
        # An answer has many readers, so it is closed when the last of them lets go of it.
        self.close = weakref.finalize(self, self._file.close)

    def write(self, data: bytes) -> None:
        with self._lock, _refusing_without_disk():
            self._file.write(data)
            self._file.flush()
            self.size += len(data)

    def read(self, start: int = 0, size: int = -1) -> bytes:
        with self._lock, _refusing_without_disk():
            self._file.seek(start)
            return self._file.read(size)

    def pieces(self) -> Iterator[bytes]:
        return (self.read(start, PIECE_BYTES) for start in range(0, self.size, PIECE_BYTES))


@contextmanager
def _refusing_without_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        log.error("temporary file failed", extra={"reason": str(error)})
        raise DoubleFaceError("server_full") from None
