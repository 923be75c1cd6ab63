"""Clients that come back after a failure, as a browser does."""

import asyncio

import aiohttp
import pytest

from tests.helpers.client import PATIENCE, Client, RefusedError

_PASSING = ("room_elsewhere", "store_unavailable")


async def returned(client):
    """A new socket for the same device, once one is to be had."""
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                return await Client(client.session, client.url, client.code, client.token).connect()
            except RefusedError as error:
                assert error.code in _PASSING  # noqa: PT017
            except (aiohttp.ClientError, ConnectionError):
                pass
            await asyncio.sleep(0.2)


async def all_returned(clients):
    return await asyncio.gather(*map(returned, clients))


async def is_sent_away(client):
    """Waits until the server closes the socket, and tells whether it asked for a return."""
    with pytest.raises(ConnectionError) as closing:
        await client.until(lambda: False)
    return closing.value.args[0].data == aiohttp.WSCloseCode.SERVICE_RESTART


def seen(clients):
    """All that each has been shown of the game."""
    return [(each.table, each.game["secrets"], each.game["legal"], [*each.events]) for each in clients]


def mover_of(clients):
    (mover,) = (client for client in clients if client.game["legal"])
    return mover
