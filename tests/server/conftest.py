from contextlib import AsyncExitStack

import pytest

from doubleface.server.network import interfaces
from tests.helpers.launcher import LAN_ADDRESS
from tests.helpers.party import local_site


@pytest.fixture(autouse=True)
def _loopback_for_a_lan(monkeypatch):
    monkeypatch.setattr(interfaces, "lan_addresses", lambda: [LAN_ADDRESS])


@pytest.fixture
async def serve(tmp_path):
    """Starts a server in this process, with these settings. Calling it again restarts it."""
    async with AsyncExitStack() as stack:

        async def start(**settings):
            await stack.aclose()
            return await stack.enter_async_context(local_site(tmp_path, **settings))

        yield start


@pytest.fixture
async def site(serve):
    return await serve()
