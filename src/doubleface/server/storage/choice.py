"""Which store the `--database` option names."""

import re
from pathlib import Path

import platformdirs

from doubleface.server.settings import Settings
from doubleface.server.storage.sqlite import SqliteStore
from doubleface.server.storage.store import Store
from doubleface.values.errors import DoubleFaceError

# A mistyped URL, or libpq's `host=… password=…`, must not become a file with the password in its name.
_POSTGRES = re.compile(r"postgres(ql)?(:|//)|(.*\s)?(host|dbname|service|password)\s*=", re.IGNORECASE)


def store_for(settings: Settings) -> Store:
    if settings.database is None:
        return SqliteStore(platformdirs.user_data_path("doubleface") / "doubleface.db")
    if _POSTGRES.match(settings.database.strip()):
        return _postgres_store(settings.database.strip())
    scheme, is_url, _ = settings.database.partition("://")
    if is_url:
        raise DoubleFaceError("database_scheme", scheme=scheme)
    return SqliteStore(Path(settings.database).expanduser())


def _postgres_store(url: str) -> Store:
    try:
        from doubleface.server.storage.postgres.store import PostgresStore
    except ImportError:
        raise DoubleFaceError("postgres_missing") from None
    return PostgresStore(url)
