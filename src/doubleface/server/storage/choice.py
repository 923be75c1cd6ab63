"""Which store the `--database` option names."""

from pathlib import Path

import platformdirs

from doubleface.rules.errors import DoubleFaceError
from doubleface.server.settings import Settings
from doubleface.server.storage.sqlite import SqliteStore
from doubleface.server.storage.store import Store


def store_for(settings: Settings) -> Store:
    if settings.database is None:
        return SqliteStore(platformdirs.user_data_path("doubleface") / "doubleface.db")
    scheme, is_url, _ = settings.database.partition("://")
    if is_url:
        raise DoubleFaceError("database_scheme", scheme=scheme)
    return SqliteStore(Path(settings.database).expanduser())
