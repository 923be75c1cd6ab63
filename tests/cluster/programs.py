"""The programs that these tests start."""

import socket
import time

import pytest

from tests.helpers.programs import installed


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
