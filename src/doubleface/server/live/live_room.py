"""A room in memory. Every change takes the same line: decide, store, apply, publish."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, TypeAlias

from aiohttp import WSCloseCode
from msgspec.structs import replace

from doubleface.server.live.audience import Audience
from doubleface.server.live.autoplay import Autoplay
from doubleface.server.live.bot_thread import BotThread
from doubleface.server.live.connection import Connection
from doubleface.server.live.presence import RoomPresence
from doubleface.server.monitoring import GAMES
from doubleface.server.protocol.commands import BaseCommand
from doubleface.server.room.changes import Change, GameStarted, Moved, RosterChanged, Spoke
from doubleface.server.room.log import stored_row
from doubleface.server.room.people import with_welcomed
from doubleface.server.room.repeats import command_name
from doubleface.server.room.roster import Roster
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState
from doubleface.server.settings import Settings
from doubleface.server.storage.store import NotOwnerError, Store, StoreUnavailableError

# Turns a command into a change, or refuses it. It checks everything, and alters nothing.
Decider: TypeAlias = Callable[[RoomState, Sender, Any], Change]


class LiveRoom:
    def __init__(self, state: RoomState, store: Store, bots: BotThread, settings: Settings) -> None:
        self.state, self._store = state, store
        self.presence = RoomPresence(state, settings)
        self.audience = Audience(state, self.presence)
        self.autoplay = Autoplay(state, self.presence, self.commit, bots, settings.pace)
        self.is_closed = False
        self._used_at = monotonic()
        self._one_at_a_time = asyncio.Lock()

    async def execute(self, device: str, command: BaseCommand, decider: Decider) -> int:
        """Returns the bytes stored. Raises `DoubleFaceError`, and changes nothing, if it is refused."""
        name = None if command.id is None else command_name(device, command.id)

        def decide() -> Change | None:
            if name is not None and name in self.state.commands_done:
                return None
            sender = Sender(device, self.presence)
            change = decider(self.state, sender, command)
            if isinstance(change, RosterChanged):
                sender.must_have_changes_left(self.state)
            change.command = name
            return change

        return await self.commit(decide, device)

    async def commit(self, decide: Callable[[], Change | None], sender: str | None = None) -> int:
        async with self._one_at_a_time:
            if self.is_closed:
                raise NotOwnerError
            if (change := decide()) is None:
                return 0
            row = stored_row(self.state, change)
            try:
                await self._store.append(row)
            except NotOwnerError:
                self._store.on_room_lost(self.state.code)
                raise
            before = self.state.roster
            self.state.apply(change)
            self._keep_time(change, before, sender)
            self.audience.publish(change, before, sender)
            self.autoplay.wake()
            return len(row.body)

    def enter(self, connection: Connection) -> None:
        self.audience.add(connection)
        self.autoplay.wake()

    def look(self, connection: Connection, seat: int | None) -> None:
        self.audience.show(connection, seat)
        self.autoplay.wake()

    def leave(self, connection: Connection) -> None:
        self._used_at = monotonic()
        self.audience.remove(connection)
        self.autoplay.wake()

    async def store_presence(self) -> None:
        """Call after someone has come or gone.

        A failure is harmless: at worst a friend stays a newcomer, or the room falls asleep early.
        """

        def decide() -> Change | None:
            before = self.state.roster
            roster = replace(with_welcomed(before, self.presence), attended=self.presence.attended())
            return None if roster == before else RosterChanged(roster)

        # Mostly there is nothing to store, and then nobody need wait behind another commit.
        if decide() is not None:
            with suppress(NotOwnerError, StoreUnavailableError):
                await self.commit(decide)

    def note_use(self) -> None:
        self._used_at = monotonic()

    def idle_seconds(self) -> float:
        return 0 if self.audience.connections or self._one_at_a_time.locked() else monotonic() - self._used_at

    def close(self) -> list[asyncio.Task[None]]:
        """Its clients reconnect, and find the room as its log has it."""
        self.is_closed = True
        self.autoplay.stop()
        return [connection.close(WSCloseCode.SERVICE_RESTART) for connection in self.audience.connections]

    def _keep_time(self, change: Change, before: Roster, sender: str | None) -> None:
        roster = self.state.roster
        if isinstance(change, Spoke):
            return
        if isinstance(change, (Moved, GameStarted)):
            is_new_wait = True
            if roster is not before and self.state.stage == "over":
                GAMES.inc()
        elif self.state.stage == "lobby":
            is_by_host = sender is not None and Sender(sender, self.presence).is_host
            is_new_wait = is_by_host or len(roster.people) > len(before.people)
        else:
            is_new_wait = roster.paused != before.paused or roster.options.timer != before.options.timer
        if is_new_wait:
            self.presence.begin_wait()
