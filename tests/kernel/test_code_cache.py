"""Each start is a new process, on a copy of the cache's code and three small compiled modules."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from doubleface import kernel

SAMPLE = """
from doubleface.kernel.jit import compiled
from doubleface.step import step

def adding(amount):
    @compiled
    def add(number):
        return number + amount * step()
    return add
"""
STEP = """
from doubleface.kernel.jit import inlined
from doubleface.stride import stride

@inlined
def step():
    return stride()
"""
STRIDE = """
from doubleface.kernel.jit import compiled

@compiled
def stride():
    return 1
"""
START = """
from doubleface.sample import adding

one, two = adding(1), adding(2)
print(one(10), one(0.5), two(10), sum(len(each.stats.cache_misses) for each in (one, two)))
"""
COMPILED, LOADED = "11 1.5 12 3", "11 1.5 12 0"
# Past this size a write fails, as it does on a full disk.
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"


@pytest.fixture
def start(tmp_path):
    package = tmp_path / "doubleface"
    (package / "kernel").mkdir(parents=True)
    for name in ("jit.py", "code_cache.py"):
        shutil.copy(Path(kernel.__file__).with_name(name), package / "kernel")
    for name, source in {
        "__init__": "",
        "sample": SAMPLE,
        "step": STEP,
        "stride": STRIDE.replace("compiled", "inlined"),
    }.items():
        (package / f"{name}.py").write_text(source)

    def start(first=""):
        environment = os.environ | {"DOUBLEFACE_CACHE": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "-c", first + START]
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout.strip()

    return start


def files_in(folder):
    return sorted(path for path in (folder / "cache").rglob("*") if path.is_file())


def cut_and_change(emptied, truncated, changed):
    emptied.write_bytes(b"")
    truncated.write_bytes(truncated.read_bytes()[:-100])
    content = bytearray(changed.read_bytes())
    content[len(content) // 2] ^= 1
    changed.write_bytes(content)


def mix_up_and_hide(first, second, unreadable):
    content = first.read_bytes()
    shutil.copy(second, first)
    second.write_bytes(content)
    unreadable.unlink()
    unreadable.symlink_to(unreadable)


@pytest.mark.slow
@pytest.mark.parametrize("damage", [cut_and_change, mix_up_and_hide])
def test_damage_costs_one_compile(start, tmp_path, damage):
    start()
    damage(*files_in(tmp_path))
    assert [start(), start()] == [COMPILED, LOADED]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_full_disk_is_left_as_it_was_and_a_filled_cache_is_still_read(start, tmp_path):
    assert start(FULL_DISK) == COMPILED
    assert files_in(tmp_path) == []
    assert [start(), start(FULL_DISK)] == [COMPILED, LOADED]


@pytest.mark.slow
def test_it_starts_where_no_folder_can_be_made(start, tmp_path):
    (tmp_path / "cache").touch()
    assert start() == COMPILED


def test_an_edit_to_a_callee_in_another_file_is_compiled(start, tmp_path):
    start()
    (tmp_path / "doubleface" / "step.py").write_text(STEP.replace("return stride()", "return 5 * stride()"))
    assert start() == "15 5.5 20 3"


def test_an_edit_to_a_callees_own_cached_callee_is_compiled(start, tmp_path):
    (tmp_path / "doubleface" / "stride.py").write_text(STRIDE)
    assert [start(), start()] == [COMPILED, LOADED]
    (tmp_path / "doubleface" / "stride.py").write_text(STRIDE.replace("return 1", "return 5"))
    assert start() == "15 5.5 20 3"


def test_it_tells_whether_a_module_has_been_compiled(start):
    ask = "from doubleface.kernel.jit import is_cached; print(is_cached('doubleface.sample'), end=' ')"
    assert [start(ask), start(ask)] == [f"False {COMPILED}", f"True {LOADED}"]
