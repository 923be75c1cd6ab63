"""A client of the protocol, which keeps what a browser would."""

import asyncio
import itertools
import json

import aiohttp

PATIENCE = 120  # the bots may have to be compiled first
_ids = itertools.count()
# The garbage collector would close a socket that a test has let go of, at a moment of its own choosing.
_sockets = []


class RefusedError(Exception):
    def __init__(self, message):
        super().__init__(message["code"])
        self.code, self.message = message["code"], message


class Client:
    def __init__(self, session, url, code, token=None):
        self.session, self.url, self.code, self.token = session, url, code, token
        self.frames = []  # as they crossed the socket
        self.room = self.game = self.invite = self.timer = self.socket = None
        self.events = []

    async def connect(self, headers=None, **hello):
        self.socket = await self.session.ws_connect(
            f"{self.url}api/rooms/{self.code}/socket", headers=headers
        )
        _sockets.append(self.socket)
        await self.socket.send_json({"type": "hello", "token": self.token, "page": self.url} | hello)
        if (first := await self.receive())["type"] == "error":
            raise RefusedError(first)
        await self.sync()
        return self

    async def close(self):
        await self.socket.close()

    async def receive(self):
        # Not aiohttp's own time limit, which starts again at each of the server's pings.
        async with asyncio.timeout(PATIENCE):
            frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError(frame)
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        match message["type"]:
            case "welcome":
                self.token = message["token"]
            case "invite":
                self.invite = message
            case "timer":
                self.timer = message
            case "room":
                self.room = message
            case "snapshot":
                self.game, self.events = message, list(message["events"])
            case "update":
                self.game = message
                self.events += message["events"]
        return message

    async def send(self, type, **fields):
        """Waits for the ack, and returns the messages that came first. Raises `RefusedError` on an error."""
        command = {"type": type, "id": str(next(_ids))} | fields
        await self.socket.send_json(command)
        return await self.answer_to(command["id"])

    async def answer_to(self, id):
        messages = []
        # An error has no id if it is final, or if the command was not even JSON.
        while (message := await self.receive()) != {"type": "ack", "id": id} and message["type"] != "error":
            messages.append(message)
        if message["type"] == "error":
            raise RefusedError(message)
        return messages

    async def refusal(self, type, **fields):
        """The code that the command is refused with."""
        try:
            await self.send(type, **fields)
        except RefusedError as error:
            return error.code
        raise AssertionError(f"{type} was accepted")

    async def sync(self):
        """Read all that has been sent so far."""
        return await self.send("ping")

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.receive()

    async def closing(self):
        """Reads until the server closes the socket. Returns the code of the last error sent, if any."""
        code = None
        try:
            while True:
                message = await self.receive()
                code = message["code"] if message["type"] == "error" else code
        except ConnectionError:
            return code

    def remarks_of(self, seat):
        return [event["remark"] for event in self.events if event["type"] == "said" and event["seat"] == seat]

    @property
    def id(self):
        return self.room["you"][0]

    @property
    def table(self):
        return self.game["table"]

    def player(self, id):
        return next(player for player in self.room["players"] if player["id"] == id)

    def move_command(self, move=None):
        return {
            "game": self.game["game"],
            "moves": self.table["moves"],
            "move": move or self.game["legal"][0],
        }

    async def play(self, move=None):
        return await self.send("play", **self.move_command(move))

    async def say(self, type, **remark):
        return await self.send(
            "say", game=self.game["game"], seat=self.game["seat"], remark={"type": type} | remark
        )

    async def start(self):
        await self.send("start", game=self.room["game"])
