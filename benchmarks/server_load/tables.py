"""One room's sockets, for each server's protocol. All are driven alike, and read as little as they can."""

import json
import random

import aiohttp
import msgspec

SEATS = 5
_TEXT = aiohttp.WSMsgType.TEXT


class Table:
    def __init__(self, session: aiohttp.ClientSession, url: str, seats: int = SEATS) -> None:
        self.session, self.url, self.seats = session, url, seats
        self.sockets = []
        self.moves = self.bytes_received = 0

    async def prepare(self) -> None:
        """Whatever must happen between two moves."""

    async def close(self) -> None:
        for socket in self.sockets:
            await socket.close()

    async def _connect(self, path: str):
        self.sockets.append(await self.session.ws_connect(self.url + path, decode_text=False))
        return self.sockets[-1]

    async def _post(self, path: str, body: dict) -> dict:
        async with self.session.post(self.url + path, json=body, raise_for_status=True) as response:
            return await response.json(content_type=None)

    async def _each_receives(self, prefix: bytes) -> list[bytes]:
        messages = [await self._receive(socket, prefix) for socket in self.sockets]
        self.moves += 1
        self.bytes_received += sum(map(len, messages))
        return messages

    async def _receive(self, socket, prefix: bytes) -> bytes:
        while not (data := (await socket.receive()).data).startswith(prefix):
            await self._other_message(socket, data)
        return data

    async def _other_message(self, socket, data: bytes) -> None:
        pass


class _Progress(msgspec.Struct):
    moves: int


class _Turn(msgspec.Struct):
    game: int
    table: _Progress
    legal: list[msgspec.Raw]


_read_turn = msgspec.json.Decoder(_Turn).decode


class DoubleFaceTable(Table):
    """Real games of random legal moves, with a rematch after each."""

    games = 0
    _mover = None

    async def open(self) -> None:
        created = await self._post("api/rooms", {"name": "Seat A"})
        for seat in range(self.seats):
            socket = await self._connect(f"api/rooms/{created['code']}/socket")
            await socket.send_json({"type": "hello", "token": None if seat else created["token"]})
            join = {"type": "join", "name": f"Seat {'ABCDEF'[seat]}"} if seat else {"type": "ping"}
            await socket.send_json(join | {"id": "seated"})
            await self._receive(socket, b'{"type":"ack"')

    async def prepare(self) -> None:
        if self._mover is None:
            await self.sockets[0].send_json({"type": "start", "game": self.games})
            self._find_mover([await self._receive(socket, b'{"type":"snapshot"') for socket in self.sockets])

    async def move(self) -> None:
        socket, turn = self._mover
        move = b'"type":"play","game":%d,"moves":%d,"move":%b'
        await self._play(socket, move % (turn.game, turn.table.moves, random.choice(turn.legal)))
        self.games += self._mover is None

    async def _play(self, socket, fields: bytes) -> None:
        await socket.send_frame(b"{%b}" % fields, _TEXT)
        self._find_mover(await self._each_receives(b'{"type":"update"'))

    async def play_games(self, count: int) -> None:
        while self.games < count:
            await self.prepare()
            await self.move()

    async def replay(self) -> str:
        """The id of the game that has just ended."""
        return json.loads(await self._receive(self.sockets[0], b'{"type":"room"'))["replay"]

    def _find_mover(self, messages: list[bytes]) -> None:
        self._mover = None
        for socket, message in zip(self.sockets, messages, strict=True):
            if b'"legal":[{' in message:
                self._mover = socket, _read_turn(message)

    async def _other_message(self, socket, data: bytes) -> None:
        if data.startswith(b'{"type":"error"'):
            raise RuntimeError(data)


class AcknowledgedTable(DoubleFaceTable):
    """As the browser plays: each move has an id of 32 characters, and is answered by an `ack`."""

    async def _play(self, socket, fields: bytes) -> None:
        await super()._play(socket, b'%b,"id":"%032x"' % (fields, random.getrandbits(128)))
        await self._receive(socket, b'{"type":"ack"')


class BoardgameTable(Table):
    """Socket.IO's frames, written directly."""

    async def open(self) -> None:
        self._match = (await self._post("games/toy/create", {"numPlayers": self.seats}))["matchID"]
        self._credentials = []
        for seat in map(str, range(self.seats)):
            joined = await self._post(f"games/toy/{self._match}/join", {"playerID": seat, "playerName": seat})
            self._credentials.append(joined["playerCredentials"])
            socket = await self._connect("socket.io/?EIO=4&transport=websocket")
            await self._receive(socket, b"0")
            await socket.send_str("40/toy,")
            await self._receive(socket, b"40/toy,")
            await socket.send_str(
                "42/toy," + json.dumps(["sync", self._match, seat, self._credentials[-1], self.seats])
            )
            await self._receive(socket, b'42/toy,["sync"')

    async def move(self) -> None:
        seat = self.moves % self.seats
        payload = {
            "type": "place",
            "args": [1],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        update = ["update", {"type": "MAKE_MOVE", "payload": payload}, self.moves, self._match, str(seat)]
        await self.sockets[seat].send_frame(b"42/toy," + msgspec.json.encode(update), _TEXT)
        await self._each_receives(b'42/toy,["update"')

    async def _other_message(self, socket, data: bytes) -> None:
        if data == b"2":  # a ping
            await socket.send_str("3")


class ColyseusTable(Table):
    _JOINED, _ROOM_DATA = b"\x0a", b"\x0d"
    _PLACE = _ROOM_DATA + msgspec.msgpack.encode("place") + msgspec.msgpack.encode(1)

    async def open(self) -> None:
        path = "matchmake/create/toy"
        for _ in range(self.seats):
            seat = await self._post(path, {})
            room = seat["room"]
            path = f"matchmake/joinById/{room['roomId']}"
            socket = await self._connect(
                f"{room['processId']}/{room['roomId']}?sessionId={seat['sessionId']}"
            )
            await self._receive(socket, self._JOINED)
            await socket.send_bytes(self._JOINED)

    async def move(self) -> None:
        await self.sockets[self.moves % self.seats].send_bytes(self._PLACE)
        await self._each_receives(self._ROOM_DATA)
