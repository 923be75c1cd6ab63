"""The embedded store. One thread writes and another reads logs, so no move waits behind a long read."""

import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from doubleface.server.monitoring import log
from doubleface.server.storage.group_commit import GroupCommit
from doubleface.server.storage.integrity import FROM_MARK, SINCE_LAST_MARK, checksum_of, read_whole
from doubleface.server.storage.sqlite_file import open_database, open_reader
from doubleface.server.storage.store import HOUR, Kind, Row, Store, StoreDamagedError, StoreUnavailableError

Result = TypeVar("Result")

_CHECKPOINT_SECONDS = 0.5
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# The disk is short with less free than a twentieth of the database, or than two write-ahead logs take.
_SPARE_SHARE, _SPARE_BYTES = 0.05, 8_000_000
_FULL_BYTES = 100_000  # less than one group of moves may need
_TIME_AFTER = "time + min(max(:now - seen, 0), :longest_pause)"


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._reading_thread = ThreadPoolExecutor(1, "sqlite reads")
        self._used = asyncio.Event()
        self._claimed: set[str] = set()  # only the thread touches it

    async def open(self) -> None:
        self._commits = GroupCommit(
            lambda rows: self._run(self._append, rows), lambda: self._run(self._probe)
        )
        await self._run(self._open)
        self._reader = await self._run(open_reader, self._file, thread=self._reading_thread)
        self._checkpoints = asyncio.create_task(self._keep_file_current())

    async def close(self) -> None:
        await self._commits.finish()
        self._checkpoints.cancel()
        await self._run(self._reader.close, thread=self._reading_thread)
        await self._run(self._resources.close)
        self._reading_thread.shutdown()
        self._thread.shutdown()

    async def check(self) -> None:
        await self._commits.check()

    async def create(self, rows: Sequence[Row]) -> bool:
        return await self._run(self._create, rows)

    async def claim(self, room: str) -> list[Row]:
        await self._run(self._claim, room)
        return await self.read(room)

    async def release(self, room: str) -> None:
        await self._run(self._release, room)

    def append(self, row: Row) -> Awaitable[None]:
        return self._commits.append(row)

    async def read(self, room: str) -> list[Row]:
        return await read_whole(self._read_part(SINCE_LAST_MARK, room), room=room)

    async def read_marked(self, mark: str) -> list[Row]:
        return await read_whole(self._read_part(FROM_MARK, mark), mark=mark)

    async def count_rooms(self, kind: Kind | None = None) -> int:
        condition = "" if kind is None else f"WHERE {kind}"
        return int((await self._run(self._query, f"SELECT count(*) FROM rooms {condition}"))[0][0])

    async def keep_time(self, longest_pause: float) -> None:
        await self._run(self._keep_time, longest_pause)

    async def delete_unused(self, kind: Kind, seconds: float, most: int) -> list[str]:
        return await self._run(self._delete_unused, kind, seconds, most)

    async def is_short_of_disk(self) -> bool:
        return await self._run(self._is_short_of_disk)

    async def _keep_file_current(self) -> None:
        """A commit lands in the write-ahead log, where SQLite leaves it until megabytes have gathered.

        Someone who copies the database's own file would get none of it.
        """
        while await self._used.wait():
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            self._used.clear()
            # If it fails, the commits are safe where they are, and the next use tries again.
            with suppress(sqlite3.Error):
                checkpoint = self._thread.submit(self._query, "PRAGMA wal_checkpoint(PASSIVE)")
                ((_, pages, pages_copied),) = await asyncio.wrap_future(checkpoint)
                if pages_copied < pages:  # a backup is reading
                    self._used.set()

    async def _run(
        self, job: Callable[..., Result], *arguments: object, thread: ThreadPoolExecutor | None = None
    ) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(thread or self._thread, job, *arguments)
        except (sqlite3.Error, OSError) as error:
            log.error("database failed", extra={"reason": str(error)})
            # The low byte is the kind of failure. Errors that are not SQLite's own have no code.
            is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED
            raise StoreDamagedError if is_damaged else StoreUnavailableError from None
        finally:
            self._used.set()

    def _open(self) -> None:
        self._database, self._resources = open_database(self.path)
        self._file = self.path.resolve()
        self._opened = self._file.stat()

    def _query(self, statement: str, values: Any = ()) -> list[Any]:
        return self._database.execute(statement, values).fetchall()

    async def _read_part(self, query: str, key: str) -> list[Any]:
        def read() -> list[Any]:
            return self._reader.execute(query.format(schema="main", key=":key"), {"key": key}).fetchall()

        return await self._run(read, thread=self._reading_thread)

    def _insert(self, rows: Sequence[Row]) -> None:
        # One statement is one transaction, and takes the interpreter's lock from the event loop only once.
        places = ",".join(["(?,?,?,?,?,?)"] * len(rows))
        values: list[object] = []
        for row in rows:
            values += row
            values.append(checksum_of(row))
        self._database.execute(f"INSERT INTO log VALUES {places}", values)

    def _append(self, rows: list[Row]) -> list[Row]:
        try:
            self._insert(rows)
        except sqlite3.IntegrityError:
            return rows if len(rows) == 1 else [row for row in rows if self._append([row])]
        return []

    def _create(self, rows: Sequence[Row]) -> bool:
        try:
            with self._database:
                self._query("BEGIN IMMEDIATE")
                self._query("INSERT INTO rooms (code, used) VALUES (?, ?)", (rows[0].room, self._now()))
                self._insert(rows)
        except sqlite3.IntegrityError:
            return False
        return True

    def _claim(self, room: str) -> None:
        if self._query("SELECT 1 FROM rooms WHERE code = ?", (room,)):
            self._claimed.add(room)
            self._try_to_note_use(room)

    def _release(self, room: str) -> None:
        self._claimed.discard(room)
        self._try_to_note_use(room)

    def _now(self) -> float:
        values = {"now": time.time(), "longest_pause": HOUR}
        return float(self._query(f"SELECT {_TIME_AFTER} FROM clock", values)[0][0])

    def _keep_time(self, longest_pause: float) -> None:
        with self._database:
            self._query("BEGIN IMMEDIATE")
            values = {"now": time.time(), "longest_pause": longest_pause}
            self._query(f"UPDATE clock SET time = {_TIME_AFTER}, seen = :now", values)
            self._note_use(self._claimed)

    def _note_use(self, rooms: Iterable[str]) -> None:
        """Most calls need not write: nothing turns on a few minutes."""
        now = self._now()
        statement = "UPDATE rooms SET used = ? WHERE code = ? AND used < ?"
        self._database.executemany(statement, [(now, room, now - 300) for room in rooms])

    def _try_to_note_use(self, room: str) -> None:
        """A full disk must not stop a read."""
        try:
            self._note_use([room])
        except sqlite3.Error as error:
            log.warning("could not note a room's use", extra={"room": room, "reason": str(error)})

    def _delete_unused(self, kind: Kind, seconds: float, most: int) -> list[str]:
        statement = f"SELECT code FROM rooms WHERE {kind} AND used <= ? ORDER BY used"
        with closing(self._database.execute(statement, (self._now() - seconds,))) as unused:
            rooms = list(islice((room for room in unused if room[0] not in self._claimed), most))
        if rooms:
            with self._database:
                self._query("BEGIN IMMEDIATE")
                self._database.executemany("DELETE FROM rooms WHERE code = ?", rooms)
                self._database.executemany("DELETE FROM log WHERE room = ?", rooms)
        return [code for (code,) in rooms]

    def _is_short_of_disk(self) -> bool:
        """The file never shrinks, but the pages of deleted rooms are used again."""
        ((size, pages, free_pages),) = self._query(
            "SELECT * FROM pragma_page_size, pragma_page_count, pragma_freelist_count"
        )
        free = shutil.disk_usage(self._file.parent).free + free_pages * size
        return bool(free < max(_SPARE_BYTES, pages * size * _SPARE_SHARE))

    def _probe(self) -> None:
        """Files that are open go on taking writes where a restart could not, or would not find them."""
        if not os.path.samestat(self._opened, self._file.stat()):
            raise OSError("the database file has been replaced")
        if not all(os.access(path, os.W_OK) for path in (self._file, self._file.parent)):
            raise OSError("the database or its folder is read-only")
        if shutil.disk_usage(self._file.parent).free < _FULL_BYTES:
            raise OSError("the disk is full")
        # A value must change, or SQLite writes nothing.
        self._query("UPDATE clock SET probes = probes + 1")
