"""One Chromium and one server for all of a worker's browser tests, which therefore share an event loop."""

import json
import random
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import expect

import doubleface
from tests.helpers.chance import present_seed
from tests.helpers.chromium import CHROMIUM, launched
from tests.helpers.party import Site
from tests.helpers.person import PATIENCE_MS, Person
from tests.helpers.process import ServerProcess

SCRIPTS = Path(doubleface.__file__).with_name("web") / "js"
# These wait for a person's eye or finger: the shield after a tap, a move's stills, the guided game's bots.
HURRIED = ["ui/shield.js", "play/director.js", "guide/course.js"]
# This shuffles a covered hand, and so decides which card a test plays.
SEEDED = ["play/choice.js"]
TIME_AND_CHANCE = Path(__file__).with_name("time_and_chance.js").read_text("utf-8").rstrip(";\n")

assert all((SCRIPTS / name).is_file() for name in HURRIED + SEEDED)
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


@pytest_asyncio.fixture(loop_scope="session")
async def arrive(browser, web_server):
    """Opens a new browser profile at an address. A script error or a CSP violation fails the test.

    The page's pauses are cut short, until a test asks for `Person.real_time`.
    With a command-line `switch`, the profile is in a browser that was started with it.
    """
    people, browsers, seeds = [], {None: browser}, random.Random(present_seed())

    async def arrive(url=web_server.url, *, switch=None, **options):
        if switch not in browsers:
            browsers[switch] = await stack.enter_async_context(launched(switch))
        settings = json.dumps({"hurried": HURRIED, "seeded": SEEDED, "seed": seeds.randrange(1, 2**30)})
        script = f"({TIME_AND_CHANCE})({settings})"
        people.append(await Person.arrive(browsers[switch], url, script=script, **options))
        stack.push_async_callback(people[-1].page.context.close)
        return people[-1]

    async with AsyncExitStack() as stack:
        yield arrive
    assert [error for person in people for error in person.errors] == []


@pytest_asyncio.fixture(loop_scope="session")
async def site(web_server):
    """For players who need no browser."""
    async with aiohttp.ClientSession() as session:
        yield Site(session, web_server.url)
