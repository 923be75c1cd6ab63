import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Compiled code has no bounds checks unless asked; the tests ask. Processes that they start inherit it.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ["DOUBLEFACE_LANG"] = "en"

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_addoption(parser):
    parser.addoption("--list-skipped", type=Path, help="A file for the skipped tests' names, one a line.")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    if path := session.config.option.list_skipped:
        path.write_text("".join(f"{report.nodeid}\n" for report in skipped), "utf-8")
    # CI installs everything in the end, so a skip then means that something went untested.
    if os.environ.get("DOUBLEFACE_NO_SKIPS") and skipped:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
