import sqlite3
from contextlib import closing

import pytest

from doubleface import DoubleFaceError
from doubleface.server.storage.sqlite_file import SCHEMA_VERSION, open_database


def refusal(path):
    with pytest.raises(DoubleFaceError) as refused:
        open_database(path)
    return refused.value.code


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_commits_are_synced_and_the_files_are_private(tmp_path):
    database, resources = open_database(tmp_path / "new folder" / "a.db")
    with resources:
        assert database.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchone() == (
            "wal",
            2,
        )
        files = list((tmp_path / "new folder").iterdir())
        assert len(files) == 4
        assert all(path.stat().st_mode & 0o077 == 0 for path in [*files, tmp_path / "new folder"])


def test_a_restored_copy_is_made_private(tmp_path):
    open_database(tmp_path / "a.db")[1].close()
    (tmp_path / "a.db").chmod(0o644)
    open_database(tmp_path / "a.db")[1].close()
    assert (tmp_path / "a.db").stat().st_mode & 0o777 == 0o600


def test_one_server_at_a_time_under_any_name(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "a.db")
    with open_database(tmp_path / "a.db")[1]:
        assert refusal(tmp_path / "a.db") == refusal(tmp_path / "link.db") == "database_in_use"
    open_database(tmp_path / "link.db")[1].close()


def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "a.db"
    open_database(path)[1].close()
    run_sql(path, f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    assert refusal(path) == "database_newer"
    assert path.read_bytes() == before


def test_other_files_are_refused_untouched(tmp_path):
    run_sql(tmp_path / "photos.db", "CREATE TABLE photos (name)")
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    for name, code in (("photos.db", "database_foreign"), ("notes.txt", "database_unusable")):
        before = (tmp_path / name).read_bytes()
        assert refusal(tmp_path / name) == code
        assert (tmp_path / name).read_bytes() == before
    assert refusal(tmp_path / "notes.txt" / "a.db") == "database_unusable"
