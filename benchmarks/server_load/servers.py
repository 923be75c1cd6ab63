"""The servers under test, each a process of its own, on another core than the load."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

PEERS = Path(__file__).parents[1] / "peers"
DOUBLEFACE = [sys.executable, "-c", "from doubleface.cli.main import main; main()"]
# One address stands for a hundred tables here, which play far faster than people.
UNLIMITED = ["--rate-factor", "10000", "--max-sockets-per-address", "20000"]
CORES = sorted(os.sched_getaffinity(0))


class Server(NamedTuple):
    url: str
    process: psutil.Process
    start_seconds: float

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    def settle(self) -> None:
        """Wait until it has nothing left to do, such as loading its bots."""
        for _ in range(1000):
            if self.process.cpu_percent(0.3) < 5:
                return


@contextmanager
def _started(command: list[str], **environment: str) -> Iterator[Server]:
    began = time.perf_counter()
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        preexec_fn=lambda: os.sched_setaffinity(0, CORES[-1:]),
    ) as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+/", line)))
            yield Server(url, psutil.Process(process.pid), time.perf_counter() - began)
        finally:
            process.kill()


def doubleface(database: Path, *options: str, **environment: str):
    command = ["serve", "--port", "0", "--no-browser", "--log-level", "warning", "--database", str(database)]
    return _started([*DOUBLEFACE, *command, *UNLIMITED, *options], **environment)


def peer(script: str, padding: int):
    if not (PEERS / "node_modules").is_dir():
        subprocess.run(["npm", "ci", "--ignore-scripts"], cwd=PEERS, check=True, stdout=sys.stderr)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return _started(["node", str(PEERS / script), str(port), str(padding)], NODE_ENV="production")
