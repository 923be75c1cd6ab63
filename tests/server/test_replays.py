import json

from tests.server.party import NAMES, play_out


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
