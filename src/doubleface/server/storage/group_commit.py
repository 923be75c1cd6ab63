"""Rows that arrive during one commit share the next, so that a busy server syncs its disk no more often."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from time import perf_counter

from doubleface.server.monitoring import COMMIT_SECONDS, ENTRIES, log
from doubleface.server.storage.store import NotOwnerError, Row, StoreDamagedError, StoreUnavailableError

MAX_GROUP = 160  # SQLite before 3.32 takes 999 values in a statement
_BUSY_GROUP = 4
_FAILURE_COUNTS_SECONDS = 10


class GroupCommit:
    """`write` stores rows durably, and returns those that it left out because the room is not this node's.

    `probe` makes some small write, which raises if the database takes none.
    """

    def __init__(
        self, write: Callable[[list[Row]], Awaitable[Collection[Row]]], probe: Callable[[], Awaitable[object]]
    ) -> None:
        self._write, self._probe = write, probe
        self._probing: asyncio.Future[object] | None = None
        self._failing_until = 0.0
        self._rows: list[Row] = []
        self._waiters: list[asyncio.Future[None]] = []
        self._writing: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def append(self, row: Row) -> asyncio.Future[None]:
        waiter = self._loop.create_future()
        self._rows.append(row)
        self._waiters.append(waiter)
        if self._writing is None:
            self._writing = self._loop.create_task(self._write_all())
        return waiter

    async def check(self) -> None:
        """Raise unless rows can be stored. Anyone may ask, so those who ask together share one probe."""
        if self._probing is None or self._probing.done():
            self._probing = asyncio.ensure_future(self._probe())
        await asyncio.shield(self._probing)
        # A probe may fit where a move did not.
        if perf_counter() < self._failing_until:
            raise StoreUnavailableError

    async def finish(self) -> None:
        if self._writing is not None:
            await self._writing

    async def _write_all(self) -> None:
        try:
            while self._rows:
                rows, self._rows = self._rows[:MAX_GROUP], self._rows[MAX_GROUP:]
                waiters, self._waiters = self._waiters[:MAX_GROUP], self._waiters[MAX_GROUP:]
                await self._write_group(rows, waiters)
                if len(rows) > _BUSY_GROUP:
                    # Let these rooms publish and the sockets be read first: fewer, fuller groups cost less.
                    await asyncio.sleep(0)
                    await asyncio.sleep(0)
        finally:
            self._writing = None

    async def _write_group(self, rows: list[Row], waiters: list[asyncio.Future[None]]) -> None:
        began = perf_counter()
        error: Callable[[], Exception]
        try:
            refused, error = await self._write(rows), NotOwnerError
            self._failing_until = 0
        except StoreDamagedError:
            if len(rows) > 1:  # one room's damaged page must not stop the others
                for row, waiter in zip(rows, waiters, strict=True):
                    await self._write_group([row], [waiter])
                return
            refused, error = rows, StoreDamagedError
        except Exception as failure:  # whatever went wrong, no room may wait for ever
            if not isinstance(failure, StoreUnavailableError):
                log.exception("commit failed")
            refused, error = rows, StoreUnavailableError
            self._failing_until = perf_counter() + _FAILURE_COUNTS_SECONDS
        COMMIT_SECONDS.observe(perf_counter() - began)
        ENTRIES.inc(len(rows) - len(refused))
        for row, waiter in zip(rows, waiters, strict=True):
            if waiter.cancelled():
                continue
            if row in refused:
                waiter.set_exception(error())
            else:
                waiter.set_result(None)
