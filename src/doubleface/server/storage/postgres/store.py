"""The rooms' logs in PostgreSQL. The lease decides who should write; the log's key decides who can."""

import asyncio
from collections.abc import Awaitable, Collection, Sequence
from typing import Any

from doubleface.server.storage.group_commit import GroupCommit
from doubleface.server.storage.integrity import FROM_MARK, SINCE_LAST_MARK, checksum_of, read_whole
from doubleface.server.storage.postgres.address import Address
from doubleface.server.storage.postgres.lease import IS_ELSEWHERE, Lease
from doubleface.server.storage.postgres.link import Link, UnansweredError
from doubleface.server.storage.postgres.schema import NOW, prepare_schema
from doubleface.server.storage.store import Kind, NotOwnerError, Row, Store

_NEW_ROWS = """
unnest(
    %(room)b::text[], %(seq)b::bigint[], %(mark)b::text[], %(body)b::bytea[], %(stage)b::text[],
    %(checksum)b::bigint[]
) AS new (room, seq, mark, body, stage, checksum)
"""
_CREATE = f"""
WITH created AS (
    INSERT INTO doubleface.rooms VALUES (%(code)s, {NOW}) ON CONFLICT DO NOTHING RETURNING code
)
INSERT INTO doubleface.log SELECT new.* FROM {_NEW_ROWS}, created RETURNING seq
"""
# The lock makes a node that takes the room over wait for this row, and so read it.
_APPEND = f"""
INSERT INTO doubleface.log
SELECT new.* FROM {_NEW_ROWS}, LATERAL (
    SELECT FROM doubleface.rooms WHERE code = new.room AND owner = %(node)s FOR NO KEY UPDATE
) AS owned
ON CONFLICT DO NOTHING RETURNING room, seq
"""
_KEEP_TIME = """
UPDATE doubleface.clock
SET time = time + least(greatest(now() - seen, '0'), make_interval(secs => %(longest_pause)s)), seen = now()
"""
_PROBE = "UPDATE doubleface.clock SET seen = seen"
_NOTE_USE = f"UPDATE doubleface.rooms SET used = {NOW} WHERE owner = %(node)s"
_DELETE_UNUSED = f"""
WITH deleted AS (
    DELETE FROM doubleface.rooms WHERE code = ANY(ARRAY(
        SELECT code FROM doubleface.rooms
        WHERE {{kind}} AND used <= {NOW} - make_interval(secs => %(seconds)s)
        AND owner IS DISTINCT FROM %(node)s AND NOT {IS_ELSEWHERE}
        ORDER BY used LIMIT %(most)s FOR UPDATE SKIP LOCKED
    )) RETURNING code
), logs AS (
    DELETE FROM doubleface.log WHERE room = ANY(ARRAY(SELECT code FROM deleted))
)
SELECT code FROM deleted
"""


class PostgresStore(Store):
    def __init__(self, url: str) -> None:
        self._address = Address(url)

    async def open(self) -> None:
        await asyncio.to_thread(prepare_schema, self._address)
        # Apart, so that neither a move nor the lease waits behind a long read.
        self._writes, self._reads = Link(self._address), Link(self._address)
        self._commits = GroupCommit(self._append, lambda: self._writes.query(_PROBE))
        self._lease = Lease(self._address, lambda room: self.on_room_lost(room))
        await self._lease.begin()

    async def close(self) -> None:
        await self._commits.finish()
        await asyncio.gather(self._lease.end(), self._writes.close(), self._reads.close())

    async def check(self) -> None:
        await self._commits.check()

    async def create(self, rows: Sequence[Row]) -> bool:
        return bool(await self._writes.query(_CREATE, code=rows[0].room, **_columns(rows)))

    async def claim(self, room: str) -> list[Row]:
        await self._lease.take(room)
        rows = await self.read(room)
        if rows and room not in self._lease.rooms:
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
        return await read_whole(self._read_part(SINCE_LAST_MARK, room), room=room)

    async def read_marked(self, mark: str) -> list[Row]:
        return await read_whole(self._read_part(FROM_MARK, mark), mark=mark)

    async def count_rooms(self, kind: Kind | None = None) -> int:
        ((count,),) = await self._reads.query(f"SELECT count(*) FROM doubleface.rooms WHERE {kind or 'true'}")
        return int(count)

    async def keep_time(self, longest_pause: float) -> None:
        await self._writes.query(_KEEP_TIME, longest_pause=longest_pause)
        # In line with the appends, which lock the same rows in another order.
        await self._writes.query(_NOTE_USE, node=self._lease.node)

    async def delete_unused(self, kind: Kind, seconds: float, most: int) -> list[str]:
        statement = _DELETE_UNUSED.format(kind=kind)
        deleted = await self._reads.query(statement, seconds=seconds, most=most, node=self._lease.node)
        return [code for (code,) in deleted]

    def _read_part(self, query: str, key: str) -> Awaitable[list[Any]]:
        return self._reads.query(query.format(schema="doubleface", key="%(key)s"), key=key)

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
    columns = dict(zip(Row._fields, map(list, zip(*rows, strict=True)), strict=True))
    return columns | {"checksum": [*map(checksum_of, rows)]}
