"""The entries of a room's log. This is a stored format: what it reads today it must read for ever."""

from typing import TypeAlias

from msgspec import Struct

from doubleface.server.room.roster import Roster
from doubleface.values.moves import Move
from doubleface.values.talk import Remark

LOG_VERSION = 2


class _Change(Struct, kw_only=True, tag_field="type", omit_defaults=True):
    command: str | None = None  # names the command that caused it, so that a repeat is known
    # Only in a marked row, where loading begins: `DoneCommands.of_roster` as it was then.
    earlier_commands: tuple[str, ...] = ()


class LobbyOpened(_Change, tag="lobby"):
    """A checkpoint: the room's beginning, or its return to the lobby."""

    version: int
    roster: Roster


class GameStarted(_Change, tag="started"):
    """A checkpoint. Every deal and swap of the game follows from `secret`."""

    version: int
    roster: Roster
    secret: bytes
    first_player: int | None
    replay: str


class RosterChanged(_Change, tag="roster"):
    roster: Roster


class Moved(_Change, tag="moved"):
    move: Move
    by_bot: bool = False


class Spoke(_Change, tag="spoke"):
    seat: int
    remark: Remark


Change: TypeAlias = LobbyOpened | GameStarted | RosterChanged | Moved | Spoke
