"""One socket in a room."""

import asyncio
from contextlib import suppress
from struct import Struct

import msgspec
from aiohttp import WSCloseCode, web

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.limits import MAX_UNSENT_BYTES
from doubleface.server.metrics import REFUSALS
from doubleface.server.protocol.messages import Message, Refusal

encode = msgspec.json.Encoder().encode

_CLOSE_SECONDS = 2
_TEXT_FRAME = 0x81
_short, _medium, _long = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


def frame(text: bytes) -> bytes:
    """A WebSocket text frame. aiohttp would make one only in a coroutine, and write each by itself."""
    size = len(text)
    if size < 126:
        return _short(_TEXT_FRAME, size) + text
    if size < 1 << 16:
        return _medium(_TEXT_FRAME, 126, size) + text
    return _long(_TEXT_FRAME, 127, size) + text


class Connection:
    """Sending never waits, so a slow reader cannot stall its room, and no message can overtake another."""

    __slots__ = ("_closing", "_transport", "address", "device", "is_owner", "page", "seat", "socket")

    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, address: str, is_owner: bool
    ) -> None:
        self.socket, self._transport = socket, transport
        self.address = address
        self.is_owner = is_owner  # it comes from whoever started the server
        self.device = ""
        self.page: str | None = None
        self.seat: int | None = None  # whose secrets it is sent
        self._closing: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._closing is None and not self._transport.is_closing()

    def send(self, message: Message) -> None:
        self.write(frame(encode(message)))

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if self._closing is not None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        else:
            transport.write(frames)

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
