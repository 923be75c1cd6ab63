"""Finding and starting the optional programs that tests use."""

import os
import shutil
import socket
import time
from pathlib import Path

import pytest

# Debian keeps these off an ordinary user's PATH.
_FOLDERS = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]


def installed(name, *other_names):
    """Its path, or None. Those listed in DOUBLEFACE_WITHOUT count as missing, as on a newcomer's machine."""
    if name in os.environ.get("DOUBLEFACE_WITHOUT", "").split(","):
        return None
    path = os.pathsep.join([*map(str, _FOLDERS), os.environ["PATH"]])
    return next(filter(None, (shutil.which(each, path=path) for each in (name, *other_names))), None)


def program(name):
    """Its path. Skips the test if it is not installed."""
    return installed(name) or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(is_ready, process, log_path):
    deadline = time.monotonic() + 60
    while not is_ready():
        if process.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"{process.args[0]} did not start:\n{log_path.read_text()}")
        time.sleep(0.02)
