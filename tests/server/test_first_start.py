"""The first start compiles the rules and the bots. Meanwhile people can open the page and gather."""

import subprocess
import sys

# In a new process, where nothing is loaded yet.
PLAY_WITH_A_SLOW_COMPILER = """
import asyncio, os, sys, threading
from pathlib import Path
from doubleface.kernel import jit

Dispatcher, may_compile = jit.numba.core.dispatcher.Dispatcher, threading.Event()
real_compile = Dispatcher.compile

def held_compile(dispatcher, signature):
    if threading.current_thread() is threading.main_thread():
        print("the event loop waited for the compiler", flush=True)
        os._exit(1)
    if dispatcher.py_func.__name__ == "_play":  # the last of the rules
        may_compile.wait()
    return real_compile(dispatcher, signature)

Dispatcher.compile = held_compile

from doubleface.server.live import bot_thread
from tests.helpers.party import local_site, play_one, sync

bot_thread._load_bots = lambda: None

async def gather_and_play():
    async with local_site(Path(sys.argv[1])) as site:
        host, *_ = clients = await site.lobby(people=3)
        quick_start = site.create(name="Solo", bots=2, start=True)
        games = [asyncio.create_task(host.start()), asyncio.create_task(quick_start)]
        await asyncio.wait(games, timeout=1.5)
        statuses = [(await site.get(path)).status for path in ("", "api/config")]
        print(statuses, any(game.done() for game in games))
        may_compile.set()
        await asyncio.gather(*games)
        await sync(clients)
        await host.say("claim", deletes=0, leak=False)
        await play_one(clients)
        print(host.table["moves"])

asyncio.run(gather_and_play())
"""


def test_the_page_the_api_and_a_lobby_never_wait_for_the_compiler(tmp_path, pytestconfig):
    command = [sys.executable, "-c", PLAY_WITH_A_SLOW_COMPILER, str(tmp_path)]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert (run.returncode, run.stdout) == (0, "[200, 200] False\n1\n"), run.stderr
