"""Starting a server, keeping it tidy, and stopping it cleanly: as a process, or inside another program."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from doubleface.server.http.app import make_app
from doubleface.server.monitoring import log
from doubleface.server.node import Node
from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from doubleface.values.errors import DoubleFaceError

_TIDY_SECONDS = 600
_NETWORK_SECONDS = 10
_REVIEW_WARM_UP_SECONDS = 45  # after the bots, and before the first game is over
_SHUTDOWN_SECONDS = 3
_KEEP_ALIVE_SECONDS = 75
_READ_BUFFER_BYTES = 16 * 1024
_SPARE_FILES = 256
_LAST_THREAD_SECONDS = 0.3


@asynccontextmanager
async def running(settings: Settings) -> AsyncIterator[Node]:
    """A server that is listening. Leaving the block closes its sockets, and then its store."""
    node = Node(settings, store_for(settings))
    async with AsyncExitStack() as stack:
        await node.store.open()
        stack.push_async_callback(node.store.close)
        stack.callback(node.bots.close)
        stack.callback(node.reviews.close)
        app = make_app(node)
        app.on_shutdown.append(lambda _: node.rooms.close())
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
            # With small buffers and no unpacking of bodies, no connection can cost much.
            read_bufsize=_READ_BUFFER_BYTES,
            auto_decompress=False,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        node.bots.warm_up()
        await node.listeners.start(runner)
        await _open_lan_if_wanted(node)
        stack.callback(node.remember_lan_party)
        stack.callback(
            asyncio.get_running_loop().call_later(_REVIEW_WARM_UP_SECONDS, node.reviews.warm_up).cancel
        )
        for seconds, chore in (
            (settings.idle / 4, node.rooms.release_idle),
            (_TIDY_SECONDS, node.rooms.retention.tidy),
            (_NETWORK_SECONDS, node.follow_network),
        ):
            stack.callback(asyncio.create_task(_every(seconds, chore)).cancel)
        yield node


async def _open_lan_if_wanted(node: Node) -> None:
    if node.settings.lan:
        await node.listeners.open_lan()
    elif node.lan_memory.is_fresh():
        with suppress(DoubleFaceError):
            await node.listeners.open_lan()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except DoubleFaceError as error:
            log.warning("a chore failed", extra={"chore": chore.__name__, "reason": error.code})
        except Exception:
            log.exception("a chore failed", extra={"chore": chore.__name__})
        await asyncio.sleep(seconds)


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
