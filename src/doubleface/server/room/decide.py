"""Which function turns each command but a move into a change. They check everything, and alter nothing."""

from collections.abc import Callable
from typing import Any, TypeAlias

from doubleface.server.protocol import commands
from doubleface.server.room import lobby, people, play, transfers
from doubleface.server.room.changes import Change
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState

Decider: TypeAlias = Callable[[RoomState, Sender, Any], Change]

DECIDERS: dict[type, Decider] = {
    commands.Say: play.say,
    commands.Start: play.start,
    commands.ToLobby: play.to_lobby,
    commands.Pause: play.pause,
    commands.StandIn: play.stand_in,
    commands.AddBot: lobby.add_bot,
    commands.SetLevel: lobby.set_level,
    commands.Arrange: lobby.arrange,
    commands.Seat: lobby.seat,
    commands.Configure: lobby.configure,
    commands.Join: people.join,
    commands.Rename: people.rename,
    commands.Remove: people.remove,
    commands.Lock: people.lock,
    commands.Eject: people.eject,
    commands.HandOver: people.hand_over,
    commands.Redeem: transfers.redeem,
}
