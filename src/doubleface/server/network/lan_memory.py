"""Remembers that the server was opened to the LAN, so that phones get back in after a restart.

The memory lasts only while friends are playing: next week, in a café, the server is on loopback again.
"""

import time
from contextlib import suppress
from pathlib import Path

_GOOD_FOR_SECONDS = 30 * 60


class LanMemory:
    """A file beside the database, whose age counts. Without a file to put it by, nothing is remembered."""

    def __init__(self, database: Path | None) -> None:
        self._path = database and database.with_name(f"{database.name}.lan")

    def is_fresh(self) -> bool:
        if self._path is not None:
            with suppress(OSError):
                # Either way, or a clock that was set back would open the server.
                return abs(time.time() - self._path.stat().st_mtime) < _GOOD_FOR_SECONDS
        return False

    def renew(self) -> None:
        if self._path is not None:
            with suppress(OSError):
                self._path.touch(0o600)

    def forget(self) -> None:
        if self._path is not None:
            with suppress(OSError):
                self._path.unlink()
