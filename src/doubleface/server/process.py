"""The server as a process: its event loop, its signals and its share of the machine."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from doubleface.server.monitoring import log
from doubleface.server.node import Node
from doubleface.server.running import running
from doubleface.server.settings import Settings

_SPARE_FILES = 256
_LAST_THREAD_SECONDS = 0.3


def serve_until_stopped(settings: Settings, on_listening: Callable[[Node], None]) -> None:
    # A thinking bot holds the interpreter for no longer than this at a time.
    sys.setswitchinterval(0.001)
    # Moves make little cyclic garbage, and collecting it often would show in their latency.
    gc.freeze()
    gc.set_threshold(20_000)
    new_loop = None
    if sys.platform != "win32":
        import uvloop

        new_loop = uvloop.new_event_loop
        _allow_files(settings.max_sockets + _SPARE_FILES)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve(settings, on_listening))
    _abandon_busy_threads()


async def _serve(settings: Settings, on_listening: Callable[[Node], None]) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, stop.set)
    async with running(settings) as node:
        log.info("listening", extra={"url": node.listeners.own_url})
        on_listening(node)
        await stop.wait()
    log.info("stopped")


def _abandon_busy_threads() -> None:
    """All is stored by now. A thread that is still compiling the bots would hold up the exit for long."""
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join(_LAST_THREAD_SECONDS)
            if thread.is_alive():
                sys.stdout.flush()
                os._exit(0)


def _allow_files(count: int) -> None:
    """Each socket is a file, and many systems start a process with room for only 256 or 1,024."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
