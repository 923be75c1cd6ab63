"""The embedded store. One thread owns the connection, so the event loop never waits for the disk."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from doubleface.server.logs import log
from doubleface.server.storage.group_commit import GroupCommit
from doubleface.server.storage.sqlite_file import open_database
from doubleface.server.storage.store import Row, Store, StoreUnavailableError

Result = TypeVar("Result")

_PURGED_AT_ONCE = 20
_SINCE_LAST_MARK = """
SELECT * FROM log WHERE room = :room AND seq >= (
    SELECT seq FROM log WHERE room = :room AND mark IS NOT NULL ORDER BY seq DESC LIMIT 1
) ORDER BY seq
"""
_FROM_MARK = """
SELECT log.* FROM log AS first JOIN log ON log.room = first.room AND log.seq >= first.seq
WHERE first.mark = ? ORDER BY log.seq
"""


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")

    async def open(self) -> None:
        self._commits = GroupCommit(lambda rows: self._run(self._append, rows))
        self._database, self._resources = await self._run(open_database, self.path)

    async def close(self) -> None:
        await self._commits.finish()
        await self._run(self._resources.close)
        self._thread.shutdown()

    async def check(self) -> None:
        await self._run(self._query, "SELECT 1 FROM rooms LIMIT 1")

    async def create(self, rows: Sequence[Row]) -> bool:
        return await self._run(self._create, rows)

    async def claim(self, room: str) -> list[Row]:
        await self._run(self._note_use, room)
        return await self.read(room)

    async def release(self, room: str) -> None:
        await self._run(self._note_use, room)

    def append(self, row: Row) -> Awaitable[None]:
        return self._commits.append(row)

    async def read(self, room: str) -> list[Row]:
        return [Row(*row) for row in await self._run(self._query, _SINCE_LAST_MARK, {"room": room})]

    async def read_marked(self, mark: str) -> list[Row]:
        return await self._run(self._read_marked, mark)

    async def count_rooms(self) -> int:
        return int((await self._run(self._query, "SELECT count(*) FROM rooms"))[0][0])

    async def purge(self, unused_since: float, keep: Collection[str]) -> int:
        found = await self._run(self._query, "SELECT code FROM rooms WHERE used < ?", (unused_since,))
        old, purged = [code for (code,) in found if code not in keep], 0
        # A few at a time, so that moves are committed in between.
        for start in range(0, len(old), _PURGED_AT_ONCE):
            purged += await self._run(self._delete, old[start : start + _PURGED_AT_ONCE], unused_since)
        return purged

    async def _run(self, job: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)
        except sqlite3.Error as error:
            log.error("database failed", extra={"reason": str(error)})
            raise StoreUnavailableError from None

    def _query(self, statement: str, values: Any = ()) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    def _insert(self, rows: Sequence[Row]) -> None:
        # One statement is one transaction, and takes the interpreter's lock from the event loop only once.
        places = ",".join(["(?,?,?,?)"] * len(rows))
        self._database.execute(f"INSERT INTO log VALUES {places}", list(chain.from_iterable(rows)))

    def _append(self, rows: list[Row]) -> list[Row]:
        try:
            self._insert(rows)
        except sqlite3.IntegrityError:
            return rows if len(rows) == 1 else [row for row in rows if self._append([row])]
        return []

    def _create(self, rows: Sequence[Row]) -> bool:
        try:
            with self._database:
                self._database.execute("BEGIN IMMEDIATE")
                self._database.execute("INSERT INTO rooms VALUES (?, ?)", (rows[0].room, time.time()))
                self._insert(rows)
        except sqlite3.IntegrityError:
            return False
        return True

    def _note_use(self, room: str) -> None:
        """Retention counts in days, so most calls need not write. A full disk must not stop a read."""
        now = time.time()
        try:
            self._query("UPDATE rooms SET used = ? WHERE code = ? AND used < ?", (now, room, now - 600))
        except sqlite3.OperationalError as error:
            log.warning("could not note a room's use", extra={"room": room, "reason": str(error)})

    def _read_marked(self, mark: str) -> list[Row]:
        rows: list[Row] = []
        cursor = self._database.execute(_FROM_MARK, (mark,))
        for row in map(Row._make, cursor):
            if rows and row.mark is not None:
                break
            rows.append(row)
        cursor.close()
        return rows

    def _delete(self, codes: list[str], unused_since: float) -> int:
        deleted = 0
        with self._database:
            self._database.execute("BEGIN IMMEDIATE")
            for code in codes:
                still_unused = "DELETE FROM rooms WHERE code = ? AND used < ?"
                if self._database.execute(still_unused, (code, unused_since)).rowcount:
                    self._database.execute("DELETE FROM log WHERE room = ?", (code,))
                    deleted += 1
        return deleted
