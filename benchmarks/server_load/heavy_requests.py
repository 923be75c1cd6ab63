"""The costliest requests within the limits, and the stored games that they ask for."""

import asyncio
import random
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import aiohttp

from doubleface import Accuse, Chat, Game, encode_record, record_of
from doubleface.game.record_file import MAX_RECORD_BYTES
from doubleface.server import limits
from doubleface.server.room.changes import LOG_VERSION, GameStarted, Moved, RosterChanged, Spoke
from doubleface.server.room.log import stored_row
from doubleface.server.room.roster import Player, Roster, Transfer
from doubleface.server.room.state import RoomState
from doubleface.server.room.tokens import hash_of
from doubleface.server.storage.sqlite import SqliteStore
from doubleface.values.talk import MAX_CHAT_LENGTH, MAX_REMARKS_A_SEAT, Remark

CLASS = 40
SEATS = 6
BURST = int(limits.SMALL_JOBS.burst)
LONG_GAMES = 4
LONG_ROOM = 900_000 + CLASS
TOKENS = [f"{number:043}" for number in range(limits.MAX_PEOPLE_A_ROOM)]


class Request(NamedTuple):
    path: str
    body: bytes | None = None
    encoding: str = "gzip"
    read_after: float = 0  # seconds

    async def send(self, session: aiohttp.ClientSession, url: str) -> int:
        method, data = ("GET", None) if self.body is None else ("POST", BytesIO(self.body))
        details = {"data": data, "headers": {"Accept-Encoding": self.encoding}, "auto_decompress": False}
        async with session.request(method, url + self.path, **details) as response:
            await asyncio.sleep(self.read_after)
            while await response.content.readany():
                pass
            return response.status


class Visit(NamedTuple):
    """A socket to the longest room that asks for its history again and again, and reads nothing."""

    token: str | None

    async def send(self, session: aiohttp.ClientSession, url: str) -> int:
        socket = await session.ws_connect(f"{url}api/rooms/{LONG_ROOM}/socket", max_msg_size=0)
        await socket.send_json({"type": "hello", "token": self.token})
        for _ in range(int(limits.MESSAGES.burst) // limits.HEAVY_MESSAGE):
            await socket.send_json({"type": "look", "seat": None})
        await asyncio.sleep(15)
        await socket.close()
        return 101


async def store_games(database: Path) -> None:
    """Ordinary games `game0`, `game1`, ..., and games `long0`, ... whose logs are as long as can be."""
    store = SqliteStore(database)
    await store.open()
    for number in range(CLASS):
        await store.create(_log(f"game{number}", number, is_long=False))
    for number in range(LONG_GAMES):
        rows = _log(f"long{number}", CLASS + number, is_long=True)
        await store.create(rows[:1])
        await asyncio.gather(*map(store.append, rows[1:]))
    await store.close()


def _log(replay: str, number: int, is_long: bool) -> list:
    chance = random.Random(number)
    devices = list(map(hash_of, TOKENS))
    people = tuple(Player(id, "🦊" * limits.MAX_NAME_LENGTH, device) for id, device in enumerate(devices))
    roster = Roster(
        people[:SEATS],
        people[SEATS:],
        admitted=(devices[0],) * limits.MAX_SPECTATORS_A_ROOM,
        transfers=tuple(Transfer(device, device, 0) for device in devices),
    )
    room, rows = RoomState(str(900_000 + number)), []

    def add(change) -> None:
        rows.append(stored_row(room, change))
        room.apply(change)

    add(GameStarted(LOG_VERSION, roster, chance.randbytes(32), None, replay))
    if is_long:
        # JSON spells each of these with six bytes, which version 0.1.0 counted as one.
        chat = Chat("\x01" * (limits.MAX_CHAT_BYTES_A_SEAT // MAX_REMARKS_A_SEAT))
        for turn in range(SEATS * MAX_REMARKS_A_SEAT):
            add(Spoke(turn % SEATS, chat))
        for _ in range(2 * limits.MAX_ROSTER_CHANGES_A_GAME):
            add(RosterChanged(roster))
    while room.game.outcome is None:
        add(Moved(chance.choice(room.game.legal_moves())))
    return rows


def _record(remark: Callable[[int], Remark] | None = None, seed: int = 0) -> bytes:
    """With every remark that a game allows made before its first move, which costs the analysis most."""
    game, chance = Game(SEATS, seed), random.Random(seed)
    for turn in range(SEATS * MAX_REMARKS_A_SEAT if remark else 0):
        game.say(turn % SEATS, remark(turn % SEATS))
    while game.outcome is None:
        game.play(chance.choice(game.legal_moves()))
    return encode_record(record_of(game))


def _chat_of(characters: list[str]) -> Callable[[int], Remark]:
    chance = random.Random(0)
    return lambda _: Chat("".join(chance.choices(characters, k=MAX_CHAT_LENGTH)))


def _uploads(record: bytes, count: int, **details) -> list[Request]:
    """Spaces make each a file of its own, so that no analysis is shared."""
    return [Request("api/replays", record + b" " * number, **details) for number in range(count)]


def _filled(start: bytes, unit: bytes, end: bytes) -> list[Request]:
    return _uploads(start + unit * ((MAX_RECORD_BYTES - 200) // len(unit)) + end, 5)


def _rulesets() -> list[Request]:
    texts = (
        "a." * 32_000 + "a=1",
        "a." * 995 + "a=1",
        "spies=0x" + "f" * 6000,
        "a" + "\u0301\u0316" * 16_000,
    )
    return [Request("api/rulesets", texts[number % len(texts)].encode()) for number in range(BURST)]


def _crafted() -> list[Request]:
    start = b'{"format":"doubleface-record","version":1,'
    return [
        *_filled(start + b'"deals":[[', b"[null],", b"[]]]}"),
        *_filled(b'{"format":[', b"{},", b"{}]}"),
        *_filled(start + '"commitment":"🦊'.encode(), b"x", b'"}'),
        *_filled(start + b'"winners":[', b"9" * 4000 + b",", b"0]}"),
        *_filled(b"", b"#\n", b""),
        *_filled(start, b" ", b"x"),
    ]


_ESCAPED = list("\x01\x02\x03")  # the longest record
_RARE = [chr(code) for code in range(0x10000, 0x30000)]  # the longest review once gzipped

CASES: dict[str, Callable[[], list[Request | Visit]]] = {
    "class_one_replay": lambda: [Request("api/replays/game0")] * CLASS,
    "class_own_replays": lambda: [Request(f"api/replays/game{number}") for number in range(CLASS)],
    "class_uploads": lambda: [Request("api/replays", _record(seed=seed)) for seed in range(CLASS)],
    "rulesets": _rulesets,
    "qr_codes": lambda: [Request(f"api/qr.svg?url=http://a/{number:x>391}") for number in range(BURST)],
    "longest_uploads": lambda: _uploads(_record(_chat_of(_ESCAPED)), CLASS, encoding="identity"),
    "too_many_uploads": lambda: [Request("api/replays", b"x" * MAX_RECORD_BYTES)] * int(limits.REVIEWS.burst),
    "many_uploads": lambda: (
        [Request("api/replays", b"x" * 4_000_000)] * limits.MAX_REPLAY_REQUESTS_AN_ADDRESS
    ),
    "crafted_uploads": _crafted,
    "accusations": lambda: _uploads(_record(lambda seat: Accuse((seat + 1) % SEATS, "spy")), 5),
    "slow_readers": lambda: _uploads(_record(_chat_of(_RARE)), CLASS, read_after=30),
    "long_logs": lambda: [
        Request(f"api/replays/long{number % LONG_GAMES}{part}", encoding="identity")
        for number in range(CLASS)
        for part in ("", "/record")
    ],
    "long_rooms": lambda: [Request(f"api/rooms/{LONG_ROOM}")] * CLASS,
    "crowded_room": lambda: (
        [*map(Visit, TOKENS)] * limits.MAX_SOCKETS_A_DEVICE + [Visit(None)] * limits.MAX_SPECTATORS_A_ROOM
    ),
}
