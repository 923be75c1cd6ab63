"""Moves as fast as a server takes them, or at a set rate."""

import asyncio
import random
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from server_load.servers import Server
from server_load.tables import Table

ROOMS = 100
WARM_UP_MOVES = 5000


class Throughput(NamedTuple):
    moves_per_second: int
    cpu_microseconds_a_move: int
    message_bytes: int
    load_busy: float  # near 1, the load's own core was the limit, and not the server's


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def tables_at(server: Server, kind: type[Table], rooms: int = ROOMS) -> AsyncIterator[list[Table]]:
    server.settle()
    async with new_session() as session, asyncio.timeout(300):
        tables = [kind(session, server.url) for _ in range(rooms)]
        for table in tables:
            await table.open()
        yield tables


async def flat_out(server: Server, tables: list[Table], seconds: float) -> Throughput:
    """Each table moves again as soon as its last seat has the update."""

    async def play(table: Table) -> None:
        while time.perf_counter() < began + seconds:
            await table.prepare()
            await table.move()

    before, cpu, began = sum(table.moves for table in tables), server.cpu_seconds(), time.perf_counter()
    own_cpu = time.process_time()
    await asyncio.gather(*map(play, tables))
    elapsed, total = time.perf_counter() - began, sum(table.moves for table in tables)
    return Throughput(
        round((total - before) / elapsed),
        round((server.cpu_seconds() - cpu) / (total - before) * 1e6),
        round(sum(table.bytes_received / table.seats for table in tables) / total),
        round((time.process_time() - own_cpu) / elapsed, 2),
    )


async def warm_up(server: Server, tables: list[Table]) -> None:
    """Counted in moves, which is what Node's compiler needs."""
    while sum(table.moves for table in tables) < WARM_UP_MOVES:
        await flat_out(server, tables, 1)


async def paced(tables: list[Table], moves_per_second: int, seconds: float) -> dict[str, float]:
    """From sending a move until its last seat has the update, with the moves at random moments."""
    latencies, began, interval = [], time.perf_counter(), len(tables) / moves_per_second

    async def play(table: Table) -> None:
        for turn in range(round(seconds / interval)):
            await table.prepare()
            await asyncio.sleep(began + (turn + random.random()) * interval - time.perf_counter())
            sent = time.perf_counter()
            await table.move()
            latencies.append((time.perf_counter() - sent) * 1000)

    await asyncio.gather(*map(play, tables))
    percentiles = statistics.quantiles(latencies, n=100)
    return {
        "paced_moves_per_second": round(len(latencies) / (time.perf_counter() - began)),
        "paced_p50_ms": round(percentiles[49], 2),
        "paced_p99_ms": round(percentiles[98], 2),
    }
