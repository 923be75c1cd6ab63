"""Records as JSON files. A file may hold many: in lines, in an array, or one after another."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from os import PathLike
from typing import BinaryIO, TypeVar

import msgspec
from msgspec import Struct

from doubleface.game.record import FORMAT, VERSION, GameRecord
from doubleface.game.record_check import verify_record
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.errors import RecordError
from doubleface.values.files import check_size, misfit_in, opened
from doubleface.values.talk import MAX_REMARKS_A_SEAT

# Above the longest game that the limits on talk allow.
MAX_RECORD_BYTES = 12 * 1024 * 1024
# Keys, values and brackets, of which a remark has up to 20. Bytes alone would allow millions of values.
MAX_RECORD_TOKENS = 25 * MAX_PLAYERS * MAX_REMARKS_A_SEAT

# A match holds the interpreter's lock, so each repeat of a group has a bound.
# Between records: space, the punctuation of an array, byte-order marks and comments.
_GAP = re.compile(
    rb"""(?: [\s,\[\]] | \xef\xbb\xbf | (?:\#|//) [^\r\n]{0,1024}+ [\r\n] ){1,1024}+
       | (?:\#|//) [^\r\n]*+""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    rb"""[\s,:]{0,4096}+ (?:
        (?P<opening> [\[{] ) | (?P<closing> [\]}] )
      | " (?: [^"\\\n]{1,64}+ | \\.? ){0,4096}+ (?: " | (?=\n) | \Z )
      | [0-9]{1,40}+ (?![0-9])
      | [^\s,:"\[\]{}0-9]{1,4096}+
      | (?<=[\s,:])
    )""",
    re.VERBOSE,
)
_NAME = f'"{FORMAT}"'.encode()
# How `encode_record` begins. No name or chat line can hold it, because their quotes are escaped.
_START = b'{"format":' + _NAME
# msgspec gives the place only inside its English message.
_BYTE = re.compile(r"\(byte (\d+)\)\Z")
_UTF8_CONTINUATIONS = bytes(range(0x80, 0xC0))
_TEXT_PIECE = 64 * 1024
# In the order of the variants of `error.record_invalid`.
_PARTS = (
    ("format", "version"),
    ("players",),
    ("rules",),
    ("seed", "secret", "commitment"),
    ("first_player", "first_player_chosen"),
    ("roles",),
    ("deals",),
    ("moves",),
    ("talk",),
    ("ending", "factions", "winners"),
)

Value = TypeVar("Value")


def encode_record(record: GameRecord) -> bytes:
    """One line of JSON."""
    return msgspec.json.encode(record)


def parse_record(data: bytes) -> GameRecord:
    """The only record in `data`, verified. Raises `RecordError`, which names the cause."""
    check_size(len(data), MAX_RECORD_BYTES, RecordError)
    search = _RecordSearch(BytesIO(data))
    if not search.has_next():
        raise RecordError("record_foreign")
    record = search.take()
    if search.has_next():
        search.skip()
        raise RecordError("record_several")
    verify_record(record)
    return record


def load_record(path: str | PathLike[str], game: int = 1) -> GameRecord:
    """The `game`-th record in a file, verified."""
    with opened(path, RecordError) as file:
        search = _RecordSearch(file)
        while search.has_next():
            if search.count + 1 == game:
                verify_record(record := search.take())
                return record
            search.skip()
    raise RecordError("record_no_such_game", game=game, count=search.count)


class _Header(Struct):
    format: str = ""
    version: int | float | str | None = None


class _RecordSearch:
    """Goes through a file of any length, holding only a window on it.

    What is neither a record nor a comment is refused, since passing over it could change a game's number.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file: BinaryIO | None = file
        self._window, self._at = b"", 0
        self._line = self._column = 1  # where the window begins
        self.count = 0  # the records taken or skipped so far

    def has_next(self) -> bool:
        self._fill()
        while gap := _GAP.match(self._window, self._at):
            self._at = gap.end()
            self._fill()
        return self._at < len(self._window)

    def skip(self) -> None:
        """An export's own lines are not read, so this is quick, and a damaged one still counts as a game."""
        window, start = self._window, self._at
        if window.startswith(_START, start):
            end = self._before(b"\n", self._before(_START, len(window)))
            if end < len(window) and window.count(_NAME, start, end) == 1:
                self._pass(end)
                return
        self._pass(self._examine()[1])

    def take(self) -> GameRecord:
        """The next record, with its types checked but not its play."""
        header, end = self._examine()
        if isinstance(header.version, int) and header.version != VERSION:
            raise RecordError("record_version", version=header.version, known=VERSION)
        try:
            record = self._decode(end, GameRecord)
        except msgspec.ValidationError as error:
            misfit = misfit_in(error)
            part = next((n for n, fields in enumerate(_PARTS) if misfit.field in fields), 0)
            raise RecordError("record_invalid", variant=part, place=misfit.place) from None
        self._pass(end)
        return record

    def _pass(self, end: int) -> None:
        self._at = end
        self.count += 1

    def _examine(self) -> tuple[_Header, int]:
        """The header and the end of the next record, which is of a size that is safe to decode."""
        is_object = self._window.startswith(b"{", self._at)
        end = self._end_of_object() if is_object else self._at + _TEXT_PIECE
        self._check_utf8(end)
        with suppress(msgspec.ValidationError):
            if is_object and (header := self._decode(end, _Header)).format == FORMAT:
                return header, end
        if self.count or self._window.find(_NAME, self._before(b"\n", len(self._window))) >= 0:
            raise RecordError("record_stray", **self._place(self._at))
        raise RecordError("record_foreign")

    def _decode(self, end: int, kind: type[Value]) -> Value:
        try:
            return msgspec.json.decode(memoryview(self._window)[self._at : end], type=kind)
        except msgspec.ValidationError:
            raise
        except msgspec.DecodeError as error:
            if byte := _BYTE.search(str(error)):
                raise RecordError("record_not_json", **self._place(self._at + int(byte[1]))) from None
            raise RecordError("record_not_json", variant=1, **self._place(end - 1)) from None
        except RecursionError:
            raise RecordError("record_overgrown", **self._place(self._at)) from None

    def _check_utf8(self, end: int) -> None:
        """In pieces: as one string, a record with an emoji would take four times its size."""
        decoder = codecs.getincrementaldecoder("utf-8")()
        try:
            for piece in self._pieces(self._at, end):
                decoder.decode(piece)
        except UnicodeDecodeError:
            raise RecordError("file_not_utf8") from None

    def _end_of_object(self) -> int:
        """Where its brackets close; or, if they never do, where the file or the next record begins."""
        window, start = self._window, self._at
        stop = self._before(_START, len(window)) if window.startswith(_START, start) else len(window)
        at, depth = start, 0
        for _ in range(MAX_RECORD_TOKENS):
            token = _TOKEN.match(window, at, stop)
            if token is None or token.end() == at:
                break
            at = token.end()
            check_size(at - start, MAX_RECORD_BYTES, RecordError)
            depth += (token.lastgroup == "opening") - (token.lastgroup == "closing")
            if depth == 0 or at == stop:
                return at
        raise RecordError("record_overgrown", **self._place(at))

    def _before(self, mark: bytes, stop: int) -> int:
        found = self._window.find(mark, self._at + 1, stop)
        return stop if found < 0 else found

    def _fill(self) -> None:
        """Afterwards the window holds more than the longest record, or else the rest of the file."""
        while self._file is not None and len(self._window) - self._at <= MAX_RECORD_BYTES:
            if more := self._file.read(MAX_RECORD_BYTES):
                self._line, self._column = self._place(self._at).values()
                self._window, self._at = self._window[self._at :] + more, 0
            else:
                self._file = None

    def _pieces(self, start: int, end: int) -> Iterator[bytes]:
        return (self._window[at : min(at + _TEXT_PIECE, end)] for at in range(start, end, _TEXT_PIECE))

    def _place(self, at: int) -> dict[str, int]:
        line_start = self._window.rfind(b"\n", 0, at) + 1
        characters = sum(
            len(piece.translate(None, _UTF8_CONTINUATIONS)) for piece in self._pieces(line_start, at)
        )
        return {
            "line": self._line + self._window.count(b"\n", 0, at),
            "column": characters + (1 if line_start else self._column),
        }
