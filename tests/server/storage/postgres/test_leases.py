"""Two stores on one database."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from doubleface.server.storage.store import Kind, NotOwnerError, Row

FIRST = Row("1", 0, "mark", b"first")


@asynccontextmanager
async def node(url):
    store = store_for(Settings(database=url))
    store.lost = asyncio.Queue()
    store.on_room_lost = store.lost.put_nowait
    await store.open()
    try:
        yield store
    finally:
        await store.close()


@pytest.fixture
async def nodes(database_url):
    """The first holds the room."""
    async with node(database_url) as first, node(database_url) as second:
        await first.create([FIRST])
        await first.claim("1")
        yield first, second


@pytest.fixture
def take_over(postgres, database_url):
    """As if the holder had been silent for too long."""

    async def take_over(store):
        while True:
            postgres.query(database_url, "UPDATE doubleface.nodes SET expires = now()")
            try:
                return await store.claim("1")
            except NotOwnerError:  # it renewed in between
                pass

    return take_over


async def test_a_room_has_one_owner_until_it_is_released(nodes):
    first, second = nodes
    assert (await first.is_elsewhere("1"), await second.is_elsewhere("1")) == (False, True)
    with pytest.raises(NotOwnerError):
        await second.claim("1")
    with pytest.raises(NotOwnerError):
        await second.append(Row("1", 1, None, b"second"))
    await second.release("1")
    assert await second.is_elsewhere("1")
    await first.release("1")
    assert await second.claim("1") == [FIRST]


async def test_of_two_nodes_that_claim_at_once_one_gets_the_room(nodes):
    for code in map(str, range(2, 50)):
        await nodes[0].create([Row(code, 0, code, b"")])
        results = await asyncio.gather(*(each.claim(code) for each in nodes), return_exceptions=True)
        assert {type(result) for result in results} == {list, NotOwnerError}


async def test_a_node_whose_lease_ran_out_cannot_write_and_is_told(nodes, take_over):
    first, second = nodes
    await take_over(second)
    with pytest.raises(NotOwnerError):
        await first.append(Row("1", 1, None, b"late"))
    assert await asyncio.wait_for(first.lost.get(), 60) == "1"
    assert await second.read("1") == [FIRST]


async def test_the_sequence_number_fences_off_a_node_that_wrongly_holds_the_lease(nodes, take_over):
    first, second = nodes
    await take_over(second)
    await second.append(newer := Row("1", 1, None, b"newer"))
    await take_over(first)
    with pytest.raises(NotOwnerError):
        await first.append(Row("1", 1, None, b"from a stale memory"))
    assert await first.read("1") == [FIRST, newer]


async def test_a_new_owner_reads_every_row_that_the_old_one_was_told_is_stored(nodes, take_over):
    async def write_until_refused(store, seq):
        try:
            while True:
                await store.append(Row("1", seq, None, b""))
                seq += 1
        except NotOwnerError:
            return seq

    (old, new), stored = nodes, 1
    for _ in range(20):
        writing = asyncio.create_task(write_until_refused(old, stored))
        await asyncio.sleep(0.003)
        read = await asyncio.create_task(take_over(new))
        stored = await writing
        assert len(read) == stored
        old, new = new, old


async def test_retention_spares_a_room_that_is_open_at_another_node(nodes):
    first, second = nodes
    assert await second.delete_unused(Kind.EMPTY, 0, most=9) == []
    await first.release("1")
    assert await second.delete_unused(Kind.EMPTY, 0, most=9) == ["1"]
    assert await first.read("1") == []
