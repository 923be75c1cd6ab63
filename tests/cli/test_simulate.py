import json
import re
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from pathlib import Path

import pandas as pd
import pytest

COMMAND = [Path(sys.executable).with_name("doubleface"), "simulate"]
LAB_TESTS = Path(__file__).parents[1] / "lab"


@pytest.fixture
def simulate(doubleface, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *options: doubleface("simulate", "--bots", "trusting", "--games", 50, "--seed", 1, *options)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts = set(), set(), []
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, text):
        self.texts.append(text)


def test_the_table_and_the_json_agree(simulate):
    status, text = simulate("--players", 5, "--json")
    found = json.loads(text)
    assert (status, found["games"], len(found["seats"]), found["interrupted"]) == (0, 50, 5, False)
    assert found.keys() >= {"moves", "exchanges", "seconds"}
    assert sum(found["endings"].values()) == pytest.approx(1) == sum(found["factions"].values())
    low, high = found["intervals"]["factions"]["spy"]
    line = next(line for line in simulate("--players", 5)[1].splitlines() if "Spy" in line)
    assert line.split()[1:3] == [f"{found['factions']['spy']:.1%}", f"{100 * low:.1f}–{high:.1%}"]


def test_the_table_speaks_japanese(simulate):
    assert "陣営別の勝率" in simulate("--lang", "ja")[1]


def test_a_comparison_plays_each_possible_setup_as_it_would_alone(simulate):
    _, text = simulate(
        "--players", "3,4", "--rules", "standard", "--rules", "CLOCK", "--spies", "1,2", "--json"
    )
    runs, note = text.splitlines()
    runs = {(run["name"], run["players"]): run for run in json.loads(runs)["runs"]}
    assert list(runs) == [
        *[("Standard", 3), ("Standard", 4), ("Standard, 2 Spies", 4)],
        *[("Clock", 3), ("Clock", 4), ("Clock, 2 Spies", 4)],
    ]
    assert "second Spy needs 4" in note
    alone = json.loads(simulate("--rules", "clock", "--spies", 2, "--json")[1])
    assert alone["rules"]["spies"] == 2
    assert runs["Clock, 2 Spies", 4]["games_by_moves"] == alone["games_by_moves"]


def test_a_table_without_an_undercover_has_no_figure_for_one(simulate):
    _, text = simulate("--undercover", "no")
    assert "Undercover" not in text.replace("no Undercover", "")
    assert "intercepted" not in text
    result = json.loads(simulate("--undercover", "no", "--json")[1])
    assert list(result["factions"]) == list(result["first_roles"]) == ["security", "spy"]
    assert sum(result["factions"].values()) == pytest.approx(1)


def test_tables_with_and_without_an_undercover_are_compared(simulate):
    _, text = simulate(
        "--undercover", "no,yes", "--players", "5,6", "--rules", "standard,clock", "--report", "r.html"
    )
    assert re.search(r"Standard, no Undercover, 5 players +[\d.]+% +[\d.]+% +-", text)
    assert re.search(r"Standard, 6 players( +[\d.]+%){3}", text)
    assert "17 Security cards" in text
    assert "nobody wins" in text
    assert '<li class="undercover">' in Path("r.html").read_text("utf-8")


def test_the_report_stands_alone_and_keeps_names_as_text(simulate):
    name = "<img src=x>[bold], b.toml"
    Path(name).write_text("leaks = 2")
    _, text = simulate("--rules", name, "--rules", "clock", "--players", "3,6", "--report", "r.html")
    page = Page(Path("r.html"))
    assert f"{name}, 6 players" in text
    assert {f"{name}, 6 players", "Clock, 3 players"} <= set(page.texts)
    assert any("Played by bots: trusting" in text for text in page.texts)
    assert not page.tags & {"img", "script", "link"}
    assert not page.attributes & {"src", "href"}


def test_an_export_opens_in_pandas_and_in_verify(simulate, doubleface):
    _, text = simulate("--export", "games.jsonl", "--json")
    frame = pd.read_json("games.jsonl", lines=True)
    lines = Path("games.jsonl").read_text("utf-8").splitlines()
    assert frame["seed"].tolist() == [json.loads(line)["seed"] for line in lines]
    assert frame["moves"].map(len).sum() == json.loads(text.splitlines()[0])["moves"]
    assert doubleface("verify", "games.jsonl", "--game", 50)[0] == 0


def test_an_export_opens_whatever_its_name(simulate, doubleface):
    simulate("--export", "games.json")
    verdicts = [doubleface("verify", "games.json", "--game", number) for number in (1, 50, 51)]
    assert [status for status, _ in verdicts] == [0, 0, 2]
    assert verdicts[0] != verdicts[1]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--players", "4,7"), "3 to 6 players, not 7"),
        (("--players", "four"), "whole numbers"),
        (("--players", 3, "--spies", 2), "second Spy"),
        (("--undercover", "maybe"), "yes, no or both"),
        (("--undercover", "no", "--rules", "clock"), "nobody wins"),
        (("--leaks", 0), "one or two Leaks"),
        (("--games", 0), "from 1 to"),
        (("--threads", -1), "threads"),
        (("--bots", "random,random"), "each of the 4 seats"),
        (("--bots", ""), "no bot named"),
        (("--bots", "mine.py"), "write my_bot:MyBot"),
        (("--rules", "nonsense"), "no preset or file"),
        (("--report", "missing/r.html"), "Cannot write"),
        (("--export", "."), "Cannot write"),
        (("--report", "old.jsonl"), "cannot both"),
    ],
)
def test_a_wrong_option_is_named_and_no_file_is_touched(simulate, options, cause):
    Path("old.jsonl").write_text("kept")
    status, text = simulate("--export", "old.jsonl", "--report", "new.html", *options)
    assert (status, cause in text) == (2, True), text
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.jsonl": "kept"}


def test_a_bot_in_the_current_folder_plays_and_its_prints_leave_the_json_whole():
    options = ["--bots", "bots:Silent,random,trusting", "--players", "3", "--games", "5", "--json"]
    run = subprocess.run([*COMMAND, *options], cwd=LAB_TESTS, capture_output=True, check=True)
    assert json.loads(run.stdout)["bots"] == ["bots:Silent", "random", "trusting"]
    assert b"thinking" in run.stderr


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("raising", "class Bot:\n    choose = lambda self, view: 1 / 0", "ZeroDivisionError"),
        ("misspelt", "import os\ndef choose(:", "SyntaxError"),
        ("importing", "import os\nimport no_such_library", "No module named 'no_such_library'"),
    ],
)
def test_a_bots_own_error_is_traced_in_its_own_file_alone(simulate, monkeypatch, name, source, cause):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path(f"{name}.py").write_text(source)
    status, text = simulate("--bots", f"{name}:Bot")
    (frame,) = (line for line in text.splitlines() if line.startswith("  File "))
    assert f'{name}.py", line 2' in frame
    assert (status, text.splitlines()[-1].startswith(f"The bot {name}:Bot")) == (2, True)
    assert cause in text.splitlines()[-1]


def test_the_baseline_bots_never_load_the_expert():
    script = (
        "import sys; from doubleface.cli.main import app;"
        "app(['simulate', '--bots', 'random', '--games', '1'], standalone_mode=False);"
        "sys.exit([name for name in sys.modules if 'expert.' in name or 'inference' in name] or 0)"
    )
    subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)


def test_ctrl_c_prints_what_was_played(tmp_path):
    export = tmp_path / "games.jsonl"
    options = ["--bots", "random", "--games", str(10**7), "--json", "--export", export]
    with subprocess.Popen([*COMMAND, *options], stdout=subprocess.PIPE) as process:
        try:
            while process.poll() is None and not (export.exists() and export.stat().st_size > 100_000):
                time.sleep(0.02)
            process.send_signal(signal.SIGINT)
            found = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
    assert (process.returncode, found["interrupted"]) == (130, True)
    assert found["games"] == len(export.read_bytes().splitlines())
