"""One person's client. It plays at random, chats, and notes in the ledgers all that it is shown and told."""

import asyncio
import random
import secrets
from contextlib import suppress

import aiohttp
import msgspec

from doubleface.values.moves import Move
from fault_injection.ledger import Ledger, digest
from fault_injection.table import Table
from fault_injection.victim import Victim

_THINKING_SECONDS = 0.01
_RETRY_SECONDS = 0.05


class Device:
    def __init__(self, table: Table, token: str, *, is_host: bool) -> None:
        self._table, self._token, self._is_host = table, token, is_host
        self._pending: dict[str, dict] = {}
        self._room: dict = {}
        self._game, self._moves, self._turn, self._events = 0, 0, 0, []

    async def play(self, session: aiohttp.ClientSession, server: Victim) -> None:
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                url = f"{await server.url()}api/rooms/{self._table.code}/socket"
                async with session.ws_connect(url) as self._socket:
                    await self._socket.send_json({"type": "hello", "token": self._token})
                    async for frame in self._socket:
                        if frame.type is aiohttp.WSMsgType.TEXT:
                            await self._receive(msgspec.json.decode(frame.data))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _send(self, type: str, **fields: object) -> None:
        command = {"type": type, "id": secrets.token_hex(8), "game": self._room["game"], **fields}
        self._pending[command["id"]] = command
        await self._socket.send_json(command)

    async def _receive(self, message: dict) -> None:
        match message["type"]:
            case "welcome":
                self._table.counts["commands_repeated"] += len(self._pending)
                for command in self._pending.values():
                    await self._socket.send_json(command)
            case "room":
                await self._follow_room(message)
            case "snapshot" | "update":
                self._note(message)
                await self._act(message)
            case "ack":
                self._note_ack(self._pending.pop(message["id"]))
            case "error":
                self._pending.pop(message["id"], None)

    async def _follow_room(self, room: dict) -> None:
        self._room = room
        if room["stage"] != "lobby":
            ledger = self._table.ledgers.setdefault(room["game"], Ledger(room["commitment"]))
            ledger.replay = room["replay"]
        if self._is_host and room["stage"] != "playing" and not self._is_pending("start"):
            if self._table.is_last_game:
                self._table.is_finished = True
            else:
                await self._send("start")

    def _note(self, view: dict) -> None:
        game, moves, events = view["game"], view["table"]["moves"], view["events"]
        self._table.ledgers[game].secrets.add((view["seat"], moves, digest(view["secrets"])))
        if view["type"] == "update":
            self._events += events
            if moves > self._moves and self._is_progress():
                self._table.progress += 1
        else:
            if game < self._game or (game == self._game and events[: len(self._events)] != self._events):
                self._table.faults.append(("histories_changed", f"game {game} no longer begins as it did"))
            self._events = events
        self._game, self._moves, self._turn = game, moves, view["table"]["turn"]

    def _is_progress(self) -> bool:
        mover = self._room["players"][self._turn]
        return mover["level"] is not None or not self._table.kind.bots

    def _note_ack(self, command: dict) -> None:
        if command["type"] == "play":
            move = msgspec.convert(command["move"], Move)
            ledger = self._table.ledgers[command["game"]]
            if command["moves"] in ledger.moves:
                self._table.faults.append(("moves_lost", f"move {command['moves']} had to be played again"))
            ledger.moves[command["moves"]] = move
            self._table.counts["moves_acknowledged"] += 1
        elif command["type"] == "say":
            self._table.ledgers[command["game"]].chat.add(command["remark"]["text"])
            self._table.counts["remarks_acknowledged"] += 1

    async def _act(self, view: dict) -> None:
        moves = view["table"]["moves"]
        leaves_it_to_timer = self._table.kind.timer and not self._table.is_last_game
        if view["legal"] and not leaves_it_to_timer and not self._is_pending("play", moves):
            await asyncio.sleep(random.uniform(0, 2 * _THINKING_SECONDS))
            await self._send("say", seat=view["seat"], remark={"type": "chat", "text": secrets.token_hex(8)})
            await self._send("play", moves=moves, move=random.choice(view["legal"]))

    def _is_pending(self, type: str, moves: int | None = None) -> bool:
        wanted = type, self._room["game"], moves
        return any(
            (each["type"], each["game"], each.get("moves")) == wanted for each in self._pending.values()
        )
