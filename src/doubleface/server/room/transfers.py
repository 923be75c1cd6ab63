"""Carrying on in another browser, by a private link that works once."""

import time

from msgspec.structs import replace

from doubleface.server.limits import TRANSFER_SECONDS
from doubleface.server.protocol.commands import AskTransfer, Redeem
from doubleface.server.room.changes import RosterChanged
from doubleface.server.room.roster import Player, Roster, Transfer
from doubleface.server.room.sender import Sender
from doubleface.server.room.state import RoomState
from doubleface.server.room.tokens import hash_of
from doubleface.values.errors import DoubleFaceError


def offer(room: RoomState, sender: Sender, command: AskTransfer, key: str) -> RosterChanged:
    """A device's new link replaces its last."""
    if not room.roster.held_by(sender.device):
        raise DoubleFaceError("players_only")
    transfer = Transfer(hash_of(key), sender.device, time.time() + TRANSFER_SECONDS)
    return RosterChanged(replace(room.roster, transfers=(*_others(room.roster, sender.device), transfer)))


def redeem(room: RoomState, sender: Sender, command: Redeem) -> RosterChanged:
    roster, transfer = room.roster, find_transfer(room.roster, command.key)
    if transfer is None:
        raise DoubleFaceError("transfer_invalid")
    if transfer.device == sender.device:
        return RosterChanged(roster)
    # A seat that is gone counts: that device has seen its secrets, and must not come to see another's.
    if any(player.device == sender.device for player in roster.players):
        raise DoubleFaceError("transfer_seated")

    def moved(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(p, device=sender.device) if p.device == transfer.device else p for p in players)

    transfers = _others(roster, transfer.device)
    return RosterChanged(
        replace(roster, seats=moved(roster.seats), bench=moved(roster.bench), transfers=transfers)
    )


def find_transfer(roster: Roster, key: str) -> Transfer | None:
    key_hash = hash_of(key)
    return next((each for each in _usable(roster) if each.key_hash == key_hash), None)


def _usable(roster: Roster) -> list[Transfer]:
    return [each for each in roster.transfers if each.expires > time.time() and roster.held_by(each.device)]


def _others(roster: Roster, device: str) -> tuple[Transfer, ...]:
    return tuple(each for each in _usable(roster) if each.device != device)
