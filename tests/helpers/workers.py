"""Hooks for `pytest -n auto`, which runs the tests in several processes."""

import gc
import os
import subprocess
import sys
from functools import cache

import pytest

_MOST_WORKERS = 8  # each has a Chromium, a server and a PostgreSQL of its own
_COMPILE = ["simulate", "--bots", "expert,casual,trusting,random", "--games", "1"]


@pytest.hookimpl(tryfirst=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, since a test waits about as long as it works."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(2 * cores, _MOST_WORKERS)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Each worker imports everything, and keeps it. Searching that for garbage would take seconds."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


@cache
def _compiler():
    command = [sys.executable, "-c", "from doubleface.cli.main import main; main()", *_COMPILE]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL)


def pytest_xdist_setupnodes():
    """While the workers start, one process fills the compile cache, or each would compile the same code."""
    _compiler()


def pytest_xdist_node_collection_finished():
    _compiler().wait()
