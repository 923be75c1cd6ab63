"""Coming, going, and who is in charge."""

from msgspec.structs import replace

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.protocol.commands import HandOver, Join, Lock, Remove, Rename
from doubleface.server.room.changes import RosterChanged
from doubleface.server.room.names import checked_name
from doubleface.server.room.roster import Player, Roster
from doubleface.server.room.seating import reseated, with_person
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState


def join(room: RoomState, sender: Sender, command: Join) -> RosterChanged:
    if room.roster.locked and not sender.is_host:
        raise DoubleFaceError("room_locked")
    return _settled(room, with_person(room.roster, command.name, sender.device))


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
    if not player.is_held_by(sender.device):
        sender.must_be_host()
        if player.id == roster.host:
            raise DoubleFaceError("host_stays")
    if player.is_bot and room.stage != "lobby":
        raise DoubleFaceError("lobby_only")
    roster = roster.with_player(player, gone=True, stand_in=True)
    roster = replace(roster, bench=tuple(each for each in roster.bench if not each.gone))
    if roster.host == player.id:
        roster = replace(roster, host=_successor(roster, sender))
    if not roster.people:
        roster = replace(roster, locked=False, admitted=())
    elif not player.is_held_by(sender.device):
        roster = replace(roster, admitted=tuple(each for each in roster.admitted if each != player.device))
    return _settled(room, roster)


def lock(room: RoomState, sender: Sender, command: Lock) -> RosterChanged:
    sender.must_be_host()
    watching = (device for device in sender.presence.devices() if not room.roster.held_by(device))
    admitted = tuple(watching) if command.locked else ()
    return RosterChanged(replace(room.roster, locked=command.locked, admitted=admitted))


def hand_over(room: RoomState, sender: Sender, command: HandOver) -> RosterChanged:
    """Only the true host may: one who holds the powers for a moment must not be able to keep them."""
    if all(player.id != room.roster.host for player in room.roster.held_by(sender.device)):
        raise DoubleFaceError("host_only")
    player = room.roster.player(command.player)
    if player.is_bot:
        raise DoubleFaceError("not_a_person")
    return RosterChanged(replace(room.roster, host=player.id))


def _successor(roster: Roster, sender: Sender) -> int | None:
    def is_away(person: Player) -> bool:
        return person.device not in sender.presence.devices()

    return min(roster.people, key=is_away).id if roster.people else None


def _settled(room: RoomState, roster: Roster) -> RosterChanged:
    return RosterChanged(reseated(roster) if room.stage == "lobby" else roster)
