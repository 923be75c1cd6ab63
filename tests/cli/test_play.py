import io
import re
import sys

import pytest

from doubleface import Chat, load_record
from doubleface.bots.registry import DEFAULT_LEVEL
from doubleface.cli.terminal.commands import read_line

# Tries every card with every role, over and over; whatever is not legal is refused and asked for again.
TRIES = [
    f"{row}{slot} {role}" for role in ("security", "spy", "undercover") for row in "bcde" for slot in "123"
]
EVERYTHING = "\n".join(["1", "help", "hint", "say [red]hi[/]", "history", "z9", *["", *TRIES] * 30])


@pytest.mark.parametrize(
    ("language", "question", "ending"),
    [("en", "Your move", "Game over"), ("ja", "あなたの手番", "ゲーム終了")],
)
def test_a_whole_game_is_played_and_saved(doubleface, tmp_path, language, question, ending):
    path = tmp_path / "game.json"
    status, output = doubleface(
        "play", "--seed", 2, "--pace", 0, "--lang", language, "--save", path, typed=EVERYTHING
    )
    record = load_record(path)
    assert status == 0
    assert question in output
    assert ending in output
    assert "[red]hi[/]" in output
    assert Chat("[red]hi[/]") in [said.remark for said in record.talk]
    assert {said.seat for said in record.talk} == {0, 1, 2, 3, 4}
    assert {player.bot for player in record.players} == {None, DEFAULT_LEVEL}


@pytest.mark.parametrize(("language", "name"), [("en", "undercover"), ("ja", "潜入捜査官")])
def test_a_game_without_an_undercover_and_its_replay_never_name_one(doubleface, tmp_path, language, name):
    rules, path = tmp_path / "house.toml", tmp_path / "game.json"
    rules.write_text("undercover = false")
    options = ("--seed", 2, "--pace", 0, "--lang", language, "--rules", rules, "--save", path)
    _, played = doubleface("play", *options, typed=EVERYTHING)
    status, replayed = doubleface("replay", path, "--lang", language, typed="\n" * 40)
    assert status == 0
    assert "%" in replayed
    assert name not in (played + replayed).lower()


def test_leaving_keeps_an_earlier_record(doubleface, tmp_path):
    path = tmp_path / "game.json"
    path.write_text("earlier")
    status, output = doubleface("play", "--pace", 0, "--level", "easy", "--save", path, typed="quit\n")
    assert (status, path.read_text()) == (0, "earlier")
    assert "You left the game." in output


def test_leaving_makes_no_empty_record(doubleface, tmp_path):
    doubleface("play", "--pace", 0, "--level", "easy", "--save", tmp_path / "game.json", typed="quit\n")
    assert list(tmp_path.iterdir()) == []


def test_the_commands_in_the_help_work_while_a_claim_is_awaited(doubleface):
    typed = "say hello\nb1\nhint\nclaim 3 leak\n"
    _, output = doubleface("play", "--seed", 5, "--pace", 0, "--level", "easy", typed=typed)
    assert "Guest: hello" in output
    assert output.count("Give a number of Deletes") == 2
    assert re.search(r"A Guest .* Delete ×3, Leak", output)


def test_half_a_character_at_the_prompt_does_not_end_the_game(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"say \xe3\x81\nquit\n"), "utf-8"))
    assert [read_line(""), read_line("")] == ["say �", "quit"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", 7], "3 to 6 players"),
        (["--rules", "nope"], "no preset"),
        (["--save", "no/such/x.json"], "Cannot write"),
    ],
)
def test_bad_options_name_their_cause(doubleface, arguments, cause):
    status, output = doubleface("play", *arguments)
    assert status == 2
    assert cause in output
