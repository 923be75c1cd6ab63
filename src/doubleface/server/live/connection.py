"""One socket in a room."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from doubleface.server.live.outbox import Outbox
from doubleface.server.monitoring import REFUSALS
from doubleface.server.protocol.encoding import encode
from doubleface.server.protocol.messages import Message, Refusal
from doubleface.values.errors import DoubleFaceError

_CLOSE_SECONDS = 2


class Connection:
    __slots__ = (
        "_closing",
        "_outbox",
        "_transport",
        "address",
        "device",
        "escort",
        "is_owner",
        "key",
        "page",
        "seat",
        "socket",
    )

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        outbox: Outbox,
        address: str,
        is_owner: bool,
    ) -> None:
        self.socket, self._transport, self._outbox = socket, transport, outbox
        self.address = address
        self.is_owner = is_owner  # it comes from whoever started the server
        self.device = ""
        self.escort: str | None = None  # the device that vouches for this TV view
        self.key: str | None = None  # of the link that it came by
        self.page: str | None = None
        self.seat: int | None = None  # whose secrets it is sent
        self._closing: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._closing is None and not self._transport.is_closing()

    def send(self, message: Message) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, text: bytes) -> None:
        if self._closing is None:
            self._outbox.post(self._transport, text)

    def refuse(self, error: DoubleFaceError, id: str | None = None, *, final: bool = False) -> None:
        REFUSALS.labels(error.code).inc()
        self.send(Refusal(error.code, error.values, id, final))
        if final:
            self.close(WSCloseCode.POLICY_VIOLATION)

    def close(self, code: WSCloseCode) -> asyncio.Task[None]:
        if self._closing is None:
            self._closing = asyncio.create_task(self._close(code))
        return self._closing

    async def _close(self, code: WSCloseCode) -> None:
        """A client that has stopped reading would keep a polite close waiting for ever."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self.socket.close(code=code, drain=False)
        if self._transport.get_write_buffer_size():
            self._transport.abort()
