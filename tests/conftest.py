import io
import os
import sys
import tempfile
from pathlib import Path

import aiohttp
import pytest
from hypothesis import HealthCheck, settings
from xdist import is_xdist_worker

# Compiled code has no bounds checks unless asked; the tests ask. Processes that they start inherit it.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ["DOUBLEFACE_LANG"] = "en"
# Or each process that imports NumPy starts a busy thread on every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Numba and OpenBLAS read their settings as they are imported.
from doubleface.cli.main import main
from tests.helpers.chance import seed_the_server
from tests.helpers.postgres import running_postgres

pytest_plugins = ["tests.helpers.workers"]

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--list-skipped", type=Path, help="A file for the skipped tests' names, one a line.")
    parser.addoption("--seed", type=int, default=0, help="Play other deals than the usual ones, of seed 0.")


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="doubleface-seed-")
    config.add_cleanup(folder.cleanup)
    os.environ["TEST_SEED_FILE"] = str(Path(folder.name, "seed"))
    seed_the_server()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """A test's name is its seed, so neither the order nor the worker changes its games."""
    Path(os.environ["TEST_SEED_FILE"]).write_text(f"{item.config.option.seed} {item.nodeid}", "utf-8")


def pytest_sessionfinish(session):
    if is_xdist_worker(session):  # it has seen only its own share
        return
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    if path := session.config.option.list_skipped:
        path.write_text("".join(f"{report.nodeid}\n" for report in skipped), "utf-8")
    # CI installs everything in the end, so a skip then means that something went untested.
    if os.environ.get("DOUBLEFACE_NO_SKIPS") and skipped:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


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


@pytest.fixture
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()
