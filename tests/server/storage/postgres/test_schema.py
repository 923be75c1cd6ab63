"""The PostgreSQL schema is versioned, and what is not this release's is left alone."""

import asyncio
import subprocess
from pathlib import Path

import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from doubleface.values.errors import DoubleFaceError
from tests.helpers.party import Site, play_out
from tests.helpers.process import ServerProcess
from tests.helpers.programs import program

# Room 123456: one game finished and two moves of a second, between the devices with these tokens.
SAMPLES = Path(__file__).with_name("samples")
VERSIONS = (1, 2)
TOKENS = [letter * 43 for letter in "abc"]


def load_sample(url, version):
    sample = SAMPLES / f"postgres-v{version}.sql"
    subprocess.run(
        [program("psql"), "-v", "ON_ERROR_STOP=1", "-f", sample, url], check=True, capture_output=True
    )


def dump(url):
    text = subprocess.run([program("pg_dump"), url], check=True, capture_output=True, text=True).stdout
    return [line for line in text.splitlines() if "restrict " not in line]  # those hold a random key


@pytest.mark.parametrize("version", VERSIONS)
async def test_a_database_of_every_version_opens_whole(tmp_path, database_url, session, version):
    load_sample(database_url, version)
    with ServerProcess(tmp_path, database=database_url) as server:
        site = Site(session, server.url)
        clients = [await site.connect("123456", token) for token in TOKENS]
        assert [player["games"] for player in clients[0].room["players"]] == [1, 1, 1]
        assert [(each.game["seat"], each.table["moves"]) for each in clients] == [(0, 2), (1, 2), (2, 2)]
        await play_out(clients)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (f"UPDATE doubleface.version SET version = {VERSIONS[-1] + 1}", "database_newer"),
        # The checkpointer stands in for an older node's connection.
        (
            """INSERT INTO doubleface.nodes SELECT 1, pid, now() + interval '1 hour'
            FROM pg_stat_activity WHERE backend_type = 'checkpointer'""",
            "database_older_node",
        ),
        ("DROP TABLE doubleface.version", "database_foreign"),
    ],
)
async def test_a_database_that_is_not_ours_to_change_is_refused_untouched(
    postgres, database_url, change, code
):
    load_sample(database_url, 1)
    postgres.query(database_url, change)
    before = dump(database_url)
    with pytest.raises(DoubleFaceError) as refusal:
        await store_for(Settings(database=database_url)).open()
    assert refusal.value.code == code
    assert dump(database_url) == before


async def test_nodes_that_start_together_make_one_schema(postgres, database_url):
    stores = [store_for(Settings(database=database_url)) for _ in range(4)]
    await asyncio.gather(*(store.open() for store in stores))
    await asyncio.gather(*(store.close() for store in stores))
    assert postgres.query(database_url, "SELECT * FROM doubleface.version") == [(VERSIONS[-1],)]
