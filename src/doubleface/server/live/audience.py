"""A room's sockets, and what each is sent."""

import asyncio

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.live.connection import Connection, encode
from doubleface.server.live.game_feed import GameFeed
from doubleface.server.live.presence import RoomPresence
from doubleface.server.live.room_info import room_info
from doubleface.server.protocol.messages import RoomInfo
from doubleface.server.room.changes import Change, GameStarted, LobbyOpened, Moved, Spoke
from doubleface.server.room.roster import Roster
from doubleface.server.room.state import RoomState


class Audience:
    def __init__(self, room: RoomState, presence: RoomPresence) -> None:
        self._room, self._presence = room, presence
        self.connections: list[Connection] = []
        self._feed = self._new_feed()
        self._info: RoomInfo | None = None
        self._host_check: asyncio.TimerHandle | None = None

    def add(self, connection: Connection) -> None:
        self._presence.arrive(connection.device)
        self._send_room_if_changed()
        self.connections.append(connection)
        self._send_room([connection])
        self.show(connection, self._own_seat(connection))

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._presence.leave(connection.device)
        self._send_room_if_changed()

    def show(self, connection: Connection, seat: int | None) -> None:
        """From now on the socket sees the game as `seat` does. The caller vouches that it may."""
        connection.seat = seat
        if self._feed is not None:
            connection.send_encoded(self._feed.snapshot(seat, self._presence.waited()))

    def publish(self, change: Change, before: Roster, sender: str | None) -> None:
        """Tell everyone of a change that has been stored and applied."""
        if isinstance(change, Moved | Spoke):
            assert self._feed is not None
            self._send_each(self._feed.last_move() if isinstance(change, Moved) else self._feed.last_remark())
            if self._room.roster is not before:
                self._send_room_if_changed()
        elif isinstance(change, GameStarted | LobbyOpened):
            self._feed = self._new_feed()
            self._send_room_if_changed()
            for connection in self.connections:
                connection.seat = self._own_seat(connection)
            if self._feed is not None:
                self._send_each(self._feed.start())
        else:
            self._follow_roster(before, sender)

    def _send_each(self, messages: list[bytes]) -> None:
        for connection in self.connections:
            connection.send_encoded(messages[-1 if connection.seat is None else connection.seat])

    def _follow_roster(self, before: Roster, sender: str | None) -> None:
        roster = self._room.roster
        for connection in self.connections:
            held = before.held_by(connection.device)
            if held and connection.device != sender and not roster.held_by(connection.device):
                moved = any(person.id == held[0].id for person in roster.people)
                connection.refuse(DoubleFaceError("moved" if moved else "removed"), final=True)
        self._refresh_info()
        self._send_room(self.connections)
        for connection in self.connections:
            own = self._own_seat(connection)
            if connection.seat != own and connection.seat not in roster.seats_of(connection.device):
                self.show(connection, own)

    def _own_seat(self, connection: Connection) -> int | None:
        """The seat that a socket is shown unasked: none on a phone that is passed around."""
        roster = self._room.roster
        seats = [seat for seat, player in enumerate(roster.seats) if player.device == connection.device]
        # Seats that are gone count, or the last one left would be uncovered to whoever holds the phone.
        is_alone = self._feed is not None and len(seats) == 1 and not roster.seats[seats[0]].gone
        return seats[0] if is_alone else None

    def _new_feed(self) -> GameFeed | None:
        return None if self._room.game is None else GameFeed(self._room.game, self._room.roster.games)

    def _send_room_if_changed(self) -> None:
        before = self._info
        self._refresh_info()
        if self._info != before:
            self._send_room(self.connections)

    def _refresh_info(self) -> None:
        self._info = room_info(self._room, self._presence)
        if self._host_check is not None:
            self._host_check.cancel()
            self._host_check = None
        if self._presence.sockets and (grace := self._presence.host_grace_left()) > 0:
            self._host_check = asyncio.get_running_loop().call_later(grace + 0.01, self._send_room_if_changed)

    def _send_room(self, connections: list[Connection]) -> None:
        assert self._info is not None
        people = self._room.roster.people
        for connection in connections:
            self._info.you = [person.id for person in people if person.device == connection.device]
            connection.send_encoded(encode(self._info))
        self._info.you = []
