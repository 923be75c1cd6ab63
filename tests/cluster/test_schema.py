"""The PostgreSQL schema is versioned, and what is not this release's is left alone."""

import asyncio
import subprocess
from pathlib import Path

import pytest

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from tests.cluster.programs import program
from tests.server.party import Site, play_out
from tests.server.process import ServerProcess

# Room 123456: one game finished and two moves of a second, between the devices with these tokens.
SAMPLE = Path(__file__).with_name("samples") / "postgres-v1.sql"
TOKENS = [letter * 43 for letter in "abc"]


def load_sample(url):
    subprocess.run(
        [program("psql"), "-v", "ON_ERROR_STOP=1", "-f", SAMPLE, url], check=True, capture_output=True
    )


def dump(url):
    text = subprocess.run([program("pg_dump"), url], check=True, capture_output=True, text=True).stdout
    return [line for line in text.splitlines() if "restrict " not in line]  # those hold a random key


async def test_a_database_of_version_1_opens_whole(tmp_path, database_url, session):
    load_sample(database_url)
    with ServerProcess(tmp_path, database=database_url, retention_days=0) as server:
        site = Site(session, server.url)
        clients = [await site.connect("123456", token) for token in TOKENS]
        assert [player["games"] for player in clients[0].room["players"]] == [1, 1, 1]
        assert [(each.game["seat"], each.table["moves"]) for each in clients] == [(0, 2), (1, 2), (2, 2)]
        await play_out(clients)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("UPDATE doubleface.version SET version = 2", "database_newer"),
        ("DROP TABLE doubleface.version", "database_foreign"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(postgres, database_url, change, code):
    load_sample(database_url)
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
    assert postgres.query(database_url, "SELECT * FROM doubleface.version") == [(1,)]
