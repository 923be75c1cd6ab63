import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import typer

from doubleface import Game, load_ruleset
from doubleface.cli.main import app
from doubleface.cli.terminal.rulebook import rules_markdown

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


def commands_in(page):
    lines = re.findall(r"^doubleface (.*)", "".join(blocks(page, "sh")), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture(autouse=True)
def house_rules(tmp_path):
    (tmp_path / "house.toml").write_text(blocks(ROOT / "docs" / "rulesets.md", "toml")[0], "utf-8")


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)), ids=lambda page: page.name)
def test_the_shell_examples_run_with_fewer_games(page, doubleface, tmp_path, monkeypatch):
    commands = commands_in(page)
    if any(words[0] == "train" for words in commands) and find_spec("torch") is None:
        pytest.skip("needs PyTorch")
    monkeypatch.chdir(tmp_path)
    for words in commands:
        status, output = doubleface(*words, *["--games", 8] * (words[0] in ("simulate", "train")))
        assert status == 0, output


def test_every_command_option_and_target_that_is_named_exists():
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    commands = typer.main.get_command(app).commands
    named = re.findall(r"(?:^|`)doubleface (?!\w+ v1)([a-z]+)([^`#\n]*)", text, re.MULTILINE)
    named += [("serve", options) for options in re.findall(r'make run ARGS="(.*?)"', text)]
    assert {name for name, _ in named} <= commands.keys()
    for name, rest in named:
        known = {option for parameter in commands[name].params for option in parameter.opts}
        assert set(re.findall(r"--[a-z-]+", rest)) <= {*known, "--help"}, f"{name}{rest}"
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)
    assert set(re.findall(r"(?:`|^(?=make [\w-]+ +[#A-Z]))make ([\w-]+)", text, re.MULTILINE)) <= set(targets)


@pages_with("python")
def test_the_python_examples_run(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    run = subprocess.run(
        [sys.executable, "page.py"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr


@pages_with("toml")
def test_the_ruleset_examples_can_be_played(page, tmp_path):
    for block in blocks(page, "toml"):
        (tmp_path / "house.toml").write_text(block, "utf-8")
        assert Game(4, rules=load_ruleset(tmp_path / "house.toml")).legal_moves()


@pytest.mark.parametrize(("language", "name"), [("en", "rules.md"), ("ja", "rules.ja.md")])
def test_the_rules_pages_are_what_the_game_shows(language, name):
    assert (ROOT / "docs" / name).read_text("utf-8") == rules_markdown(language), (
        "run `doubleface rules --markdown`"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    for name, section in re.findall(r"\]\(([\w./]*)#([^)]+)\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / (name or page)).read_text("utf-8"), re.MULTILINE)
        assert section in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_architecture_page_names_real_files():
    paths = re.findall(r"`(\w+/[\w/.]*)`", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    assert paths
    from_root = [path if path.startswith(("src/", "tests/")) else f"src/doubleface/{path}" for path in paths]
    assert [path for path in from_root if not (ROOT / path).exists()] == []
