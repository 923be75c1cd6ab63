"""A short run of `benchmarks/faults.py`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

FAULTS = Path(__file__).parents[2] / "benchmarks" / "faults.py"


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_nothing_is_lost_when_the_server_is_killed(request, store):
    options = ["--database", request.getfixturevalue("database_url")] if store == "postgresql" else []
    command = [sys.executable, FAULTS, "--kills", "2", "--json", *options]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    figures = json.loads(run.stdout)
    assert (figures["kills"], figures["resumptions_checked"]) == (2, 1)
    assert figures["moves_acknowledged"] > figures["games"] > 0
