"""The host's commands that set up the next game."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from doubleface.server.protocol.commands import AddBot, Arrange, Configure, Seat, SetLevel
from doubleface.server.room.changes import RosterChanged
from doubleface.server.room.roster import Roster
from doubleface.server.room.seating import checked_level, reseated, with_bot
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.errors import DoubleFaceError
from doubleface.values.ruleset import resolve_ruleset


def add_bot(room: RoomState, sender: Sender, command: AddBot) -> RosterChanged:
    sender.must_be_host_unless_idle(room)
    _must_be_in_lobby(room)
    return RosterChanged(with_bot(room.roster, command.level))


def set_level(room: RoomState, sender: Sender, command: SetLevel) -> RosterChanged:
    _must_be_host_in_lobby(room, sender)
    bot = room.roster.player(command.player)
    if not bot.is_bot:
        raise DoubleFaceError("not_a_bot")
    return RosterChanged(room.roster.with_player(bot, level=checked_level(command.level)))


def arrange(room: RoomState, sender: Sender, command: Arrange) -> RosterChanged:
    _must_be_host_in_lobby(room, sender)
    if len(set(command.seats)) < len(command.seats):
        raise DoubleFaceError("seated_twice")
    return _arranged(room.roster, command.seats)


def seat(room: RoomState, sender: Sender, command: Seat) -> RosterChanged:
    _must_be_host_in_lobby(room, sender)
    moved = room.roster.player(command.player)
    ids = [player.id for player in room.roster.seats if player is not moved]
    if command.seat is not None:
        if len(ids) >= MAX_PLAYERS:
            raise DoubleFaceError("table_full")
        ids.insert(command.seat, moved.id)
    return _arranged(room.roster, ids)


def _arranged(roster: Roster, ids: Sequence[int]) -> RosterChanged:
    seats = tuple(replace(roster.player(id), waiting=False) for id in ids)
    bench = tuple(person for person in roster.people if person.id not in ids)
    return RosterChanged(reseated(replace(roster, seats=seats, bench=bench)))


def configure(room: RoomState, sender: Sender, command: Configure) -> RosterChanged:
    sender.must_be_host()
    options = room.roster.options
    if command.timer is not UNSET:
        options = replace(options, timer=command.timer)
    if command.rules is not UNSET:
        _must_be_host_in_lobby(room, sender)
        options = replace(options, rules=resolve_ruleset(command.rules))
    if command.first_player is not UNSET:
        _must_be_host_in_lobby(room, sender)
        if command.first_player not in (None, *(player.id for player in room.roster.seats)):
            raise DoubleFaceError("not_seated")
        options = replace(options, first_player=command.first_player)
    return RosterChanged(replace(room.roster, options=options))


def _must_be_host_in_lobby(room: RoomState, sender: Sender) -> None:
    sender.must_be_host()
    _must_be_in_lobby(room)


def _must_be_in_lobby(room: RoomState) -> None:
    if room.stage != "lobby":
        raise DoubleFaceError("lobby_only")
