"""One socket in a room: who is on it, and sending to it.

Sending never waits, so a slow reader cannot stall its room, and no message can overtake another.
"""

import asyncio
import struct
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from aiohttp import WSCloseCode, web

from doubleface.server.limits import MAX_UNSENT_BYTES, MAX_UNSENT_BYTES_IN_ALL
from doubleface.server.monitoring import REFUSALS
from doubleface.server.protocol.encoding import encode
from doubleface.server.protocol.messages import Message, Refusal
from doubleface.server.room.roster import Roster
from doubleface.server.room.tokens import hash_of
from doubleface.server.room.transfers import find_transfer
from doubleface.values.errors import DoubleFaceError

_CLOSE_SECONDS = 2
_TEXT_FRAME = 0x81
_NOTABLE_BYTES = 16 * 1024  # a socket with less than this waiting is not counted as behind


@dataclass(slots=True, eq=False, repr=False)
class Connection:
    socket: web.WebSocketResponse
    transport: asyncio.Transport
    outbox: "Outbox"
    address: str
    is_owner: bool  # it comes from whoever started the server
    device: str = ""
    escort: str | None = None  # the device that vouches for this TV view
    key: str | None = None  # of the link that it came by
    page: str | None = None
    seat: int | None = None  # whose secrets it is sent
    unsent: bytes = b""
    _closing: asyncio.Task[None] | None = None

    def has_transfer(self, roster: Roster) -> bool:
        return self.key is not None and find_transfer(roster, self.key) is not None

    def is_expected(self, roster: Roster) -> bool:
        return roster.is_own(self.device) or roster.is_own(self.escort) or self.has_transfer(roster)

    def is_invited(self, roster: Roster) -> bool:
        """Whether it has more to show than the room's code, which could be a guess."""
        has_invite = self.key and roster.invite_key and hash_of(self.key) == hash_of(roster.invite_key)
        return bool(has_invite) or self.is_expected(roster)

    def is_locked_out(self, roster: Roster) -> bool:
        return roster.locked and self.device not in roster.admitted and not self.is_expected(roster)

    @property
    def is_open(self) -> bool:
        return self._closing is None and not self.transport.is_closing()

    def send(self, message: Message) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, text: bytes) -> None:
        if self._closing is None:
            if not self.unsent:
                self.outbox.add(self)
            self.unsent += _frame_header(len(text)) + text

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
        if self.transport.get_write_buffer_size():
            self.transport.abort()


class Outbox:
    """Writes once to each socket all that it was sent in one turn of the event loop."""

    def __init__(self) -> None:
        self._waiting: list[Connection] = []
        # Bytes written since it last caught up. A message stays in memory until its last byte has gone.
        self._behind: dict[asyncio.Transport, int] = {}

    def add(self, connection: Connection) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting.append(connection)

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, []
        for connection in waiting:
            transport, frames, connection.unsent = connection.transport, connection.unsent, b""
            if transport.is_closing():
                continue
            if (unread := transport.get_write_buffer_size()) > MAX_UNSENT_BYTES:
                transport.abort()
                continue
            transport.write(frames)
            if unread + len(frames) > _NOTABLE_BYTES:
                self._behind[transport] = self._behind.get(transport, 0) + len(frames)
        if self._behind:
            self._limit_backlog()

    def _limit_backlog(self) -> None:
        """Hundreds of sockets that each stay within their own limit could still fill the memory."""
        self._behind = behind = {
            transport: size
            for transport, size in self._behind.items()
            if not transport.is_closing() and transport.get_write_buffer_size()
        }
        while sum(behind.values()) > MAX_UNSENT_BYTES_IN_ALL:
            furthest = max(behind, key=behind.__getitem__)
            furthest.abort()
            del behind[furthest]


@lru_cache(maxsize=4096)
def _frame_header(size: int) -> bytes:
    """Of a WebSocket text frame. aiohttp would take a coroutine and a write for each message."""
    if size < 126:
        return struct.pack("!BB", _TEXT_FRAME, size)
    if size < 1 << 16:
        return struct.pack("!BBH", _TEXT_FRAME, 126, size)
    return struct.pack("!BBQ", _TEXT_FRAME, 127, size)
