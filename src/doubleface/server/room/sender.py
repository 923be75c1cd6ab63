"""Who sent a command, and what that lets them do."""

from collections.abc import Collection
from typing import Protocol

from doubleface.server.limits import MAX_ROSTER_CHANGES_A_GAME
from doubleface.server.room.roster import Player
from doubleface.server.room.state import RoomState
from doubleface.values.errors import DoubleFaceError


class Presence(Protocol):
    """What the log cannot tell: who is connected, and how long the table has waited."""

    def devices(self) -> Collection[str]: ...

    def is_own(self, device: str) -> bool: ...

    def host(self) -> Player | None:
        """Whoever has the host's powers now."""

    def away(self) -> Collection[int]:
        """The ids of the people who have been offline for more than a moment."""

    def is_turn_overdue(self) -> bool: ...


class Sender:
    __slots__ = ("device", "presence")

    def __init__(self, device: str, presence: Presence) -> None:
        self.device, self.presence = device, presence

    @property
    def is_host(self) -> bool:
        host = self.presence.host()
        return host is not None and host.device == self.device

    def must_be_host(self) -> None:
        if not self.is_host:
            raise DoubleFaceError("host_only")

    def must_be_host_unless_idle(self, room: RoomState) -> None:
        """A host who lets a lobby or a finished game lie does not hold up those at the table."""
        roster = room.roster
        is_at_table = any(not roster.seats[seat].newcomer for seat in roster.seats_of(self.device))
        if not (is_at_table and room.stage != "playing" and self.presence.is_turn_overdue()):
            self.must_be_host()

    def must_have_changes_left(self, room: RoomState) -> None:
        """A game's log is read whole, so it is bounded; the host can still remove whoever filled it."""
        allowed = MAX_ROSTER_CHANGES_A_GAME * (2 if self.is_host else 1)
        if room.game is not None and room.roster_changes >= allowed:
            raise DoubleFaceError("too_many_changes")

    def must_hold(self, player: Player) -> None:
        if not player.is_held_by(self.device):
            raise DoubleFaceError("not_your_seat")

    def must_hold_seat(self, room: RoomState, seat: int) -> None:
        if seat not in room.roster.seats_of(self.device):
            raise DoubleFaceError("not_your_seat")
