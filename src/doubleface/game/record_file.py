"""Records as JSON: one to a file, or one to a line."""

from collections.abc import Iterator
from itertools import chain, islice
from os import PathLike
from pathlib import Path

import msgspec
from msgspec import Struct

from doubleface.game.record import FORMAT, VERSION, GameRecord
from doubleface.game.record_check import verify_record
from doubleface.rules.errors import RecordError
from doubleface.rules.files import decode_limited, opened

# Above the longest game that the limits on talk allow.
MAX_RECORD_BYTES = 12 * 1024 * 1024

_BLANK = b"\xef\xbb\xbf \t\r\n"


class _Header(Struct):
    format: object = None
    version: object = None


def encode_record(record: GameRecord) -> bytes:
    """One line of JSON."""
    return msgspec.json.encode(record)


def parse_record(data: bytes) -> GameRecord:
    """The record in `data`, verified. Raises `RecordError`, which names the cause."""
    text = decode_limited(data, MAX_RECORD_BYTES, RecordError)
    try:
        header = msgspec.json.decode(text, type=_Header)
    except msgspec.ValidationError:
        raise RecordError("record_foreign") from None
    except (msgspec.DecodeError, RecursionError) as error:
        if _is_whole_object(data.lstrip(_BLANK).partition(b"\n")[0]):
            raise RecordError("record_several") from None
        raise RecordError("record_not_json", reason=str(error)) from None
    if header.format != FORMAT:
        raise RecordError("record_foreign")
    if isinstance(header.version, int) and header.version != VERSION:
        raise RecordError("record_version", version=repr(header.version)[:20], known=VERSION)
    try:
        record = msgspec.json.decode(text, type=GameRecord)
    except msgspec.ValidationError as error:
        raise RecordError("record_invalid", reason=str(error)) from None
    verify_record(record)
    return record


def load_record(path: str | PathLike[str], game: int = 1) -> GameRecord:
    """The verified record in a file; where it has one to a line, that of the `game`-th line with one."""
    with opened(path, RecordError) as file:
        lines = iter(lambda: file.readline(MAX_RECORD_BYTES + 1), b"")
        filled = (line for line in lines if line.strip(_BLANK))
        first = next(filled, b"")
        if Path(path).suffix.lower() != ".jsonl" and not _is_whole_object(first):
            records: Iterator[bytes] = iter([first + file.read(MAX_RECORD_BYTES + 1 - len(first))])
        else:
            records = chain([first] if first else [], filled)
        data = next(islice(records, game - 1, None), None) if game >= 1 else None
    if data is None:
        raise RecordError("record_no_such_game", game=game)
    return parse_record(data)


def _is_whole_object(line: bytes) -> bool:
    try:
        msgspec.json.decode(line.strip(_BLANK), type=_Header)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False
    return True
