"""Coming, going, and who is in charge."""

from msgspec.structs import replace

from doubleface.server.limits import MAX_SPECTATORS_A_ROOM
from doubleface.server.protocol.commands import Eject, HandOver, Join, Lock, Remove, Rename
from doubleface.server.room.changes import RosterChanged
from doubleface.server.room.names import checked_name
from doubleface.server.room.roster import Player, Roster
from doubleface.server.room.seating import reseated, with_person
from doubleface.server.room.sender import Presence, Sender
from doubleface.server.room.state import RoomState
from doubleface.values.errors import DoubleFaceError


def join(room: RoomState, sender: Sender, command: Join) -> RosterChanged:
    roster, host = room.roster, sender.presence.host()
    if roster.locked and host is not None and not sender.is_host:
        raise DoubleFaceError("room_locked")
    newcomer = host is not None and not is_welcomed(roster, sender.presence)
    return _settled(room, with_person(roster, command.name, sender.device, newcomer=newcomer))


def is_welcomed(roster: Roster, presence: Presence) -> bool:
    """Whoever is online with the host before the first game is a guest, and not a newcomer."""
    host = presence.host()
    return roster.games == 0 and host is not None and host.device in presence.devices()


def with_welcomed(roster: Roster, presence: Presence) -> Roster:
    """For friends who came while the host was away sending the invite."""
    if is_welcomed(roster, presence):
        for person in roster.people:
            if person.newcomer and person.device in presence.devices():
                roster = roster.with_player(person, newcomer=False)
    return roster


def rename(room: RoomState, sender: Sender, command: Rename) -> RosterChanged:
    player = room.roster.player(command.player)
    sender.must_hold(player)
    if room.stage != "lobby" and player in room.roster.seats:
        raise DoubleFaceError("lobby_only")
    name = checked_name(command.name, (other.name for other in room.roster.people if other.id != player.id))
    return RosterChanged(room.roster.with_player(player, name=name))


def remove(room: RoomState, sender: Sender, command: Remove) -> RosterChanged:
    """A seat that is given up stays in the game, where nobody can take it: its secrets are still secrets."""
    roster, player = room.roster, room.roster.player(command.player)
    is_leaving = player.is_held_by(sender.device)
    if not is_leaving:
        sender.must_be_host()
        if player.id == roster.host and player.device in sender.presence.devices():
            raise DoubleFaceError("host_stays")
    if player.is_bot and room.stage != "lobby":
        raise DoubleFaceError("lobby_only")
    roster = roster.with_player(player, gone=True, stand_in=True)
    roster = replace(roster, bench=tuple(each for each in roster.bench if not each.gone))
    if roster.host == player.id:
        roster = _with_host(roster, _successor(roster, sender))
    admitted = tuple(each for each in roster.admitted if each != player.device)
    if is_leaving and roster.locked:
        admitted = (*admitted, sender.device)[-MAX_SPECTATORS_A_ROOM:]
    tv = None if roster.tv == player.device and not is_leaving else roster.tv
    return _settled(room, replace(roster, admitted=admitted, tv=tv))


def lock(room: RoomState, sender: Sender, command: Lock) -> RosterChanged:
    sender.must_be_host()
    watching = (device for device in sender.presence.devices() if not sender.presence.is_own(device))
    admitted = tuple(watching) if command.locked else ()
    return RosterChanged(replace(room.roster, locked=command.locked, admitted=admitted))


def eject(room: RoomState, sender: Sender, command: Eject) -> RosterChanged:
    """Spectators have no names, and would be back with a reload. So all go, and the room is locked."""
    sender.must_be_host()
    return RosterChanged(replace(room.roster, locked=True, admitted=()))


def hand_over(room: RoomState, sender: Sender, command: HandOver) -> RosterChanged:
    """Only the true host may: one who holds the powers for a moment must not be able to keep them."""
    if all(player.id != room.roster.host for player in room.roster.held_by(sender.device)):
        raise DoubleFaceError("host_only")
    player = room.roster.player(command.player)
    if player.is_bot:
        raise DoubleFaceError("not_a_person")
    return RosterChanged(_with_host(room.roster, player))


def _with_host(roster: Roster, host: Player | None) -> Roster:
    if host is None:
        return replace(roster, host=None)
    return replace(roster.with_player(host, newcomer=False), host=host.id)


def _successor(roster: Roster, sender: Sender) -> Player | None:
    """The earliest who is online, or else the earliest; a newcomer only when nobody else is left."""
    people = sorted(roster.people, key=lambda person: person.id)
    regulars = [person for person in people if not person.newcomer]
    online = [person for person in regulars if person.device in sender.presence.devices()]
    return next(iter(online or regulars or people), None)


def _settled(room: RoomState, roster: Roster) -> RosterChanged:
    return RosterChanged(reseated(roster) if room.stage == "lobby" else roster)
