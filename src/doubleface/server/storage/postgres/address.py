"""The database's URL, which holds a password and so is never repeated in a log or an error."""

from typing import Any

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from doubleface.values.errors import DoubleFaceError


class Address:
    def __init__(self, url: str) -> None:
        try:
            self.parameters: dict[str, Any] = conninfo_to_dict(url)
        except (ProgrammingError, UnicodeError):  # their messages quote the URL
            raise DoubleFaceError("postgres_url_invalid") from None
        host, port, name = (str(self.parameters.get(key, "")) for key in ("host", "port", "dbname"))
        self._shown = f"postgresql://{host}{port and f':{port}'}/{name}"
        # An unescaped @ or / in the password makes the rest of it pass for one of these.
        if "@" in self._shown or port.strip("0123456789,"):
            raise DoubleFaceError("postgres_url_invalid")

    def __str__(self) -> str:
        return self._shown
