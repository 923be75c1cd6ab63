"""The file of a server that is running: its copy, and what `healthz` says of it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.helpers.party import eventually

# In another process, because closing a file ends all of a process's locks on it.
COPY = [sys.executable, "-c", "import shutil, sys; shutil.copy(*sys.argv[1:])"]


async def test_a_plain_copy_of_a_quiet_server_holds_its_rooms(site, tmp_path):
    def rooms_in_a_copy():
        subprocess.run([*COPY, tmp_path / "doubleface.db", tmp_path / "copy.db"], check=True)
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            return copy.execute("SELECT count(*) FROM log").fetchone()[0]

    for rooms in (15, 30):
        for _ in range(15):
            await site.post("api/rooms")
        await eventually(lambda rooms=rooms: rooms_in_a_copy() == rooms)


@pytest.mark.parametrize(
    "trouble", ["refuses writes", "read-only folder", "full disk", "deleted", "replaced"]
)
async def test_health_fails_where_a_move_could_not_be_kept(site, tmp_path, monkeypatch, trouble):
    assert (await site.get("healthz")).ok
    store, path = site.node.store, tmp_path / "doubleface.db"
    match trouble:
        case "refuses writes":
            await store._run(store._query, "PRAGMA query_only = ON")
        case "read-only folder":  # no permission holds for root, who may be running the tests
            monkeypatch.setattr(os, "access", lambda each, _: each != tmp_path.resolve())
        case "full disk":
            monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        case "deleted":
            path.unlink()
        case "replaced":
            path.unlink()
            path.touch()
    assert (await site.get("healthz")).status == 503
