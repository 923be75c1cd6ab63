"""One message for each seat and one for onlookers, in a single call."""

import numpy as np

from doubleface.game.game import Game
from doubleface.game.reading import offset_of, reader
from doubleface.kernel.jit import compiled, entry_point
from doubleface.kernel.layout import GAME, NONE, SECRETS, Record
from doubleface.rules.cards import MAX_PLAYERS
from doubleface.server.wire.events import put_move_events, put_setup_events
from doubleface.server.wire.secrets import put_legal_moves, put_secrets
from doubleface.server.wire.table import put_table
from doubleface.server.wire.text import TEXT, put, put_number, writer

SETUP = -1

_OUTPUT = np.dtype([("text", TEXT), ("ends", "i4", (MAX_PLAYERS + 1,)), ("no_secrets", SECRETS)], align=True)
_buffer = bytearray(_OUTPUT.itemsize)
_buffer[offset_of(_OUTPUT, "no_secrets", "seat")] = NONE % 256
_ends = reader(_OUTPUT, "ends")
_written = memoryview(_buffer)


def messages(game: Game, since: int, head: bytes, tail: bytes) -> list[bytes]:
    """By seat, and last the onlookers'. There is one buffer, so this is for the event loop's thread alone.

    Between `head` and `tail` each holds the fields from `"seat"` to `"events"`, whose list is left open.
    The events are those of the moves after `since`, or all from the `SETUP` on; remarks are left out.
    """
    _write(_buffer, game._state, since)
    found, start = [], 0
    for end in _ends(_buffer)[: game.players + 1]:
        found.append(b"".join((head, _written[start:end], tail)))
        start = end
    return found


@compiled
def _write_views(buffer: bytearray, state: bytearray, since: int) -> None:
    output, game = np.frombuffer(buffer, _OUTPUT)[0], np.frombuffer(state, GAME)[0]
    text, players = output["text"], game["table"]["rules"]["players"]
    text["size"] = 0
    for seat in range(players + 1):
        _put_view(
            text, game["table"], game["secrets"][seat] if seat < players else output["no_secrets"], since
        )
        output["ends"][seat] = text["size"]


@writer
def _put_view(text: Record, table: Record, secrets: Record, since: int) -> None:
    """Like a bot, it is handed the table and one seat's secrets, and never the game."""
    if secrets["seat"] == NONE:
        put(text, b'"seat":null')
    else:
        put_number(text, b'"seat":', secrets["seat"])
    put(text, b',"table":')
    put_table(text, table)
    if secrets["seat"] == NONE:
        put(text, b',"secrets":null,"legal":[')
    else:
        put(text, b',"secrets":')
        put_secrets(text, table, secrets)
        put(text, b',"legal":[')
        if table["turn"] == secrets["seat"]:
            put_legal_moves(text, table, secrets)
    put(text, b'],"events":[')
    if since == SETUP:
        put_setup_events(text, table, secrets)
    for move in range(max(since, 0), table["moves"]):
        put_move_events(text, table, secrets, move)


_write = entry_point(_write_views, bytearray(), bytearray(), 0)
