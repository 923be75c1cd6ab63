"""Who is connected to a room, and how long its table has waited."""

import time
from collections import Counter
from collections.abc import Collection
from time import monotonic

from doubleface.server.room.roster import Player
from doubleface.server.room.state import RoomState
from doubleface.server.settings import Settings


class Stopwatch:
    def __init__(self) -> None:
        self.is_running = True
        self.reset()

    def reset(self) -> None:
        self._counted, self._since = 0.0, monotonic()

    def set_running(self, is_running: bool) -> None:
        self._counted, self._since, self.is_running = self.seconds(), monotonic(), is_running

    def seconds(self) -> float:
        return self._counted + (monotonic() - self._since if self.is_running else 0)


class RoomPresence:
    def __init__(self, room: RoomState, settings: Settings) -> None:
        self._room, self._settings = room, settings
        self.sockets: Counter[str] = Counter()  # by device
        self.turn_timer = Stopwatch()
        self._escorts: dict[str, str | None] = {}  # by device
        self._left_at: dict[str | None, float] = {}
        self._attended = room.roster.attended
        # After a restart everyone gets time to come back.
        self._loaded_at = self._wait_began = monotonic()

    def devices(self) -> Collection[str]:
        return self.sockets

    def arrive(self, device: str, escort: str | None) -> None:
        was_attended = self.is_attended()
        self.sockets[device] += 1
        self._escorts[device] = escort
        if not was_attended:
            self.begin_wait()

    def leave(self, device: str) -> None:
        if self._is_regular(device):
            self._attended = time.time()
        self.sockets[device] -= 1
        if not self.sockets[device]:
            del self.sockets[device], self._escorts[device]
            self._left_at[device] = monotonic()
            self._left_at = {p.device: self._away_since(p) for p in self._room.roster.people}

    def is_own(self, device: str) -> bool:
        """Whether a connected device is a player's, or one of the room's TVs."""
        return self._room.roster.is_own(device) or self._room.roster.is_own(self._escorts[device])

    def is_attended(self) -> bool:
        return any(map(self._is_regular, self.sockets))

    def is_watched(self) -> bool:
        """Whether bots and the timer should run. A stranger sets going only a game of bots alone."""
        return self.is_attended() or (bool(self.sockets) and not self._room.roster.people)

    def is_asleep(self) -> bool:
        """Whether the room has something to keep from strangers, and has long been empty."""
        is_unused = not self._room.roster.people and self._room.game is None
        # A time far in the future is not recent: a clock that was wrong must not hold the room open.
        is_recent = abs(time.time() - self._attended) < self._settings.asleep
        return not (is_unused or is_recent or self.is_attended())

    def attended(self) -> float:
        """When the room's people were last here. It moves in steps, since each change has to be stored."""
        stored = self._room.roster.attended
        return self._attended if abs(self._attended - stored) > self._settings.asleep / 10 else stored

    def away(self) -> set[int]:
        return {id for id, seconds in self._graces_left().items() if seconds <= 0}

    def host(self) -> Player | None:
        """Who has the host's powers now. A deputy is never stored, so the true host always gets them back."""
        roster = self._room.roster
        if roster.host is None:
            return None
        host = roster.player(roster.host)
        if not host.stand_in and host.id not in self.away():
            return host
        # Someone who walks in on a game, or on an empty room, must not get power over it.
        candidates = roster.seats if self._room.stage == "playing" else roster.players
        deputies = (p for p in candidates if p.device in self.sockets and not (p.stand_in or p.newcomer))
        return min(deputies, key=lambda deputy: deputy.id, default=host)

    def begin_wait(self) -> None:
        """For a move, or between games for the host."""
        self._wait_began = monotonic()
        self.turn_timer.reset()

    def waited(self) -> float:
        return monotonic() - self._wait_began

    def is_turn_overdue(self) -> bool:
        return not self._room.roster.paused and self.waited() >= self._settings.overdue

    def seconds_to_next_change(self) -> float | None:
        """Until someone counts as away, or the host as idle, if nothing else happens."""
        waits = list(self._graces_left().values())
        if self._room.stage != "playing":
            waits.append(self._settings.overdue - self.waited())
        return min((seconds for seconds in waits if seconds > 0), default=None)

    def _is_regular(self, device: str) -> bool:
        return self._room.roster.is_regular(device) or self._room.roster.is_regular(self._escorts[device])

    def _graces_left(self) -> dict[int, float]:
        offline = (person for person in self._room.roster.people if person.device not in self.sockets)
        return {each.id: self._away_since(each) + self._settings.host_grace - monotonic() for each in offline}

    def _away_since(self, person: Player) -> float:
        return self._left_at.get(person.device, self._loaded_at)
