"""Who may come into a room."""

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.limits import MAX_SOCKETS_A_DEVICE, MAX_SPECTATORS_A_ROOM
from doubleface.server.live.presence import RoomPresence
from doubleface.server.room.roster import Roster
from doubleface.server.room.transfers import find_transfer


def is_expected(roster: Roster, device: str, key: str | None) -> bool:
    """A player's own device, or one that brings a player's transfer link."""
    return bool(roster.held_by(device)) or (key is not None and find_transfer(roster, key) is not None)


def check_entry(roster: Roster, presence: RoomPresence, device: str, key: str | None) -> None:
    if presence.sockets[device] >= MAX_SOCKETS_A_DEVICE:
        raise DoubleFaceError("too_many_tabs", most=MAX_SOCKETS_A_DEVICE)
    if is_expected(roster, device, key):
        return
    if roster.locked and device not in roster.admitted:
        raise DoubleFaceError("room_locked")
    playing = {person.device for person in roster.people}
    if sum(count for each, count in presence.sockets.items() if each not in playing) >= MAX_SPECTATORS_A_ROOM:
        raise DoubleFaceError("too_many_spectators", most=MAX_SPECTATORS_A_ROOM)
