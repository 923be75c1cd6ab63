"""The real page, under a sub-path with TLS, while nodes fail."""

import pytest

from tests.cluster.nodes import frozen
from tests.helpers.chromium import CHROMIUM, launched
from tests.helpers.company import code_of, gather
from tests.helpers.person import Person
from tests.helpers.returning import all_returned, mover_of

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")


@pytest.fixture
async def person(cluster):
    async with launched() as browser:
        person = await Person.arrive(browser, cluster.nginx.url, ignore_https_errors=True)
        person.page.set_default_timeout(60_000)
        yield person
        assert person.errors == []


async def test_a_player_only_has_to_wait_while_nodes_fail(cluster, person):
    others = await gather(person, cluster.site)
    await person.page.wait_for_function("() => document.querySelector('img.qr').naturalWidth > 0")
    await person.start()
    code = code_of(person.page.url)

    # A move made at a node that has frozen is played, once, at the other.
    await person.choose()
    with frozen(await cluster.owner_of(code)):
        await person.confirm()
        others = await all_returned(others)
    assert [each.table["moves"] for each in others] == [1, 1]

    # A page that is only waiting finds out by itself.
    with frozen(await cluster.owner_of(code)):
        others = await all_returned(others)
        await mover_of(others).play()
        await person.sees_moves(2)

    await person.page.reload()
    await person.sees_moves(2)
