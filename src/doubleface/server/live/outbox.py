"""Sending never waits, so a slow reader cannot stall its room, and no message can overtake another."""

import asyncio
from struct import Struct

from doubleface.server.limits import MAX_UNSENT_BYTES, MAX_UNSENT_BYTES_IN_ALL

_TEXT_FRAME = 0x81
_NOTABLE_BYTES = 16 * 1024
_short, _medium, _long = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


class Outbox:
    """Gathers what all rooms send in one turn of the event loop, and then writes once to each socket.

    It puts on the WebSocket frame's header itself: aiohttp takes a coroutine and a write a message.
    """

    def __init__(self) -> None:
        self._unsent: dict[asyncio.Transport, bytes] = {}
        # Bytes written since it last caught up. A message stays in memory until its last byte has gone.
        self._behind: dict[asyncio.Transport, int] = {}

    def post(self, transport: asyncio.Transport, text: bytes) -> None:
        size, unsent = len(text), self._unsent
        if size < 126:
            header = _short(_TEXT_FRAME, size)
        elif size < 1 << 16:
            header = _medium(_TEXT_FRAME, 126, size)
        else:
            header = _long(_TEXT_FRAME, 127, size)
        if transport in unsent:
            unsent[transport] += header + text
            return
        if not unsent:
            asyncio.get_running_loop().call_soon(self._flush)
        unsent[transport] = header + text

    def _flush(self) -> None:
        unsent, self._unsent = self._unsent, {}
        for transport, frames in unsent.items():
            if transport.is_closing():
                continue
            if (waiting := transport.get_write_buffer_size()) > MAX_UNSENT_BYTES:
                transport.abort()
                continue
            transport.write(frames)
            if waiting + len(frames) > _NOTABLE_BYTES:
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
