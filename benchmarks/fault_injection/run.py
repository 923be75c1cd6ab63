"""Seating the tables, killing the server, and the audit."""

import asyncio
import random
import sys
import time
from collections import Counter
from collections.abc import Callable

import aiohttp

from doubleface.game.record_file import parse_record
from doubleface.values.errors import RecordError
from fault_injection.device import Device
from fault_injection.ledger import FAULTS
from fault_injection.table import Kind, Table
from fault_injection.victim import Victim

_KINDS = [Kind(3), Kind(4), Kind(5), Kind(6)] * 2 + [Kind(1, bots=3), Kind(2, bots=2), Kind(3, timer=1)]
_LONGEST_LIFE_SECONDS = 0.5
# Bots take a while to load and a timer a second to run out, so only every other life waits for them.
_WAIT_EVERY = 2
_PATIENCE_SECONDS = 180  # the first start may have to compile the bots


async def inject_faults(database: str, kills: int) -> tuple[dict[str, int], list[str]]:
    """The figures, and a line for each fault."""
    began, server = time.monotonic(), Victim(database)
    await server.start()
    try:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            seated = [await _seat(session, await server.url(), kind) for kind in _KINDS]
            tables = [table for table, _ in seated]
            async with asyncio.TaskGroup() as group:
                players = [group.create_task(each.play(session, server)) for _, row in seated for each in row]
                counts = await _kill_repeatedly(server, tables, kills)
                for table in tables:
                    table.is_last_game = True
                await _wait(tables, lambda table: table.is_finished)
                for player in players:
                    player.cancel()
            for table in tables:
                await _audit(session, await server.url(), table)
    finally:
        await server.kill()
    found = Counter(kind for table in tables for kind, _ in table.faults)
    counts = sum((table.counts for table in tables), counts)
    figures = (
        dict(counts) | {kind: found[kind] for kind in FAULTS} | {"seconds": round(time.monotonic() - began)}
    )
    return figures, [f"room {table.code}: {what}" for table in tables for _, what in table.faults]


async def _seat(session: aiohttp.ClientSession, url: str, kind: Kind) -> tuple[Table, list[Device]]:
    created = await (await session.post(f"{url}api/rooms", json={"bots": kind.bots})).json()
    table, devices = Table(kind, created["code"]), []
    for name in "ABCDEF"[: kind.people]:
        async with session.ws_connect(f"{url}api/rooms/{table.code}/socket") as socket:
            await socket.send_json({"type": "hello"})
            devices.append(Device(table, (await socket.receive_json())["token"], is_host=not devices))
            await _command(socket, type="join", name=f"Seat {name}")
            if name == "A":
                await _command(socket, type="configure", timer=kind.timer)
    return table, devices


async def _command(socket: aiohttp.ClientWebSocketResponse, **command: object) -> None:
    await socket.send_json(command | {"id": command["type"]})
    while (message := await socket.receive_json())["type"] != "ack":
        if message["type"] == "error":
            raise RuntimeError(message)


async def _kill_repeatedly(server: Victim, tables: list[Table], kills: int) -> Counter[str]:
    counts = Counter()
    for life in range(kills + 1):
        if life % _WAIT_EVERY == 0 or life == kills:
            for table in tables:
                table.progress = 0
            if not await _wait(tables, lambda table: table.progress > 0):
                break
            counts["resumptions_checked"] += life > 0
        if life < kills:
            await asyncio.sleep(random.uniform(0, _LONGEST_LIFE_SECONDS))
            await server.kill()
            counts["kills"] += 1
            await server.start()
            if sys.stderr.isatty():
                print(f"{life + 1} of {kills}", end="\r", file=sys.stderr)
    return counts


async def _wait(tables: list[Table], is_done: Callable[[Table], bool]) -> bool:
    for _ in range(_PATIENCE_SECONDS * 20):
        if all(map(is_done, tables)):
            return True
        await asyncio.sleep(0.05)
    for table in tables:
        if not is_done(table):
            table.faults.append(("tables_stuck", f"play did not go on at {table.kind}"))
    return False


async def _audit(session: aiohttp.ClientSession, url: str, table: Table) -> None:
    for number, ledger in table.ledgers.items():
        response = await session.get(f"{url}api/replays/{ledger.replay}/record")
        try:
            faults = list(ledger.faults(parse_record(await response.read())))
        except RecordError:
            faults = [("moves_lost", "there is no sound record of it")]
        table.faults += [(kind, f"game {number}: {what}") for kind, what in faults]
        table.counts["games"] += 1
