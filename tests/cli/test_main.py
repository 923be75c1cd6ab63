import locale
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from doubleface.cli.language import default_language

RECORD = Path(__file__).parents[1] / "game" / "samples" / "record-v1.json"
COMMAND = Path(sys.executable).with_name("doubleface")


def run(*arguments, stdout=subprocess.PIPE, **variables):
    environment = os.environ | variables
    return subprocess.run([COMMAND, *arguments], stdout=stdout, stderr=subprocess.PIPE, env=environment)


def test_the_version_is_printed(doubleface):
    assert doubleface("--version") == (0, f"doubleface {version('doubleface')}\n")


@pytest.mark.parametrize(
    "arguments",
    [["rules"], ["verify", RECORD], ["simulate", "--bots", "random", "--games", "5", "--json"]],
    ids=lambda arguments: arguments[0],
)
def test_a_reader_that_has_gone_ends_the_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert run(*arguments, stdout=pipe, PYTHONUNBUFFERED="").stderr == b""


@pytest.mark.parametrize(
    ("encoding", "arguments", "words"),
    [("cp1252", ["--help"], "play with friends"), ("cp932", ["replay", RECORD], "あかり")],
)
def test_output_in_a_windows_code_page_loses_only_its_symbols(encoding, arguments, words):
    result = run(*arguments, PYTHONIOENCODING=encoding)
    assert (result.returncode, words in result.stdout.decode(encoding)) == (0, True)


def test_the_language_follows_the_variables_and_else_the_systems_locale(monkeypatch):
    for name in ("DOUBLEFACE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda _: "Japanese_Japan.932")
    assert default_language() == "ja"
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert default_language() == "en"
