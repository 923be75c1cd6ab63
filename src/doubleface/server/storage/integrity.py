"""Reading a part of a log so that damage shows. Each row has a checksum, and each room a count of rows."""

import asyncio
from collections.abc import Awaitable, Sequence
from typing import Any
from zlib import crc32

from doubleface.server.storage.store import RoomDamagedError, Row, StoreDamagedError

# Each store fills in its `schema`, and its placeholder for the room or the mark as `key`. A part with no
# rows gives one line all the same, which tells a room that has lost them from one that never was.
_ROWS_OF_PART = """
SELECT part.room, coalesce(next_mark, (SELECT entries FROM {schema}.rooms WHERE code = part.room)),
    seq, mark, body, stage, checksum
FROM part LEFT JOIN {schema}.log ON log.room = part.room
    AND seq >= start AND seq < coalesce(next_mark, 9223372036854775807)
ORDER BY seq
"""
SINCE_LAST_MARK = f"""
WITH part (room, start, next_mark) AS (
    SELECT CAST({{key}} AS text), coalesce((
        SELECT seq FROM {{schema}}.log WHERE room = {{key}} AND mark IS NOT NULL ORDER BY seq DESC LIMIT 1
    ), 0), CAST(NULL AS bigint)
) {_ROWS_OF_PART}"""
FROM_MARK = f"""
WITH part (room, start, next_mark) AS (
    SELECT room, seq, (
        SELECT seq FROM {{schema}}.log WHERE room = first.room AND seq > first.seq AND mark IS NOT NULL
        ORDER BY seq LIMIT 1
    ) FROM {{schema}}.log AS first WHERE mark = {{key}} LIMIT 1
) {_ROWS_OF_PART}"""


def checksum_of(row: Row) -> int:
    """Part of the stored format. It covers the row's place too, so a row that has moved fails it."""
    room, seq, mark, body, stage = row
    return crc32(body, crc32(f"{room} {seq} {mark} {stage} ".encode()))


async def read_whole(
    query: Awaitable[Sequence[Any]], *, room: str | None = None, mark: str | None = None
) -> list[Row]:
    """The rows that one of the two queries finds, if they are all there and just as they were stored."""
    try:
        lines = await query
    except StoreDamagedError:
        raise RoomDamagedError(room, "a page of the database is damaged") from None
    return await asyncio.to_thread(_checked, lines, mark) if lines else []


def _checked(lines: Sequence[Any], mark: str | None) -> list[Row]:
    room, end = lines[0][:2]
    rows: list[Row] = []
    for _, _, seq, *fields, checksum in lines:
        if seq is None:
            break
        row = Row(room, seq, *fields)
        if not isinstance(row.body, bytes) or checksum != checksum_of(row):
            raise RoomDamagedError(room, f"entry {seq} has changed or moved")
        if rows and seq != rows[-1].seq + 1:
            raise RoomDamagedError(room, f"entry {rows[-1].seq + 1} is missing")
        rows.append(row)
    if not rows and end is None and mark is None:
        return []
    if not rows or rows[0].mark is None or mark not in (None, rows[0].mark):
        raise RoomDamagedError(room, "the first entry is missing")
    if rows[-1].seq + 1 != end:
        raise RoomDamagedError(room, f"there are {rows[-1].seq + 1} entries where {end} were stored")
    return rows
