import re
import subprocess
import sys
from pathlib import Path

import pytest

from doubleface import Game, load_ruleset
from doubleface.cli.terminal.rulebook import rules_markdown

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, language)], ids=lambda page: page.name
    )


@pages_with("python")
def test_the_python_examples_run(page, tmp_path):
    (tmp_path / "house.toml").write_text(blocks(ROOT / "docs" / "rulesets.md", "toml")[0], "utf-8")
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
