"""One Chromium and one server for all of a worker's browser tests, which therefore share an event loop."""

from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.helpers.chromium import CHROMIUM, launched
from tests.helpers.party import Site
from tests.helpers.person import PATIENCE_MS
from tests.helpers.process import ServerProcess
from tests.web.tabs import Tabs

expect.set_options(timeout=PATIENCE_MS)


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


@pytest.fixture(scope="session")
def shared_tabs(browser, web_server, pytestconfig):
    return Tabs(browser, web_server.url, pytestconfig.option.seed)


@pytest.fixture
def switches():
    """A test that is parametrized with Chromium's command-line switches gets a browser of its own."""
    return ()


@pytest_asyncio.fixture(loop_scope="session")
async def tabs(shared_tabs, switches, web_server, pytestconfig):
    if not switches:
        yield shared_tabs
        return
    async with launched(*switches) as browser:
        yield Tabs(browser, web_server.url, pytestconfig.option.seed)


@pytest_asyncio.fixture(loop_scope="session")
async def arrive(tabs, web_server):
    """Brings someone with an empty browser to an address. A script error or a CSP violation fails the test.

    Their page's pauses are cut short, until the test asks for `Person.real_time`.
    """
    people = []

    async def arrive(url=web_server.url, **options):
        people.append(await tabs.open(url, **options))
        stack.push_async_callback(tabs.put_away, people[-1])
        return people[-1]

    async with AsyncExitStack() as stack:
        yield arrive
    assert [error for person in people for error in person.errors] == []


@pytest_asyncio.fixture(loop_scope="session")
async def site(web_server):
    """For players who need no browser."""
    async with aiohttp.ClientSession() as session:
        yield Site(session, web_server.url)
