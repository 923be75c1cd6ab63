import io
import json
from pathlib import Path

import pytest
from rich.console import Console

from doubleface import load_record
from doubleface.cli.terminal.drawing import draw_table
from doubleface.cli.terminal.narrator import Narrator
from doubleface.game.record_check import replay

RECORD = Path(__file__).parents[1] / "game" / "samples" / "record-v1.json"


def edited(tmp_path, change):
    values = json.loads(RECORD.read_bytes())
    change(values)
    (tmp_path / "edited.json").write_text(json.dumps(values))
    return tmp_path / "edited.json"


def test_verify_accepts_a_true_record_and_checks_the_hash_that_was_shown(doubleface):
    shown = json.loads(RECORD.read_bytes())["commitment"]
    status, output = doubleface("verify", RECORD, "--hash", shown.upper())
    assert status == 0
    assert shown in output
    assert doubleface("verify", RECORD, "--hash", "0" * 64)[0] == 2


def test_verify_takes_as_much_of_the_hash_as_the_browsers_history_shows(doubleface):
    shown = json.loads(RECORD.read_bytes())["commitment"]
    assert doubleface("verify", RECORD, "--hash", shown[:16])[0] == 0
    assert "another game" in doubleface("verify", RECORD, "--hash", shown[1:17])[1]
    assert "at least the first 16" in doubleface("verify", RECORD, "--hash", shown[:15])[1]
    assert "no hash" in doubleface("verify", RECORD.with_stem("record-v1-seeded"), "--hash", shown)[1]


def test_verify_names_the_first_difference(doubleface, tmp_path):
    path = edited(tmp_path, lambda record: [deal.reverse() for deal in record["deals"][1:]])
    assert doubleface("verify", path) == (2, "The deal of phase 2 differs from what the shuffle gives.\n")
    assert "フェイズ2の配札" in doubleface("verify", path, "--lang", "ja")[1]


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("form", [b"# Friday\n%b\n%b", b"[%b, %b]"])
def test_the_second_game_of_an_edited_export_is_the_second(doubleface, tmp_path, command, form):
    path = tmp_path / "games.jsonl"
    path.write_bytes(form % (RECORD.with_stem("record-v1-seeded").read_bytes(), RECORD.read_bytes()))
    assert doubleface(command, path, "--game", 2) == (0, doubleface(command, RECORD)[1])


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_missing_or_foreign_file_gets_a_message(doubleface, tmp_path, command):
    assert doubleface(command, tmp_path / "none.json")[1].startswith("Cannot read")
    assert doubleface(command, tmp_path)[1].startswith("Cannot read")
    assert doubleface(command, edited(tmp_path, dict.clear)) == (
        2,
        "This file is not a Double Face record.\n",
    )


def test_replay_shows_everything_or_one_seats_side(doubleface):
    face_up, as_seat_b = doubleface("replay", RECORD)[1], doubleface("replay", RECORD, "--seat", "b")[1]
    for secret in ("あかり placed Security", "✗ false", "the turning point"):
        assert secret in face_up
        assert secret not in as_seat_b
    assert "You placed" in as_seat_b
    assert "Spy card: " in face_up


def test_a_name_in_a_record_cannot_steer_the_terminal(doubleface, tmp_path):
    path = edited(tmp_path, lambda record: record["players"][0].update(name="\x1b[2J[bold]x\u202e"))
    output = doubleface("replay", path)[1]
    assert "�[2J[bold]x�" in output
    assert "\x1b" not in output


@pytest.mark.parametrize("columns", [60, 66, 72, 76, 80])
def test_a_narrow_terminal_cuts_no_japanese_card_short(columns):
    record = load_record(RECORD)
    console, narrator = Console(width=columns, file=io.StringIO()), Narrator("ja", record.players)
    for game in replay(record):
        console.print(draw_table(narrator, game.view(None).table, record.deals[game.phase - 1]))
    assert "エンプティ" in console.file.getvalue()
    assert "…" not in console.file.getvalue()
