"""The server that is killed."""

import asyncio
import os
import re
import sys
from contextlib import suppress

_SERVE = ["-c", "from doubleface.cli.main import main; main()", "serve", "--no-browser", "--port", "0"]
_OPTIONS = ["--log-level", "warning", "--pace", "0.01", "--rate-factor", "10000"]


class Victim:
    def __init__(self, database: str) -> None:
        self._environment = os.environ | {"DOUBLEFACE_DATABASE": database}
        self._listening = asyncio.Event()

    async def url(self) -> str:
        """Waits until it listens."""
        await self._listening.wait()
        return self._url

    async def start(self) -> None:
        self._process = await asyncio.create_subprocess_exec(
            sys.executable, *_SERVE, *_OPTIONS, stdout=asyncio.subprocess.PIPE, env=self._environment
        )
        found = re.search(r"http://\S+/", (await self._process.stdout.readline()).decode())
        if found is None:
            raise SystemExit("The server did not start.")
        self._url = found[0]
        self._listening.set()

    async def kill(self) -> None:
        self._listening.clear()
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()
