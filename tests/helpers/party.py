"""Rooms full of clients, for tests."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp

from doubleface.server.running import running
from doubleface.server.settings import Settings
from tests.helpers.client import PATIENCE, Client

NAMES = ("Aoi", "ベン", "千代", "Dan🦊", "Emi", "Fay", "Gus")


class Site:
    """One server, as browsers reach it."""

    def __init__(self, session, url, node=None):
        self.session, self.url, self.node = session, url, node

    def get(self, path, **details):
        return self.session.get(self.url + path, **details)

    def post(self, path, **details):
        return self.session.post(self.url + path, **details)

    async def create(self, **wish):
        response = await self.post("api/rooms", json=wish)
        assert response.status == 200, await response.text()
        created = await response.json()
        return await self.connect(created["code"], created["token"])

    async def connect(self, code, token=None, **hello):
        return await Client(self.session, self.url, code, token).connect(**hello)

    async def join(self, code, name):
        client = await self.connect(code)
        await client.send("join", name=name)
        return client

    async def lobby(self, people=3, bots=0):
        """The people's clients, in seat order; the first is the host."""
        host = await self.create(name=NAMES[0])
        clients = [host, *[await self.join(host.code, name) for name in NAMES[1:people]]]
        for _ in range(bots):
            await host.send("add_bot", level="easy")
        await sync(clients)
        return clients

    async def game(self, people=3, bots=0, first=0, **options):
        clients = await self.lobby(people, bots)
        await clients[0].send("configure", first_player=clients[0].room["players"][first]["id"], **options)
        await clients[0].start()
        await sync(clients)
        return clients


@asynccontextmanager
async def local_site(folder, **settings):
    """A server in this process. Its bots do not pause, and its rate limits are out of the way."""
    defaults = {"port": 0, "database": str(folder / "doubleface.db"), "pace": 0, "rate_factor": 100}
    connector = aiohttp.TCPConnector(limit=0)
    async with (
        running(Settings(**defaults | settings)) as node,
        aiohttp.ClientSession(connector=connector) as session,
    ):
        yield Site(session, node.listeners.own_url, node)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def sync(clients):
    for client in clients:
        await client.sync()


async def play_one(clients, choose=lambda client: None):
    """One move, at a table of people."""
    (mover,) = (client for client in clients if client.game["legal"])
    await mover.play(choose(mover))
    await sync(clients)


async def play_out(clients, choose=lambda client: None):
    while clients[0].table["outcome"] is None:
        await play_one(clients, choose)


async def play_with_bots(client):
    """To the end, for the only person who moves."""
    while True:
        await client.until(lambda: client.game["legal"] or client.room["stage"] == "over")
        if client.room["stage"] == "over":
            return
        await client.play()
