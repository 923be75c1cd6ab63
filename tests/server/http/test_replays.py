import asyncio
import json
import threading
import tracemalloc
from contextlib import AsyncExitStack
from io import BytesIO
from pathlib import Path

import pytest
from yarl import URL

from doubleface import Chat, DoubleFaceError, Game, encode_record, record_of
from doubleface.server import limits
from doubleface.server.http import replays, room_setup
from doubleface.server.spool import PIECE_BYTES
from doubleface.server.worker import Worker
from tests.helpers.party import NAMES, eventually, play_out, play_with_bots, sync
from tests.helpers.tables import random_positions

CLASS = 40
RECORD = (Path(__file__).parents[2] / "game" / "samples" / "record-v1.json").read_bytes()


@pytest.fixture
def analysed(monkeypatch):
    """The records analysed so far. Each is its own review here, which takes no time."""
    records = []
    monkeypatch.setattr("doubleface.bots.review.review", lambda record: records.append(record) or record)
    return records


def talkative_record(seed, remarks):
    game = Game(3, seed)
    for number in range(remarks):
        game.say(number % 3, Chat(f"{number:あ>300}"))
    return encode_record(record_of([*random_positions(game, seed)][-1]))


async def begin_upload(stack, site, sent):
    """It sends that much of a long file, and then nothing."""
    _, writer = await asyncio.open_connection((url := URL(site.url)).host, url.port)
    stack.callback(writer.close)
    head = f"POST /api/replays HTTP/1.1\r\nHost: {url.authority}\r\nContent-Length: 12000000\r\n\r\n"
    writer.write(head.encode() + b" " * sent)


async def answer(request):
    async with request as response:
        return response.status, await response.json()


async def test_a_replay_opens_by_link_and_from_its_download_after_later_games(serve):
    site = await serve()
    host, *_ = clients = await site.game()
    await play_out(clients)
    replay, outcome = host.room["replay"], host.table["outcome"]
    await host.start()

    site = await serve()
    download = await site.get(f"api/replays/{replay}/record")
    record = await download.read()
    assert download.headers["Content-Disposition"].startswith("attachment")
    assert [player["name"] for player in json.loads(record)["players"]] == list(NAMES[:3])
    assert json.loads(record)["winners"] == outcome["winners"]
    linked = await (await site.get(f"api/replays/{replay}")).json()
    assert linked == await (await site.post("api/replays", data=record)).json()
    assert len(linked["steps"]) == len(json.loads(record)["moves"]) + 1
    assert all(client.token.encode() not in record for client in clients)


async def test_a_game_that_is_not_over_has_no_replay_even_for_one_who_knows_its_id(site):
    host, *_ = await site.game()
    marks = [row.mark for row in await site.node.store.read(host.code) if row.mark]
    assert marks[0] not in "".join(host.frames)
    await host.send("to_lobby", game=1)
    await host.start()
    marks += [row.mark for row in await site.node.store.read(host.code) if row.mark]
    for id in (*marks, "unknown"):
        for path in (id, f"{id}/record"):
            response = await site.get(f"api/replays/{path}")
            assert (response.status, (await response.json())["code"]) == (404, "no_such_replay")


async def test_a_bad_upload_is_told_why(site):
    for data, code in ((b"{", "record_not_json"), (b"[]", "record_foreign"), (b"\xff", "file_not_utf8")):
        response = await site.post("api/replays", data=data)
        assert (response.status, (await response.json())["code"]) == (400, code)


async def test_a_class_on_one_address_opens_its_replays_together(serve, analysed):
    host, *_ = clients = await (await serve()).lobby()
    games = {}
    for _ in range(CLASS):
        await host.start()
        await sync(clients)
        await play_out(clients)
        games[host.room["replay"]] = host.room["commitment"]
    site = await serve(rate_factor=1)
    uploads = [talkative_record(seed, 0) for seed in range(CLASS)]

    for ids in ([host.room["replay"]] * CLASS, games):
        answers = await asyncio.gather(*(answer(site.get(f"api/replays/{id}")) for id in ids))
        assert [review.get("commitment") for _, review in answers] == [games[id] for id in ids]
    for files in ([RECORD] * CLASS, uploads):
        answers = await asyncio.gather(*(answer(site.post("api/replays", data=file)) for file in files))
        assert answers == [(200, json.loads(file)) for file in files]
    assert len(analysed) == CLASS + 1 + CLASS


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_a_long_record_goes_up_and_its_review_comes_down_whole(site, analysed, monkeypatch, encoding):
    monkeypatch.setattr("doubleface.server.spool.PIECE_BYTES", 1000)
    record = talkative_record(1, 1000)
    response = await site.post("api/replays", data=record, headers={"Accept-Encoding": encoding})
    assert response.headers.get("Content-Encoding", "identity") == encoding
    assert await response.read() == record


async def test_uploads_that_wait_are_not_held_in_memory(site, analysed):
    files = [BytesIO(RECORD + b" " * (2_000_000 + number)) for number in range(20)]
    reviews = site.node.reviews
    tracemalloc.start()
    try:
        async with reviews.analysis.turn("someone else"):
            answers = asyncio.gather(*(answer(site.post("api/replays", data=file)) for file in files))
            await eventually(lambda: len(reviews._making) == len(files))
            held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert {status for status, _ in await answers} == {200}
    assert held < 10_000_000


async def test_stalled_uploads_that_fill_the_disk_hold_up_no_ordinary_record(site, analysed, monkeypatch):
    monkeypatch.setattr(limits, "ORDINARY_RECORD_BYTES", PIECE_BYTES)
    monkeypatch.setattr(limits, "MAX_UPLOADED_BYTES", CLASS * PIECE_BYTES - 1)
    long, uploads = RECORD + b" " * PIECE_BYTES, site.node.reviews._uploads
    async with AsyncExitStack() as stack:
        for _ in range(CLASS):
            await begin_upload(stack, site, PIECE_BYTES)
        await eventually(lambda: sum(upload.size for upload in uploads) == CLASS * PIECE_BYTES)
        assert (await answer(site.post("api/replays", data=RECORD)))[0] == 200
        assert (await answer(site.post("api/replays", data=long)))[1]["code"] == "server_full"
    await eventually(lambda: not uploads)
    assert (await answer(site.post("api/replays", data=long)))[0] == 200


async def test_an_address_has_only_so_many_requests_under_way(site, analysed, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REPLAY_REQUESTS_AN_ADDRESS", 1)
    async with AsyncExitStack() as stack:
        await begin_upload(stack, site, 1)
        await eventually(lambda: site.node.reviews._uploads)
        assert (await answer(site.post("api/replays", data=RECORD)))[1]["code"] == "too_fast"
    await eventually(lambda: not site.node.reviews._uploads)
    assert (await answer(site.post("api/replays", data=RECORD)))[0] == 200


async def test_an_upload_that_stalls_is_given_up(site, monkeypatch):
    monkeypatch.setattr("doubleface.server.http.responses.UPLOAD_SECONDS", 0.05)

    async def stalling():
        yield b"{"
        await asyncio.Event().wait()

    assert (await answer(site.post("api/replays", data=stalling())))[1]["code"] == "upload_failed"


async def test_without_a_temporary_folder_short_records_still_open(site, analysed, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "none"))
    assert (await answer(site.post("api/replays", data=RECORD)))[0] == 200
    assert (await answer(site.post("api/replays", data=RECORD + b" " * PIECE_BYTES)))[0] == 503


async def test_long_work_is_not_done_on_the_event_loop(site, analysed, monkeypatch):
    host, *_ = clients = await site.game()
    await play_out(clients)
    jobs = {
        replays: ("restore", "encode_record", "parse_record"),
        room_setup: ("parse_ruleset", "_remembered_qr"),
    }
    threads = {}

    def watch(module, name):
        job = getattr(module, name)

        def watched(value):
            threads.setdefault(threading.current_thread(), set()).add(name)
            return job(value)

        monkeypatch.setattr(module, name, watched)

    for module, names in jobs.items():
        for name in names:
            watch(module, name)
    await site.get(f"api/replays/{host.room['replay']}")
    await site.get(f"api/replays/{host.room['replay']}/record")
    await site.post("api/replays", data=RECORD)
    await site.post("api/rulesets", data=b"spies = 2")
    await site.get("api/qr.svg?url=http://game.test/")
    assert set().union(*threads.values()) == {*jobs[replays], *jobs[room_setup]}
    assert threading.current_thread() not in threads


async def test_addresses_take_turns_and_the_line_has_an_end(monkeypatch):
    monkeypatch.setattr("doubleface.server.worker.MAX_WAITING_JOBS", 6)
    worker, done = Worker("test"), []
    jobs = (worker.run_in_turn(address, done.append, address) for address in "aaaabcd")
    *_, last = await asyncio.gather(*jobs, return_exceptions=True)
    worker.close()
    assert "".join(done) == "abcaaa"
    assert isinstance(last, DoubleFaceError)
    assert last.code == "server_full"


async def test_a_record_and_its_replay_say_which_moves_a_bot_made_for_someone(site):
    host, guest = await site.game(2, bots=1)
    await host.send("stand_in", player=host.id, active=True)
    await play_with_bots(guest)
    data = await (await site.get(f"api/replays/{guest.room['replay']}/record")).read()
    moves = json.loads(data)["moves"]
    expected = ["stand_in" if move["seat"] == 0 else None for move in moves]
    assert [move.get("proxy") for move in moves] == expected
    review = await (await site.post("api/replays", data=data)).json()
    assert [step["proxy"] for step in review["steps"]] == [None, *expected]
