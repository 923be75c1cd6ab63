"""How long another room waits, and how much memory the server takes, under the worst inputs that it allows.

Each case has a new server with default limits, on a core of its own. One address sends the load over
loopback, while a table of three makes a move every 25 ms. Needs Linux and two cores.
"""

import argparse
import asyncio
import gc
import json
import os
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import platformdirs
import uvloop
from server_load.heavy_requests import CASES, store_games
from server_load.load import new_session
from server_load.servers import CORES, Server, doubleface
from server_load.tables import DoubleFaceTable

DEFAULT_LIMITS = ("--rate-factor", "1")
MOVE_SECONDS = 0.025  # each of three sockets stays under its 20 messages a second


async def measure(case: str, folder: Path) -> dict[str, object]:
    database = folder / "worst.db"
    await store_games(database)
    with doubleface(database, *DEFAULT_LIMITS) as server:
        async with new_session() as session, asyncio.timeout(600):
            table = DoubleFaceTable(session, server.url, seats=3)
            server.settle()
            await table.open()
            await table.play_games(1)
            await session.get(f"{server.url}api/replays/{await table.replay()}", raise_for_status=True)
            before = server.megabytes()
            # The load is a process of its own, so that making it delays no move here.
            command = [sys.executable, __file__, "--send", case, server.url]
            load = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
            await load.stdout.readline()
            waits = []
            while load.returncode is None:
                await table.prepare()
                sent = time.perf_counter()
                await table.move()
                waits.append(time.perf_counter() - sent)
                await asyncio.sleep(MOVE_SECONDS)
            figures = {"longest_wait_ms": round(max(waits) * 1000), "megabytes_before": round(before)}
            return figures | {"peak_megabytes": peak_megabytes(server)} | json.loads(await load.stdout.read())


def peak_megabytes(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return round(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6)


async def send(case: str, url: str) -> None:
    requests = CASES[case]()
    print("ready", flush=True)
    began = time.perf_counter()
    async with new_session() as session:
        statuses = await asyncio.gather(*(request.send(session, url) for request in requests))
    print(json.dumps({"seconds": round(time.perf_counter() - began, 1), "statuses": Counter(statuses)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES), help="the cases to run")
    parser.add_argument("--send", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.send:
        os.nice(10)
        uvloop.run(send(*arguments.send))
        return
    os.sched_setaffinity(0, CORES[:1])
    gc.disable()  # a pause in this process would be counted against the server
    figures = {}
    # The system's temporary folder may be in memory, where a sync costs nothing.
    on_disk = platformdirs.user_cache_path("doubleface", ensure_exists=True)
    for case in arguments.only:
        with tempfile.TemporaryDirectory(dir=on_disk) as folder:
            figures[case] = uvloop.run(measure(case, Path(folder)))
        if not arguments.json:
            print(f"{case:20}{figures[case]}", flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
