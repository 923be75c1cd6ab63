"""A database of every schema that has been in use must open whole. Never remake a sample: add one."""

import json
import shutil
from pathlib import Path

import pytest

from doubleface.server.storage.sqlite_file import SCHEMA_VERSION

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
async def test_a_stored_room_has_its_seats_shuffles_and_replay(serve, tmp_path, version):
    expected = json.loads((SAMPLES / f"schema_{version}.json").read_bytes())
    shutil.copy(SAMPLES / f"schema_{version}.db", tmp_path / "doubleface.db")
    site = await serve()
    host = await site.connect(expected["code"], expected["token"])
    players = [
        [player[key] for key in ("name", "seat", "wins", "stand_in")] for player in host.room["players"]
    ]
    assert (players, host.game["secrets"], host.events) == (
        expected["players"],
        expected["secrets"],
        expected["events"],
    )
    assert (host.room["locked"], host.room["paused"], host.room["options"]["timer"]) == (True, True, 600)
    record = await (await site.get(f"api/replays/{expected['replay']}/record")).json()
    assert {key: record[key] for key in expected["record"]} == expected["record"]
    await host.send("pause", paused=False)
