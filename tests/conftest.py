import os

import pytest
from hypothesis import HealthCheck, settings

# Compiled code has no bounds checks unless asked; the tests ask. Processes that they start inherit it.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ["DOUBLEFACE_LANG"] = "en"

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_sessionfinish(session):
    """CI installs everything, so a skip there means that something went untested."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("DOUBLEFACE_NO_SKIPS") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
