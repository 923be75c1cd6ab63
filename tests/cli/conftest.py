import io
import sys

import pytest

from doubleface.cli.main import main


@pytest.fixture
def doubleface(monkeypatch, capsys):
    """Runs the command, and gives its exit status and all that it printed."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["doubleface", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        monkeypatch.setenv("DOUBLEFACE_LANG", "en")
        monkeypatch.setenv("COLUMNS", "200")
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, "".join(capsys.readouterr())

    return run
