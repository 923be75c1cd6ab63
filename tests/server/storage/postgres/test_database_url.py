"""Whatever is wrong with `--database`, the message says what, and holds no password."""

import sys

import pytest

from doubleface.server.settings import Settings
from doubleface.server.storage.choice import store_for
from doubleface.values.errors import DoubleFaceError


async def refusal(database):
    with pytest.raises(DoubleFaceError) as raised:
        await store_for(Settings(database=database)).open()
    return raised.value


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ("postgresql://admin:hunter2@{at}/postgres", "database_unusable"),
        (" postgres://admin@{at}/postgres?password=hunter2\r\n", "database_unusable"),
        ("host=127.0.0.1 port={port} user=admin password=hunter2", "database_unusable"),
        ("postgresql://admin:a@hunter2@{at}/postgres", "postgres_url_invalid"),
        ("postgresql://admin:1/hunter2@{at}/postgres", "postgres_url_invalid"),
        ("postgresql://admin:hunter2%zz@{at}/postgres", "postgres_url_invalid"),
        ("postgresql://admin:hunter2/postgres", "postgres_url_invalid"),
        ("postgresql://admin:hunter2@{at}/postgres?colour=red", "postgres_url_invalid"),
        ("postgresql:/admin:hunter2@{at}/postgres", "postgres_url_invalid"),
        ("mysql://admin:hunter2@{at}/postgres", "database_scheme"),
    ],
)
async def test_no_error_holds_the_password(postgres, tmp_path, monkeypatch, caplog, form, code):
    monkeypatch.chdir(tmp_path)
    error = await refusal(form.format(at=f"127.0.0.1:{postgres.port}", port=postgres.port))
    assert error.code == code
    assert "hunter2" not in f"{error} {error.__cause__} {caplog.text}"
    assert list(tmp_path.iterdir()) == []


async def test_a_missing_database_is_named(postgres):
    message = str(await refusal(postgres.url("absent")))
    assert f"postgresql://127.0.0.1:{postgres.port}/absent" in message
    assert "does not exist" in message


async def test_without_psycopg_the_message_says_what_to_install(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("doubleface.server.storage.postgres")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert ".[postgres]" in str(await refusal("postgresql:///doubleface"))
