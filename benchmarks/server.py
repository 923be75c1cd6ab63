"""The server under load, beside boardgame.io and Colyseus. Needs Linux, two cores, and Node for the peers.

Ours plays real games, checks tokens, and syncs every move to disk before anyone sees it. The peers run a
toy game in memory, with messages of the same size.
"""

import argparse
import gc
import json
import os
import resource
import tempfile
from pathlib import Path

import platformdirs
import uvloop
from server_load import history, memory, speed, start
from server_load.servers import CORES

PARTS = {
    "throughput": speed.throughput,
    "latency": speed.latency,
    "start": start.start_up,
    "sockets": memory.idle_sockets,
    "games": memory.finished_games,
    "history": history.stored_rooms,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="the parts to run")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, CORES[:1])
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # a pause in the load's own process would be counted against the server
    figures = {}
    # The system's temporary folder may be in memory, where a sync costs nothing.
    on_disk = platformdirs.user_cache_path("doubleface", ensure_exists=True)
    for name in arguments.only:
        with tempfile.TemporaryDirectory(dir=on_disk) as folder:
            part = uvloop.run(PARTS[name](Path(folder)))
        gc.collect()
        figures |= part
        if not arguments.json:
            print("\n".join(f"{key:44}{value}" for key, value in part.items()), end="\n\n", flush=True)
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
