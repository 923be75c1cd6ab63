"""Whether ten times the stored rooms slows starting, reopening a room, or moving."""

import random
import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path

from doubleface.server.storage.integrity import checksum_of
from doubleface.server.storage.store import Row
from server_load.load import flat_out, tables_at
from server_load.servers import doubleface
from server_load.tables import DoubleFaceTable

STORED_ROOMS = (5_000, 50_000)
REOPENED = 200
_FIRST_CODE = 10**8


async def stored_rooms(folder: Path) -> dict[str, object]:
    database, figures = folder / "history.db", {}
    with doubleface(database) as server:
        async with tables_at(server, DoubleFaceTable, rooms=1) as (table,):
            await table.play_games(1)
    for start, rooms in zip((0, *STORED_ROOMS), STORED_ROOMS, strict=False):
        _copy_first_room(database, range(_FIRST_CODE + start, _FIRST_CODE + rooms))
        with doubleface(database) as server:
            async with tables_at(server, DoubleFaceTable) as tables:
                codes = random.sample(range(_FIRST_CODE, _FIRST_CODE + rooms), REOPENED)
                reopenings = [await _reopen(tables[0], code) for code in codes]
                moves = await flat_out(server, tables, 3)
            figures[f"with_{rooms}_rooms"] = {
                "start_seconds": round(server.start_seconds, 2),
                "reopen_ms": round(statistics.median(reopenings) * 1000, 2),
                "moves_per_second": moves.moves_per_second,
                "cpu_microseconds_a_move": moves.cpu_microseconds_a_move,
                "database_megabytes": round(database.stat().st_size / 1e6),
            }
    return figures


def _copy_first_room(database: Path, codes: range) -> None:
    """Each copy holds a lobby of five and one finished game."""
    with closing(sqlite3.connect(database)) as connection, connection:
        first_room = (
            "SELECT seq, mark, body, stage FROM log WHERE room = (SELECT room FROM log WHERE rowid = 1)"
        )
        rows = connection.execute(first_room).fetchall()
        connection.executemany(
            "INSERT INTO rooms (code, used) SELECT ?, time FROM clock", ((str(code),) for code in codes)
        )
        copies = (
            Row(str(code), seq, mark and f"{mark}{code}", body, stage)
            for code in codes
            for seq, mark, body, stage in rows
        )
        connection.executemany(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", ((*row, checksum_of(row)) for row in copies)
        )


async def _reopen(table: DoubleFaceTable, code: int) -> float:
    began = time.perf_counter()
    async with table.session.ws_connect(f"{table.url}api/rooms/{code}/socket") as socket:
        await socket.send_json({"type": "hello"})
        while (await socket.receive_json())["type"] != "snapshot":
            pass
        return time.perf_counter() - began
