import json
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory needs Linux")
@pytest.mark.parametrize("reader", ["ruleset", "record", "weights"])
def test_any_file_opens_or_is_refused_within_a_cap_on_memory_and_time(tmp_path, reader):
    command = [sys.executable, "-m", "tests.values.file_fuzzing", reader, tmp_path]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    results = json.loads(run.stdout)
    assert results["opened"] > 0
    assert len(results) >= 3
