"""A room's sockets, and what each is sent."""

import asyncio

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.live.connection import Connection, encode
from doubleface.server.live.game_feed import GameFeed
from doubleface.server.live.presence import RoomPresence
from doubleface.server.live.room_info import addressed, room_info
from doubleface.server.room.changes import Change, Moved, RosterChanged, Spoke
from doubleface.server.room.roster import Roster
from doubleface.server.room.state import RoomState


class Audience:
    def __init__(self, room: RoomState, presence: RoomPresence) -> None:
        self._room, self._presence = room, presence
        self.connections: list[Connection] = []
        self._feed = self._new_feed()
        self._info = b""
        self._host_check: asyncio.TimerHandle | None = None

    def add(self, connection: Connection) -> None:
        self._presence.arrive(connection.device)
        self._send_room_if_changed()
        self.connections.append(connection)
        self._send_room(connection)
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
        if isinstance(change, (Moved, Spoke)):
            assert self._feed is not None
            self._send_each(self._feed.last_move() if isinstance(change, Moved) else self._feed.last_remark())
            if self._room.roster is not before:
                self._send_room_if_changed()
        elif isinstance(change, RosterChanged):
            self._follow_roster(before, sender)
        else:
            self._follow_new_stage()

    def _send_each(self, messages: list[bytes]) -> None:
        for connection in self.connections:
            connection.send_encoded(messages[-1 if connection.seat is None else connection.seat])

    def _follow_new_stage(self) -> None:
        self._feed = self._new_feed()
        self._refresh_info()
        for connection in self.connections:
            connection.seat = self._own_seat(connection)
            self._send_room(connection)
        if self._feed is not None:
            self._send_each(self._feed.start())

    def _follow_roster(self, before: Roster, sender: str | None) -> None:
        roster = self._room.roster
        self._refresh_info()
        for connection in self.connections:
            held = before.held_by(connection.device)
            if held and connection.device != sender and not roster.held_by(connection.device):
                moved = any(person.id == held[0].id for person in roster.people)
                connection.refuse(DoubleFaceError("moved" if moved else "removed"), final=True)
            self._send_room(connection)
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
        if self._refresh_info():
            for connection in self.connections:
                self._send_room(connection)

    def _refresh_info(self) -> bool:
        """Returns whether it has changed."""
        before, self._info = self._info, encode(room_info(self._room, self._presence))
        if self._host_check is not None:
            self._host_check.cancel()
            self._host_check = None
        if self._presence.sockets and (grace := self._presence.host_grace_left()) > 0:
            self._host_check = asyncio.get_running_loop().call_later(grace + 0.01, self._send_room_if_changed)
        return self._info != before

    def _send_room(self, connection: Connection) -> None:
        connection.send_encoded(addressed(self._info, self._room.roster.held_by(connection.device)))
