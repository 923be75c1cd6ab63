"""Starting a server, keeping it tidy, and stopping it cleanly."""

import asyncio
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
