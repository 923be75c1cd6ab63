"""The fields that `update` and `snapshot` take from a view."""

import numpy as np

from doubleface.game.view import View
from doubleface.kernel.jit import compiled, entry_point
from doubleface.kernel.layout import NONE, SECRETS, TABLE
from doubleface.server.wire.events import put_move_events, put_setup_events
from doubleface.server.wire.secrets import put_legal_moves, put_secrets
from doubleface.server.wire.table import put_table
from doubleface.server.wire.text import TEXT, put, put_number

SETUP = -1

_ONLOOKER = np.full(1, NONE, SECRETS).tobytes()
_buffer = bytearray(TEXT.itemsize)
_written = memoryview(_buffer)


def view_fields(view: View, since: int) -> memoryview:
    """From `"seat"` to the events after `since` moves, or from the `SETUP` on, with their list left open.

    It leaves remarks out. The next call overwrites the result, so it is for the event loop's thread alone.
    """
    return _written[: _write(_buffer, view._table, view._secrets or _ONLOOKER, since)]


@compiled
def _write_view(buffer: bytearray, table_bytes: bytes, secrets_bytes: bytes, since: int) -> int:
    text = np.frombuffer(buffer, TEXT)[0]
    table, secrets = np.frombuffer(table_bytes, TABLE)[0], np.frombuffer(secrets_bytes, SECRETS)[0]
    text["size"] = 0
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
        put_legal_moves(text, table, secrets)
    put(text, b'],"events":[')
    if since == SETUP:
        put_setup_events(text, table, secrets)
    for move in range(max(since, 0), table["moves"]):
        put_move_events(text, table, secrets, move)
    return int(text["size"])


_write = entry_point(_write_view, bytearray(), b"", b"", 0)
