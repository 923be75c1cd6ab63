"""The writer's one way in. It is compiled on first use: games that show nothing never load it."""

import threading
from collections.abc import Callable
from functools import cache
from itertools import pairwise

import numpy as np

from doubleface.game.reading import reader
from doubleface.game.wire.events import put_events
from doubleface.game.wire.secrets import put_legal_moves, put_secrets
from doubleface.game.wire.table import put_table
from doubleface.game.wire.text import TEXT, next_item, put, put_number, put_roles
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import NONE, SECRETS, TABLE
from doubleface.values.cards import MAX_PLAYERS

# The parts of a view. `FIELDS` is all four and the seat, as the members of an object.
TABLE_PART, SECRETS_PART, LEGAL_PART, EVENTS_PART, FIELDS = range(5)

_onlooker = np.zeros(1, SECRETS)
_onlooker["seat"] = NONE
NO_SECRETS = _onlooker.tobytes()

_SECRETS_SIZE = SECRETS.itemsize
_MAX_ADDED_BYTES = 8 * 1024
_OUTPUT = np.dtype([("text", TEXT), ("ends", "i4", (MAX_PLAYERS + 2,))], align=True)
_ends = reader(_OUTPUT, "ends")


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.buffer = bytearray(_OUTPUT.itemsize)
        self.written = memoryview(self.buffer)


_scratch = _Scratch()


def part_json(part: int, table: bytes, secrets: bytes, start: int = 0, stop: int = 0) -> memoryview:
    """Good until this thread's next call. The events are those of the moves from `start` to `stop`."""
    return _scratch.written[: writer()(_scratch.buffer, table, secrets, part, start, stop, b"", b"")]


def fields_json(table: bytes, secrets: bytes, start: int, stop: int, head: bytes, tail: bytes) -> list[bytes]:
    """`FIELDS` between `head` and `tail`, for each of the records in `secrets`."""
    if len(head) + len(tail) > _MAX_ADDED_BYTES:
        raise ValueError("the head and tail are too long for the buffer")
    buffer = _scratch.buffer
    text = _scratch.written[: writer()(buffer, table, secrets, FIELDS, start, stop, head, tail)].tobytes()
    return [text[begin:end] for begin, end in pairwise(_ends(buffer)[: len(secrets) // _SECRETS_SIZE + 1])]


@cache
def writer() -> Callable[[bytearray, bytes, bytes, int, int, int, bytes, bytes], int]:
    return _write


@compiled
def _write(
    buffer: bytearray,
    table_bytes: bytes,
    secrets_bytes: bytes,
    part: int,
    start: int,
    stop: int,
    head: bytes,
    tail: bytes,
) -> int:
    output, table = np.frombuffer(buffer, _OUTPUT)[0], np.frombuffer(table_bytes, TABLE)[0]
    text, viewers = output["text"], np.frombuffer(secrets_bytes, SECRETS)
    text["size"] = 0
    for viewer in range(len(viewers)):
        secrets = viewers[viewer]
        put(text, head)
        if part == FIELDS and secrets["seat"] == NONE:
            put(text, b'"seat":null')
        elif part == FIELDS:
            put_number(text, b'"seat":', secrets["seat"])
        if part in (TABLE_PART, FIELDS):
            put(text, b',"table":' if part == FIELDS else b"")
            put_table(text, table)
        if part in (SECRETS_PART, FIELDS):
            put(text, b',"secrets":' if part == FIELDS else b"")
            put_secrets(text, table, secrets)
        if part == FIELDS:
            put(text, b',"past_factions":[')
            for move in range(table["moves"]):
                if table["swaps"] >> move & 1:
                    lock = table["history"][move]["lock_move"]
                    own = lock if table["history"][lock]["seat"] == secrets["seat"] else move
                    if table["history"][own]["seat"] == secrets["seat"]:
                        next_item(text)
                        put_roles(text, b"", secrets["factions_before"][own])
            put(text, b"]")
        if part in (LEGAL_PART, FIELDS):
            put(text, b',"legal":' if part == FIELDS else b"")
            put_legal_moves(text, table, secrets)
        if part in (EVENTS_PART, FIELDS):
            # A message may add remarks to the list, so `FIELDS` leaves it open.
            put(text, b',"events":[' if part == FIELDS else b"[")
            put_events(text, table, secrets, start, stop)
            put(text, b"" if part == FIELDS else b"]")
        put(text, tail)
        output["ends"][viewer + 1] = text["size"]
    return int(text["size"])
