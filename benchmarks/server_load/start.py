"""How soon the server listens and its bots play, on its first start and on later ones."""

import subprocess
import time
from pathlib import Path

from server_load.load import new_session
from server_load.servers import DOUBLEFACE, Server, doubleface


async def start_up(folder: Path) -> dict[str, float]:
    figures = {}
    for name in ("first_start", "later_start"):
        with doubleface(folder / "start.db", "--pace", "0", DOUBLEFACE_CACHE=str(folder / "cache")) as server:
            figures[f"{name}_seconds"] = round(server.start_seconds, 2)
            figures[f"{name}_megabytes"] = round(server.megabytes())
            figures[f"{name}_bots_ready_seconds"] = round(
                server.start_seconds + await _until_a_bot_moves(server), 2
            )
            server.settle()
            figures[f"{name}_megabytes_with_bots"] = round(server.megabytes())
    return figures | {"help_seconds": _help_seconds()}


def _help_seconds() -> float:
    began = time.perf_counter()
    subprocess.run([*DOUBLEFACE, "--help"], check=True, stdout=subprocess.DEVNULL)
    return round(time.perf_counter() - began, 2)


async def _until_a_bot_moves(server: Server) -> float:
    began = time.perf_counter()
    async with new_session() as session:
        created = await (await session.post(f"{server.url}api/rooms", json={"bots": 4, "start": True})).json()
        async with session.ws_connect(f"{server.url}api/rooms/{created['code']}/socket") as socket:
            await socket.send_json({"type": "hello"})
            while not (await socket.receive_json(timeout=300)).get("table", {}).get("moves"):
                pass
            return time.perf_counter() - began
