"""A room's sockets, and what each is sent."""

import asyncio
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from doubleface.server.limits import MAX_SPECTATORS_A_ROOM
from doubleface.server.live.connection import Connection
from doubleface.server.live.game_feed import GameFeed
from doubleface.server.live.presence import RoomPresence
from doubleface.server.live.room_info import room_info
from doubleface.server.protocol.encoding import encode
from doubleface.server.protocol.messages import RoomInfo, Timer
from doubleface.server.room.changes import Change, Moved, RosterChanged, Spoke
from doubleface.server.room.roster import Roster
from doubleface.server.room.state import Arrival, RoomState
from doubleface.values.errors import DoubleFaceError


class Audience:
    def __init__(self, room: RoomState, presence: RoomPresence) -> None:
        self._room, self._presence = room, presence
        self.connections: list[Connection] = []
        self._feed = self._new_feed()
        self._info: RoomInfo | None = None
        self._recheck: asyncio.TimerHandle | None = None
        self._arrivals: dict[str, Arrival] = {}  # by device; a spectator's is not in the log

    def add(self, connection: Connection) -> None:
        self._presence.arrive(connection.device, connection.escort)
        self._arrivals.setdefault(connection.device, self._room.arrival_now())
        self._send_room_if_changed()
        self.connections.append(connection)
        self._send_room(connection)
        self.show(connection, self._own_seat(connection))

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self._presence.leave(connection.device)
        if connection.device not in self._presence.sockets and len(self._arrivals) > MAX_SPECTATORS_A_ROOM:
            self._arrivals.pop(connection.device, None)
        # A moment later, so that people who leave together cause one message.
        self._recheck_in(0)
        self._follow_timer(())

    def show(self, connection: Connection, seat: int | None) -> None:
        """From now on the socket sees the game as `seat` does. The caller vouches that it may."""
        connection.seat = seat
        if self._feed is not None and connection.is_open:
            missed = self._arrival_of(connection).remarks
            connection.send_encoded(self._feed.snapshot(seat, self._presence.waited(), missed))
            self._follow_timer((connection,))

    def publish(self, change: Change, before: Roster, sender: str | None) -> None:
        """Tell everyone of a change that has been stored and applied."""
        if isinstance(change, (Moved, Spoke)):
            assert self._feed is not None
            if isinstance(change, Moved):
                self._feed.note_move()
            else:
                self._feed.note_remark()
            self._send_each(self._feed.update)
            if self._room.roster is not before:
                self._send_room_if_changed()
        elif isinstance(change, RosterChanged):
            self._follow_roster(before, sender)
        else:
            self._follow_new_stage()
        if not isinstance(change, Spoke):
            self._follow_timer(self.connections)

    def _send_each(self, message_for: Callable[[int | None], bytes]) -> None:
        for connection in self.connections:
            connection.send_encoded(message_for(connection.seat))

    def _follow_new_stage(self) -> None:
        self._feed = self._new_feed()
        self._arrivals = dict.fromkeys(self._presence.sockets, Arrival())
        self._refresh_info()
        for connection in self.connections:
            connection.seat = self._own_seat(connection)
            self._send_room(connection)
        if self._feed is not None:
            self._send_each(self._feed.snapshot)

    def _follow_roster(self, before: Roster, sender: str | None) -> None:
        roster = self._room.roster
        self._refresh_info()
        for connection in self.connections:
            held, holds = before.held_by(connection.device), roster.held_by(connection.device)
            if held and not holds and connection.device != sender:
                moved = any(person.id == held[0].id for person in roster.people)
                self._send_away(connection, "moved" if moved else "removed")
            elif connection.is_locked_out(roster):
                self._send_away(connection, "removed")
            self._send_room(connection)
            lost_seat = connection.seat not in (None, *roster.seats_of(connection.device))
            was_transferred = holds and not held and holds[0].id < before.next_id
            if lost_seat or was_transferred:
                self.show(connection, self._own_seat(connection))

    def _send_away(self, connection: Connection, code: str) -> None:
        self._arrivals.pop(connection.device, None)
        connection.refuse(DoubleFaceError(code), final=True)

    def _follow_timer(self, to_tell: Iterable[Connection]) -> None:
        """The timer stops while a shared phone is being passed. Everyone is told when it stops or starts."""
        room, watch = self._room, self._presence.turn_timer
        if (seconds := room.roster.options.timer) is None or room.game is None or room.game.outcome:
            return
        turn = room.game.turn
        is_covered = (
            turn in room.shared_seats
            and room.roster.seats[turn].device in self._presence.sockets
            and all(connection.seat != turn for connection in self.connections)
        )
        should_run = self._presence.is_watched() and not (is_covered or room.roster.paused)
        if should_run != watch.is_running:
            watch.set_running(should_run)
            to_tell = self.connections
        message = encode(Timer(round(max(seconds - watch.seconds(), 0), 1), watch.is_running))
        for connection in to_tell:
            connection.send_encoded(message)

    def _own_seat(self, connection: Connection) -> int | None:
        """The seat that a socket is shown unasked: none on a phone that is passed around."""
        seats = [] if self._feed is None else self._room.roster.seats_of(connection.device)
        return next((seat for seat in seats if seat not in self._room.shared_seats), None)

    def _arrival_of(self, connection: Connection) -> Arrival:
        """When the socket's device, one of its players or its escort came, whichever was first."""
        room, devices = self._room, (connection.device, connection.escort)
        if room.roster.tv is not None and room.roster.tv in devices:
            return Arrival()
        players = [
            room.arrivals.get(each.id, Arrival()) for each in room.roster.people if each.device in devices
        ]
        return min([*players, self._arrivals.get(connection.device, room.arrival_now())])

    def _new_feed(self) -> GameFeed | None:
        room = self._room
        return None if room.game is None else GameFeed(room.game, room.roster.games, room.proxies)

    def _send_room_if_changed(self) -> None:
        if self._refresh_info():
            for connection in self.connections:
                self._send_room(connection)

    def _refresh_info(self) -> bool:
        """Returns whether it has changed."""
        self._recheck_in(self._presence.seconds_to_next_change())
        before, self._info = self._info, room_info(self._room, self._presence)
        return self._info != before

    def _recheck_in(self, seconds: float | None) -> None:
        if self._recheck is not None:
            self._recheck.cancel()
            self._recheck = None
        if seconds is not None and self._presence.sockets:
            self._recheck = asyncio.get_running_loop().call_later(seconds + 0.01, self._send_room_if_changed)

    def _send_room(self, connection: Connection) -> None:
        room = self._room
        has_replay = room.stage == "over" and not self._arrival_of(connection).is_too_late
        you = [player.id for player in room.roster.held_by(connection.device)]
        assert self._info is not None
        connection.send(replace(self._info, replay=room.replay if has_replay else None, you=you))
