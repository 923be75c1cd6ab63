"""A room's log: changes to stored rows and back. Recovery and replays both read it this way.

A row with a *mark* holds the whole room, so loading can begin there.
"""

import secrets
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from doubleface.server.room.changes import LOG_VERSION, Change, GameStarted, LobbyOpened, Moved
from doubleface.server.room.state import RoomState
from doubleface.server.storage.store import RoomDamagedError, Row, StoredStage
from doubleface.values.errors import DoubleFaceError

# In the lobby every entry is the whole room, so marking one now and then keeps loading it short.
_LOBBY_MARK_EVERY = 500

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Change).decode


def new_mark() -> str:
    return secrets.token_urlsafe(12)


def stored_row(room: RoomState, change: Change) -> Row:
    """A game's mark is its replay's id."""
    mark = None
    if isinstance(change, GameStarted):
        mark = change.replay
    elif isinstance(change, LobbyOpened) or (room.game is None and room.next_seq % _LOBBY_MARK_EVERY == 0):
        mark = new_mark()
    if mark is not None:
        change = replace(change, earlier_commands=room.commands_done.of_roster)
    return Row(room.code, room.next_seq, mark, _encode(change), _stage_entered(room, change))


def _stage_entered(room: RoomState, change: Change) -> StoredStage | None:
    if isinstance(change, Moved) and room.game is not None:
        # The store learns of a game's end in the same commit as its last move.
        if room.game.would_end(change.move):
            return "over"
        return "playing" if room.game.moves_played == 0 else None
    if isinstance(change, GameStarted):
        return "dealt" if room.next_seq == 0 else "playing"
    return "lobby" if isinstance(change, LobbyOpened) else None


def restore(rows: Sequence[Row]) -> RoomState:
    """The room after `rows`, which begin with a marked one."""
    if not rows:
        raise DoubleFaceError("no_such_room")
    room = RoomState(rows[0].room)
    room.next_seq = rows[0].seq
    try:
        for row in rows:
            change = _decode(row.body)
            if row.seq != room.next_seq or getattr(change, "version", LOG_VERSION) > LOG_VERSION:
                raise ValueError("an entry is missing, or is of a newer version")
            room.apply(change)
    except Exception as error:  # damage can show as any error, and must stop this room alone
        raise RoomDamagedError(room.code, f"entry {room.next_seq} cannot be played: {error!r}") from None
    return room
