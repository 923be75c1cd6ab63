"""Moves a second beside the peers, and latency at 1,000 moves a second."""

from pathlib import Path

from server_load.load import Throughput, flat_out, paced, tables_at, warm_up
from server_load.servers import doubleface, peer
from server_load.tables import AcknowledgedTable, BoardgameTable, ColyseusTable, DoubleFaceTable, Table

SECONDS = 5
PEERS = {"boardgame_io": BoardgameTable, "colyseus": ColyseusTable}


async def throughput(folder: Path) -> dict[str, float]:
    with doubleface(folder / "throughput.db") as server:
        ours = await _warmed_throughput(server, DoubleFaceTable)
    with doubleface(folder / "acknowledged.db") as server:
        acknowledged = await _warmed_throughput(server, AcknowledgedTable)
    figures = ours._asdict() | {f"with_acks_{key}": value for key, value in acknowledged._asdict().items()}
    for name, kind in PEERS.items():
        theirs = await _peer_throughput(f"{name}.cjs", kind, ours.message_bytes)
        figures |= {f"{name}_{key}": value for key, value in theirs._asdict().items()}
        figures[f"times_{name}"] = round(ours.moves_per_second / theirs.moves_per_second, 2)
        figures[f"with_acks_times_{name}"] = round(acknowledged.moves_per_second / theirs.moves_per_second, 2)
    return figures


async def latency(folder: Path) -> dict[str, float]:
    with doubleface(folder / "latency.db") as server:
        async with tables_at(server, DoubleFaceTable) as tables:
            await warm_up(server, tables)
            return await paced(tables, 1000, 10)


async def _peer_throughput(script: str, kind: type[Table], message_bytes: int) -> Throughput:
    """Its messages are padded to the size of ours."""
    with peer(script, 0) as server:
        async with tables_at(server, kind, rooms=1) as tables:
            bare = (await flat_out(server, tables, 0.1)).message_bytes
    with peer(script, max(0, message_bytes - bare)) as server:
        return await _warmed_throughput(server, kind)


async def _warmed_throughput(server, kind: type[Table]) -> Throughput:
    async with tables_at(server, kind) as tables:
        await warm_up(server, tables)
        return await flat_out(server, tables, SECONDS)
