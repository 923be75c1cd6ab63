"""The first start compiles the rules and the bots. Meanwhile people can open the page and gather."""

import os
import subprocess
import sys

GATHER_WITHOUT_A_COMPILER = """
import asyncio, sys
from pathlib import Path
from doubleface.kernel import jit

def never(*_):
    raise AssertionError("something waited for the compiler")

jit.numba.core.dispatcher.Dispatcher.compile = never

from doubleface.server.live import bot_thread
from tests.helpers.party import local_site

bot_thread._warm_up = lambda: None

async def gather():
    async with local_site(Path(sys.argv[1])) as site:
        statuses = [(await site.get(path)).status for path in ("", "api/config")]
        host, *_ = await site.lobby(people=3, bots=1)
        print(statuses, len(host.room["players"]))

asyncio.run(gather())
"""


def test_the_page_the_api_and_a_lobby_need_no_compiled_code(tmp_path, pytestconfig):
    command = [sys.executable, "-c", GATHER_WITHOUT_A_COMPILER, str(tmp_path)]
    environment = os.environ | {"DOUBLEFACE_CACHE": str(tmp_path / "cache")}
    run = subprocess.run(command, cwd=pytestconfig.rootpath, env=environment, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "[200, 200] 4\n"), run.stderr
