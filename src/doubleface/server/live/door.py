"""Who may come into a room."""

from doubleface.server.limits import MAX_SOCKETS_A_DEVICE, MAX_SPECTATORS_A_ROOM
from doubleface.server.live.connection import Connection
from doubleface.server.live.presence import RoomPresence
from doubleface.server.room.roster import Roster
from doubleface.server.room.tokens import hash_of
from doubleface.server.room.transfers import find_transfer
from doubleface.values.errors import DoubleFaceError


def is_invited(roster: Roster, caller: Connection) -> bool:
    """Whether the caller has more to show than the room's code, which could be a guess."""
    has_invite = caller.key and roster.invite_key and hash_of(caller.key) == hash_of(roster.invite_key)
    return bool(has_invite) or _is_expected(roster, caller)


def is_locked_out(roster: Roster, caller: Connection) -> bool:
    return roster.locked and caller.device not in roster.admitted and not _is_expected(roster, caller)


def check_entry(roster: Roster, presence: RoomPresence, caller: Connection) -> None:
    if presence.sockets[caller.device] >= MAX_SOCKETS_A_DEVICE:
        raise DoubleFaceError("too_many_tabs", most=MAX_SOCKETS_A_DEVICE)
    if roster.is_own(caller.device) or _has_transfer(roster, caller):
        return
    if is_locked_out(roster, caller):
        raise DoubleFaceError("room_locked")
    if presence.is_asleep() and not _is_expected(roster, caller):
        raise DoubleFaceError("room_asleep")
    playing = {person.device for person in roster.people}
    if sum(count for each, count in presence.sockets.items() if each not in playing) >= MAX_SPECTATORS_A_ROOM:
        raise DoubleFaceError("too_many_spectators", most=MAX_SPECTATORS_A_ROOM)


def _is_expected(roster: Roster, caller: Connection) -> bool:
    return roster.is_own(caller.device) or roster.is_own(caller.escort) or _has_transfer(roster, caller)


def _has_transfer(roster: Roster, caller: Connection) -> bool:
    return caller.key is not None and find_transfer(roster, caller.key) is not None
