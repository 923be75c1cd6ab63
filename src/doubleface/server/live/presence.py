"""Who is connected to a room, and how long its table has waited."""

from collections import Counter
from collections.abc import Collection
from time import monotonic

from doubleface.server.room.roster import Player
from doubleface.server.room.state import RoomState
from doubleface.server.settings import Settings


class RoomPresence:
    def __init__(self, room: RoomState, settings: Settings) -> None:
        self._room, self._settings = room, settings
        self.sockets: Counter[str] = Counter()  # by device
        self._left_at: dict[str | None, float] = {}
        # After a restart everyone gets time to come back.
        self._loaded_at = self.turn_began = monotonic()

    def devices(self) -> Collection[str]:
        return self.sockets

    def arrive(self, device: str) -> None:
        self.sockets[device] += 1

    def leave(self, device: str) -> None:
        self.sockets[device] -= 1
        if not self.sockets[device]:
            del self.sockets[device]
            self._left_at[device] = monotonic()
            self._left_at = {p.device: self._away_since(p) for p in self._room.roster.people}

    def host(self) -> Player | None:
        """A host who steps away to send the invite must find the room still theirs, so nothing is stored."""
        roster = self._room.roster
        if roster.host is None:
            return None
        host = roster.player(roster.host)
        if not host.stand_in and (host.device in self.sockets or self.host_grace_left() > 0):
            return host
        # Someone who walks in on a game must not get power over it.
        deputies = roster.seats if self._room.stage == "playing" else roster.players
        return next((each for each in deputies if each.device in self.sockets and not each.stand_in), host)

    def host_grace_left(self) -> float:
        """Seconds until the powers of a host who is offline pass on."""
        roster = self._room.roster
        if roster.host is None or (host := roster.player(roster.host)).device in self.sockets:
            return 0
        return self._away_since(host) + self._settings.host_grace - monotonic()

    def waited(self) -> float:
        return monotonic() - self.turn_began

    def is_turn_overdue(self) -> bool:
        return not self._room.roster.paused and self.waited() >= self._settings.overdue

    def _away_since(self, person: Player) -> float:
        return self._left_at.get(person.device, self._loaded_at)
