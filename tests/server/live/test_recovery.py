"""Restarts, and a store that fails."""

import asyncio
import subprocess

import pytest

from doubleface.server.storage.store import Row
from tests.helpers.party import Site, eventually, play_one, play_out, play_with_bots, sync
from tests.helpers.process import ServerProcess


def knowledge(client):
    return client.room["you"], client.room["commitment"], client.table, client.game["secrets"], client.events


@pytest.mark.slow
async def test_after_kill_9_everyone_is_back_and_bots_and_timers_resume(tmp_path, session):
    with ServerProcess(tmp_path, pace=0) as server:
        site = Site(session, server.url)
        people = await site.game()
        await people[1].say("claim", deletes=1, leak=False)
        await play_one(people)
        before = [knowledge(client) for client in people]
        (alone,) = await site.game(1, bots=2)
        timed, *_ = await site.game(timer=1)
        await timed.send("pause", paused=True)
        await alone.play()

        server.kill()
        server.start()
        assert [knowledge(await client.connect()) for client in people] == before
        await play_out(people)
        await play_with_bots(await alone.connect())
        await (await timed.connect()).send("pause", paused=False)
        await timed.until(lambda: timed.table["moves"] > 0)

    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert people[0].code.encode() in stored
    assert all(client.token.encode() not in stored for client in (*people, alone))


@pytest.mark.slow
async def test_sigterm_closes_cleanly_and_a_second_server_is_refused(tmp_path, session):
    with ServerProcess(tmp_path) as server:
        client, *_ = await Site(session, server.url).game()
        for options, words in (({}, "Another Double Face server"), ({"port": server.port}, "is in use")):
            rival = ServerProcess(tmp_path / "other" if options else tmp_path, **options)
            result = await asyncio.to_thread(subprocess.run, rival.command, capture_output=True, text=True)
            assert result.returncode == 2
            assert words in result.stderr
            assert "Traceback" not in result.stderr
        status, _ = await asyncio.gather(asyncio.to_thread(server.stop), client.closing())
        assert (status, client.socket.close_code) == (0, 1012)
    assert not (tmp_path / "doubleface.db-wal").exists()
    assert '"event":"stopped"' in server.log_path.read_text()


async def test_an_idle_room_leaves_memory_and_comes_back(serve):
    site = await serve(idle=0.05)
    clients, (stays, *_) = await site.game(), await site.game()
    await play_one(clients)
    before = knowledge(clients[1])
    for client in clients:
        await client.close()
    await eventually(lambda: [room.state.code for room in site.node.rooms] == [stays.code])
    await asyncio.gather(*(client.connect() for client in clients))
    assert knowledge(clients[1]) == before
    await play_one(clients)


async def test_nobody_sees_a_move_before_it_is_stored(site, monkeypatch):
    first, second, _ = await site.game()
    append, arrived, release = site.node.store.append, asyncio.Event(), asyncio.Event()

    async def slowly(row):
        arrived.set()
        await release.wait()
        await append(row)

    monkeypatch.setattr(site.node.store, "append", slowly)
    move = asyncio.create_task(first.play())
    await arrived.wait()
    await second.sync()
    assert second.table["moves"] == (await site.connect(first.code)).table["moves"] == 0
    release.set()
    await move
    await second.until(lambda: second.table["moves"] == 1)


async def test_a_refused_commit_changes_nothing_and_play_resumes(site):
    first, *_ = clients = await site.game()
    store = site.node.store
    await store._run(store._query, "PRAGMA query_only = ON")
    assert await first.refusal("play", **first.move_command()) == "store_unavailable"
    assert (await site.post("api/rooms")).status == 503
    await sync(clients)
    assert [client.table["moves"] for client in clients] == [0, 0, 0]
    await store._run(store._query, "PRAGMA query_only = OFF")
    await play_out(clients)


async def test_a_room_whose_log_has_moved_on_is_reloaded(site):
    first, *_ = await site.game()
    last = (await site.node.store.read(first.code))[-1]
    elsewhere = b'{"type":"spoke","seat":1,"remark":{"type":"chat","text":"from another node"}}'
    await site.node.store.append(Row(first.code, last.seq + 1, None, elsewhere))
    await first.socket.send_json({"type": "play", "id": "once"} | first.move_command())
    assert await first.closing() is None
    await first.connect()
    assert (first.table["moves"], len(first.remarks_of(1))) == (0, 1)
