"""The rooms that this node holds. One is claimed and loaded on demand, and let go when it is idle."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from doubleface.server.live.bot_thread import BotThread
from doubleface.server.live.live_room import LiveRoom
from doubleface.server.monitoring import ROOMS, log
from doubleface.server.room.changes import Change
from doubleface.server.room.founding import new_code
from doubleface.server.room.log import restore, stored_row
from doubleface.server.room.state import RoomState
from doubleface.server.settings import Settings
from doubleface.server.storage.retention import Retention
from doubleface.server.storage.store import NotOwnerError, RoomDamagedError, Row, Store, StoreUnavailableError


class RoomRegistry:
    def __init__(self, store: Store, bots: BotThread, settings: Settings) -> None:
        self._store, self._bots, self._settings = store, bots, settings
        self._live: dict[str, LiveRoom] = {}
        # A room's claim or release that is under way: the next must wait for it.
        self._changing_hands: dict[str, asyncio.Event] = {}
        self.retention = Retention(store, settings)
        self._loading: set[str] = set()  # a room is taken out if another node wins it meanwhile
        self._one_peek = asyncio.Lock()
        self._is_closed = False
        store.on_room_lost = self._drop

    def __iter__(self) -> Iterator[LiveRoom]:
        return iter(list(self._live.values()))

    async def create(self, first: Change) -> str:
        """Only stores the room, so any node may do it: the node that its sockets reach will claim it."""
        code = await self.retention.add_room(lambda stored: stored_row(RoomState(new_code(stored)), first))
        log.info("room created", extra={"room": code})
        return code

    async def peek(self, code: str) -> RoomState:
        """The room as it is now, without claiming it."""
        if code in self._live:
            return self._live[code].state
        async with self._one_peek:  # a log can be megabytes long
            return await _restored(await self._store.read(code))

    async def claim(self, code: str) -> LiveRoom:
        while (handover := self._changing_hands.get(code)) is not None:
            await handover.wait()
        if code not in self._live:
            self._changing_hands[code] = asyncio.Event()
            try:
                self._live[code] = await self._load(code)
                ROOMS.inc()
            finally:
                self._changing_hands.pop(code).set()
        self._live[code].note_use()
        return self._live[code]

    async def release_idle(self) -> None:
        for room in self:
            if not room.is_closed and room.idle_seconds() > self._settings.idle:
                self._drop(room.state.code)
                await self._release(room.state.code)

    async def close(self) -> None:
        self._is_closed = True
        rooms, self._live = self._live, {}
        ROOMS.dec(len(rooms))
        await asyncio.gather(*(closing for room in rooms.values() for closing in room.close()))

    async def _load(self, code: str) -> LiveRoom:
        self._loading.add(code)
        try:
            state = await _restored(await self._store.claim(code))
            if state.game is not None:
                await self._bots.wait_for_rules()
            if self._is_closed or code not in self._loading:
                raise NotOwnerError
            return LiveRoom(state, self._store, self._bots, self._settings)
        except (NotOwnerError, RoomDamagedError):
            with suppress(StoreUnavailableError):
                await self._store.release(code)
            raise
        finally:
            self._loading.discard(code)

    async def _release(self, code: str) -> None:
        self._changing_hands[code] = asyncio.Event()
        try:
            with suppress(StoreUnavailableError):
                await self._store.release(code)
        finally:
            self._changing_hands.pop(code).set()

    def _drop(self, code: str) -> None:
        self._loading.discard(code)
        if (room := self._live.pop(code, None)) is not None:
            ROOMS.dec()
            room.close()


async def _restored(rows: list[Row]) -> RoomState:
    """On a thread, since the longest log takes a tenth of a second."""
    return await asyncio.to_thread(restore, rows)
