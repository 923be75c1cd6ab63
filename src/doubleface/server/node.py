"""The parts of one running server, which its request handlers share."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from aiohttp import web

from doubleface.server import limits
from doubleface.server.live.bot_thread import BotThread
from doubleface.server.live.connection import Connection, Outbox
from doubleface.server.live.registry import RoomRegistry
from doubleface.server.network.clients import Clients
from doubleface.server.network.invites import room_url, shared_base
from doubleface.server.network.listeners import LanMemory, Listeners
from doubleface.server.protocol.messages import Invite
from doubleface.server.reviews import Reviews
from doubleface.server.room.state import RoomState
from doubleface.server.settings import Settings
from doubleface.server.storage.sqlite import SqliteStore
from doubleface.server.storage.store import Store
from doubleface.server.throttle import Throttle

_REST_AFTER_LONG_STEP = 3  # times as long as it took


class Node:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings, self.store = settings, store
        self.bots = BotThread()
        self.rooms = RoomRegistry(store, self.bots, settings)
        self.outbox = Outbox()
        self.reviews = Reviews()
        self.listeners = Listeners(settings)
        self.lan_memory = LanMemory(store.path if isinstance(store, SqliteStore) else None)
        self.clients = Clients(settings)
        self.sockets: Counter[str] = Counter()  # by address
        self.socket_count = 0
        self.requests = Throttle(limits.REQUESTS, settings.rate_factor)
        self.stored_bytes = Throttle(limits.STORED_BYTES, settings.rate_factor)
        self.new_rooms = Throttle(limits.NEW_ROOMS, settings.rate_factor)
        self.wrong_codes = Throttle(limits.WRONG_CODES, settings.rate_factor)
        self.new_reviews = Throttle(limits.REVIEWS, settings.rate_factor)
        self.small_jobs = Throttle(limits.SMALL_JOBS, settings.rate_factor)
        self._long_steps = asyncio.Lock()

    @asynccontextmanager
    async def long_step(self) -> AsyncIterator[None]:
        """Around what may hold the event loop for milliseconds, such as sending a whole history.

        Such steps go one at a time with rests in between, in which the other rooms play.
        """
        await self._long_steps.acquire()
        began = monotonic()
        try:
            yield
        finally:
            rest = _REST_AFTER_LONG_STEP * (monotonic() - began)
            asyncio.get_running_loop().call_later(rest, self._long_steps.release)

    def send_invite(self, connection: Connection, room: RoomState) -> None:
        base = shared_base(connection.page, self.listeners, self.settings)
        can_open_lan = connection.is_owner and base is None
        url = base and room_url(base, room.code, invite=room.roster.invite_key)
        connection.send(Invite(base, url, can_open_lan))

    def send_invites(self) -> None:
        for room in self.rooms:
            for connection in room.audience.connections:
                self.send_invite(connection, room.state)

    async def follow_network(self) -> None:
        before = self.listeners.shared_url
        await self.listeners.follow_network()
        if self.listeners.shared_url != before:
            self.send_invites()
        if self._hosts_lan_party():
            self.lan_memory.renew()

    async def open_lan(self) -> None:
        await self.listeners.open_lan()
        self.lan_memory.renew()
        self.send_invites()

    def remember_lan_party(self) -> None:
        if self._hosts_lan_party():
            self.lan_memory.renew()
        else:
            self.lan_memory.forget()

    def _hosts_lan_party(self) -> bool:
        """Whether a room in use has other devices, which a restart on loopback would lock out."""
        return self.listeners.is_lan_open and any(
            len({*room.presence.sockets, *(person.device for person in room.state.roster.people)}) > 1
            for room in self.rooms
        )


NODE = web.AppKey("node", Node)
