"""One Chromium and one server for all the browser tests, which therefore share an event loop."""

from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.helpers.chromium import CHROMIUM, launched
from tests.helpers.party import Site
from tests.helpers.person import Person
from tests.helpers.process import ServerProcess

expect.set_options(timeout=20_000)


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item) and Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH: install it to run the browser tests")
    async with launched() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def web_server(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    with ServerProcess(folder, rate_factor=100, host_grace=0.5, overdue=2) as server:
        yield server


@pytest_asyncio.fixture(loop_scope="session")
async def arrive(browser, web_server):
    """Opens a new browser profile at an address. A script error or a CSP violation fails the test."""
    people = []

    async def arrive(url=web_server.url, **options):
        people.append(await Person.arrive(browser, url, **options))
        return people[-1]

    yield arrive
    for person in people:
        await person.page.context.close()
    assert [error for person in people for error in person.errors] == []


@pytest_asyncio.fixture(loop_scope="session")
async def site(web_server):
    """For players who need no browser."""
    async with aiohttp.ClientSession() as session:
        yield Site(session, web_server.url)
