"""What idle sockets cost, and whether finished games leave anything behind."""

import asyncio
import re
from pathlib import Path

from server_load.load import new_session
from server_load.servers import doubleface
from server_load.tables import SEATS, DoubleFaceTable

IDLE_SOCKETS = 10_000
GAMES = 20_000
GAMES_A_ROOM = 10
ROOMS_AT_ONCE = 50
READINGS = 4


async def idle_sockets(folder: Path) -> dict[str, float]:
    """Seated players in the middle of a game, so each socket's share of its room is counted."""
    with doubleface(folder / "idle.db") as server:
        async with new_session() as session:
            await _load_everything(session, server)
            before, readers = server.megabytes(), []

            async def open_tables(count: int) -> None:
                for _ in range(count):
                    table = DoubleFaceTable(session, server.url)
                    await table.open()
                    await table.prepare()
                    # Waiting for a message is what answers the server's pings.
                    readers.extend(asyncio.create_task(socket.receive()) for socket in table.sockets)

            each = IDLE_SOCKETS // SEATS // ROOMS_AT_ONCE
            await asyncio.gather(*(open_tables(each) for _ in range(ROOMS_AT_ONCE)))
            grown, metrics = (
                server.megabytes() - before,
                await (await session.get(f"{server.url}metrics")).text(),
            )
            sockets = int(re.search(r"^doubleface_sockets (\d+)", metrics, re.MULTILINE)[1])
            return {"idle_sockets": sockets, "idle_socket_kb": round(grown * 1000 / sockets, 1)}


async def _load_everything(session, server) -> None:
    """The replay's analysis loads some time after the start, which would look like growth."""
    table = DoubleFaceTable(session, server.url)
    await table.open()
    await table.play_games(1)
    await session.get(f"{server.url}api/replays/{await table.replay()}", raise_for_status=True)
    await table.close()
    server.settle()


async def finished_games(folder: Path) -> dict[str, object]:
    """Rooms of three come, play and go. Memory is read after each quarter of the games."""
    with doubleface(folder / "games.db", "--idle", "0.5") as server:
        async with new_session() as session:

            async def play_rooms(count: int) -> None:
                for _ in range(count):
                    table = DoubleFaceTable(session, server.url, seats=3)
                    await table.open()
                    await table.play_games(GAMES_A_ROOM)
                    await table.close()

            await _load_everything(session, server)
            readings, each = [], GAMES // READINGS // GAMES_A_ROOM // ROOMS_AT_ONCE
            for _ in range(READINGS):
                await asyncio.gather(*(play_rooms(each) for _ in range(ROOMS_AT_ONCE)))
                readings.append(round(server.megabytes(), 1))
    return {"games_finished": GAMES, "megabytes_by_quarter": readings}
