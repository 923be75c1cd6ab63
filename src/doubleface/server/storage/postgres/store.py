"""The rooms' logs in PostgreSQL. The lease decides who should write; the log's key decides who can."""

import asyncio
from collections.abc import Awaitable, Collection, Sequence

from doubleface.server.storage.group_commit import GroupCommit
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.postgres.lease import IS_ELSEWHERE, Lease
from doubleface.server.storage.postgres.link import Link, UnansweredError
from doubleface.server.storage.postgres.schema import prepare_schema
from doubleface.server.storage.store import NotOwnerError, Row, Store

_PURGED_AT_ONCE = 20
_NEW_ROWS = """
unnest(%(room)b::text[], %(seq)b::bigint[], %(mark)b::text[], %(body)b::bytea[])
AS new (room, seq, mark, body)
"""
_CREATE = f"""
WITH created AS (
    INSERT INTO doubleface.rooms VALUES (%(code)s, now()) ON CONFLICT DO NOTHING RETURNING code
)
INSERT INTO doubleface.log SELECT new.* FROM {_NEW_ROWS}, created RETURNING seq
"""
# The lock makes a node that takes the room over wait for this row, and so read it.
_APPEND = f"""
INSERT INTO doubleface.log
SELECT new.* FROM {_NEW_ROWS}, LATERAL (
    SELECT FROM doubleface.rooms WHERE code = new.room AND owner = %(node)s FOR SHARE
) AS owned
ON CONFLICT DO NOTHING RETURNING room, seq
"""
_SINCE_LAST_MARK = """
SELECT * FROM doubleface.log WHERE room = %(room)s AND seq >= (
    SELECT max(seq) FROM doubleface.log WHERE room = %(room)s AND mark IS NOT NULL
) ORDER BY seq
"""
_FROM_MARK = """
SELECT log.* FROM doubleface.log AS first JOIN doubleface.log ON log.room = first.room
AND log.seq >= first.seq AND log.seq < coalesce(
    (SELECT min(seq) FROM doubleface.log WHERE room = first.room AND seq > first.seq AND mark IS NOT NULL),
    9223372036854775807
)
WHERE first.mark = %(mark)s ORDER BY log.seq
"""
_PURGE = f"""
WITH purged AS (
    DELETE FROM doubleface.rooms WHERE code IN (
        SELECT code FROM doubleface.rooms
        WHERE used < to_timestamp(%(since)s) AND code <> ALL(%(keep)s::text[]) AND NOT {IS_ELSEWHERE}
        LIMIT {_PURGED_AT_ONCE} FOR UPDATE SKIP LOCKED
    ) RETURNING code
), logs AS (
    DELETE FROM doubleface.log WHERE room = ANY(ARRAY(SELECT code FROM purged))
)
SELECT count(*) FROM purged
"""


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        self._address = Address(url)

    async def open(self) -> None:
        await asyncio.to_thread(prepare_schema, self._address)
        # Apart, so that neither a move nor the lease waits behind a long read.
        self._writes, self._reads = Link(self._address), Link(self._address)
        self._commits = GroupCommit(self._append)
        self._lease = Lease(self._address, lambda room: self.on_room_lost(room))
        await self._lease.begin()

    async def close(self) -> None:
        await self._commits.finish()
        await asyncio.gather(self._lease.end(), self._writes.close(), self._reads.close())

    async def check(self) -> None:
        await self._reads.query("SELECT FROM doubleface.version")

    async def create(self, rows: Sequence[Row]) -> bool:
        return bool(await self._writes.query(_CREATE, code=rows[0].room, **_columns(rows)))

    async def claim(self, room: str) -> list[Row]:
        if not await self._lease.take(room):
            return []
        rows = await self.read(room)
        if room not in self._lease.rooms:
            raise NotOwnerError
        return rows

    async def release(self, room: str) -> None:
        await self._lease.give_up(room)

    async def is_elsewhere(self, room: str) -> bool:
        statement = f"SELECT 1 FROM doubleface.rooms WHERE code = %(room)s AND {IS_ELSEWHERE}"
        return bool(await self._reads.query(statement, room=room, node=self._lease.node))

    def append(self, row: Row) -> Awaitable[None]:
        return self._commits.append(row)

    async def read(self, room: str) -> list[Row]:
        return [Row(*row) for row in await self._reads.query(_SINCE_LAST_MARK, room=room)]

    async def read_marked(self, mark: str) -> list[Row]:
        return [Row(*row) for row in await self._reads.query(_FROM_MARK, mark=mark)]

    async def count_rooms(self) -> int:
        return int((await self._reads.query("SELECT count(*) FROM doubleface.rooms"))[0][0])

    async def purge(self, unused_since: float, keep: Collection[str]) -> int:
        purged, node = 0, self._lease.node
        while count := (await self._reads.query(_PURGE, since=unused_since, keep=[*keep], node=node))[0][0]:
            purged += count
        return purged

    async def _append(self, rows: list[Row]) -> list[Row]:
        # Of two rows with one key, only the first can be stored.
        first = {(row.room, row.seq): row for row in reversed(rows)}
        try:
            keys = await self._writes.query(_APPEND, node=self._lease.node, **_columns(first.values()))
        except UnansweredError:
            # Neither an ack nor a refusal would be sure to be true. The rooms are read again from the log,
            # and their clients repeat the commands.
            return rows
        stored = {first[key] for key in keys}
        return [row for row in rows if row not in stored]


def _columns(rows: Collection[Row]) -> dict[str, list[object]]:
    return dict(zip(Row._fields, map(list, zip(*rows, strict=True)), strict=True))
