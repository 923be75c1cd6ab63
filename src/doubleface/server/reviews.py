"""Analysing finished games for the replay page, away from the event loop and within bounds on memory."""

import asyncio
import gzip
import subprocess
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from typing import TypeVar

import msgspec

from doubleface.game.game import Game
from doubleface.game.record import GameRecord
from doubleface.kernel.jit import is_cached
from doubleface.server import limits
from doubleface.server.spool import Spool
from doubleface.server.worker import Worker
from doubleface.values.errors import DoubleFaceError

_REVIEWS_KEPT = 64
_ROLLOUTS = "doubleface.bots.win_chances"

Result = TypeVar("Result")


class Reviews:
    """A review comes as gzipped JSON. The whole table opens the same one at once, so it is made once."""

    def __init__(self) -> None:
        self.analysis = Worker("reviews")
        # For jobs of some milliseconds, which must not wait behind analyses of a second each.
        self.errands = Worker("errands")
        self._making: dict[str, asyncio.Task[Spool]] = {}
        self._kept: dict[str, Spool] = {}
        self._requests: Counter[str] = Counter()  # by address
        self._uploads: set[Spool] = set()
        self._one_piece = asyncio.Lock()

    def warm_up(self) -> None:
        self.analysis.run(_warm_up)

    @contextmanager
    def serving(self, address: str) -> Iterator[None]:
        """Around a whole request, since its buffers take memory however slowly it sends or reads."""
        if self._requests[address] >= limits.MAX_REPLAY_REQUESTS_AN_ADDRESS:
            raise DoubleFaceError("too_fast")
        self._requests += {address: 1}
        try:
            yield
        finally:
            self._requests -= {address: 1}

    @contextmanager
    def new_upload(self) -> Iterator[Spool]:
        upload = Spool()
        self._uploads.add(upload)
        try:
            yield upload
        finally:
            self._uploads.remove(upload)
            upload.close()

    async def add_to(self, upload: Spool, piece: bytes) -> None:
        """Only bytes that have arrived count, and a record of ordinary length always fits."""
        is_long = upload.size + len(piece) > limits.ORDINARY_RECORD_BYTES
        if is_long and sum(each.size for each in self._uploads) > limits.MAX_UPLOADED_BYTES:
            raise DoubleFaceError("server_full")
        await self.move_piece(lambda: upload.write(piece))

    async def move_piece(self, move: Callable[[], Result]) -> Result:
        """One at a time, or a hundred fast transfers would make each turn of the event loop long."""
        async with self._one_piece:
            return await asyncio.to_thread(move)

    def has(self, key: str) -> bool:
        return key in self._kept or key in self._making

    async def review(self, key: str, address: str, read_record: Callable[[], Awaitable[GameRecord]]) -> Spool:
        """The record is read only once its turn has come. A refusal is not kept."""
        if key in self._kept:
            return self._kept[key]
        if key not in self._making:
            self._making[key] = asyncio.create_task(self._make(key, address, read_record))
        return await asyncio.shield(self._making[key])

    def close(self) -> None:
        for task in self._making.values():
            task.cancel()
        self.analysis.close()
        self.errands.close()

    async def _make(self, key: str, address: str, read_record: Callable[[], Awaitable[GameRecord]]) -> Spool:
        try:
            async with self.analysis.turn(address):
                self._kept[key] = review = await self.analysis.run(_review, await read_record())
        finally:
            del self._making[key]
        if len(self._kept) > _REVIEWS_KEPT:
            del self._kept[next(iter(self._kept))]
        return review


def gzipped(data: bytes) -> Spool:
    spool = Spool()
    spool.write(gzip.compress(data, 6))
    return spool


@cache
def _warm_up() -> None:
    """Compiling never gives its memory back, so the first time that is left to a process of its own."""
    if not is_cached(_ROLLOUTS):
        code = f"import doubleface, {_ROLLOUTS} as rollouts; rollouts.win_chances(doubleface.Game(seed=0))"
        # If it fails, the code is compiled here after all.
        with suppress(OSError):
            subprocess.run([sys.executable, "-P", "-c", code], capture_output=True, check=False)
    import_module(_ROLLOUTS).win_chances(Game(seed=0))


def _review(record: GameRecord) -> Spool:
    _warm_up()
    # It loads the bots, which must not delay the start.
    from doubleface.bots.review import review

    return gzipped(msgspec.json.encode(review(record)))
