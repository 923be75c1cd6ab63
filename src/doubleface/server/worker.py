"""Work that is too long for the event loop, shared fairly among addresses."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from doubleface.server.limits import MAX_WAITING_JOBS
from doubleface.values.errors import DoubleFaceError

Result = TypeVar("Result")


class Worker:
    """One thread and one job at a time, so that memory holds only one job's data."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._line = asyncio.Lock()
        self._lines_by_address: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    @asynccontextmanager
    async def turn(self, address: str) -> AsyncIterator[None]:
        """An address has one place in the line, so its hundred jobs delay another's by only one."""
        if self._waiting >= MAX_WAITING_JOBS:
            raise DoubleFaceError("server_full")
        self._waiting += 1
        try:
            async with self._lines_by_address.setdefault(address, asyncio.Lock()), self._line:
                yield
        finally:
            self._waiting -= 1

    def run(self, job: Callable[..., Result], *arguments: object) -> asyncio.Future[Result]:
        """Call it during a `turn`."""
        return asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)

    async def run_in_turn(self, address: str, job: Callable[..., Result], *arguments: object) -> Result:
        async with self.turn(address):
            return await self.run(job, *arguments)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
