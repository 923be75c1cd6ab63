"""The disk is full or the database is away: a move is refused clearly, and play resumes afterwards."""

from contextlib import contextmanager

import psutil
import pytest

from tests.helpers.client import RefusedError
from tests.helpers.party import Site, play_one, play_out, sync
from tests.helpers.process import ServerProcess
from tests.helpers.returning import all_returned, is_sent_away, mover_of, seen


@contextmanager
def no_space_for(process):
    """It can write nothing beyond the first kilobytes of any file."""
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs Linux")
    process = psutil.Process(process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


async def assert_refused(site, clients):
    before, mover = seen(clients), mover_of(clients)
    assert await mover.refusal("play", **mover.move_command()) == "store_unavailable"
    response = await site.post("api/rooms")
    assert (response.status, (await response.json())["code"]) == (503, "store_unavailable")
    assert (await site.get("healthz")).status == 503
    await sync(clients)
    assert seen(clients) == before


@pytest.fixture
def server(tmp_path, postgres, database_url):
    with ServerProcess(tmp_path, database=database_url) as server:
        yield server
    assert postgres.password not in server.log_path.read_text()


@pytest.fixture
async def table(session, server):
    site = Site(session, server.url)
    clients = await site.game()
    await play_one(clients)
    return site, clients


async def test_a_full_disk_under_sqlite(tmp_path, session):
    with ServerProcess(tmp_path) as server:
        site = Site(session, server.url)
        clients = await site.game()
        with no_space_for(server.process):
            assert (await site.get("healthz")).status == 503
            await assert_refused(site, clients)
        await play_one(clients)
        assert (await site.get("healthz")).ok
        before = seen(clients)
        server.kill()
        server.start()
        assert seen(await all_returned(clients)) == before


async def test_a_stopped_postgresql(server, table, postgres):
    site, clients = table
    before = seen(clients)
    with postgres.stopped():
        await assert_refused(site, clients)
        # The lease runs out, and another node might still reach the database.
        assert await is_sent_away(clients[0])
        with pytest.raises(RefusedError, match="store_unavailable"):
            await site.connect(clients[0].code, clients[0].token)
    clients = await all_returned(clients)
    assert seen(clients) == before
    await play_out(clients)
    assert '"event":"database failed"' in server.log_path.read_text()


async def test_a_postgresql_that_refuses_to_write(table, postgres, database_url):
    site, clients = table
    postgres.query(database_url, "ALTER TABLE doubleface.log ADD CONSTRAINT no_space CHECK (false) NOT VALID")
    await assert_refused(site, clients)
    postgres.query(database_url, "ALTER TABLE doubleface.log DROP CONSTRAINT no_space")
    await play_out(clients)
    assert (await site.get("healthz")).ok


async def test_a_read_only_postgresql_is_unhealthy_before_anyone_moves(
    server, session, postgres, database_url
):
    name = database_url.rpartition("/")[2]
    postgres.query(
        postgres.url("postgres"),
        f"""ALTER DATABASE {name} SET default_transaction_read_only = on; COMMIT;
        SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'""",
    )
    site = Site(session, server.url)
    assert [(await site.get(path)).status for path in ("api/rooms/1", "healthz")] == [404, 503]


async def test_a_command_that_a_frozen_postgresql_may_yet_store_is_not_called_refused(table, postgres):
    _, clients = table
    command = {"id": "unsure", "game": 1, "seat": 0, "remark": {"type": "chat", "text": "once"}}
    with postgres.frozen():
        await clients[0].socket.send_json({"type": "say"} | command)
        assert await is_sent_away(clients[0])
    assert not any("unsure" in frame for frame in clients[0].frames)
    clients = await all_returned(clients)
    await clients[0].send("say", **command)
    assert [event["remark"] for event in clients[0].events if "remark" in event] == [command["remark"]]
