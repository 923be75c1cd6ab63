import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from doubleface import Accuse, Chat, Game, RecordError, load_record, record_of
from doubleface.game.record_file import MAX_RECORD_BYTES, encode_record, parse_record
from doubleface.values.talk import MAX_REMARKS_A_SEAT
from tests.helpers.strategies import games, seeds
from tests.helpers.tables import random_positions

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = (SAMPLES / "record-v1.json").read_bytes()


def changed(change):
    values = json.loads(SAMPLE)
    change(values)
    return json.dumps(values).encode()


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_a_stored_record_of_each_version_opens_whole(path):
    assert json.loads(encode_record(load_record(path))) == json.loads(path.read_bytes())


@given(games(), seeds)
def test_any_game_survives_the_round_trip(game, seed):
    for _ in random_positions(game, seed):
        game.say(0, Chat(f"<b>{seed}</b> 🕵️"))
    assert parse_record(encode_record(record_of(game))) == record_of(game)


def test_there_is_no_record_before_the_end():
    with pytest.raises(RecordError, match="when the game is over"):
        record_of(Game(4))


def test_a_record_opens_however_it_was_saved():
    edited = b"\xef\xbb\xbf\r\n" + json.dumps(json.loads(SAMPLE), indent=2).encode().replace(b"\n", b"\r\n")
    assert parse_record(edited) == parse_record(SAMPLE)


def test_a_json_lines_file_holds_one_record_a_line(tmp_path):
    records = [record_of([*random_positions(Game(3, seed), seed)][-1]) for seed in range(3)]
    path = tmp_path / "games.JSONL"
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n\r\n".join(map(encode_record, records)))
    assert [load_record(path, number) for number in (1, 2, 3)] == records
    with pytest.raises(RecordError, match="no game number 4"):
        load_record(path, 4)


def indented(line):
    return json.dumps(json.loads(line), indent=2, sort_keys=True).encode()


EXPORTS = {
    "comment first": lambda lines: b"# Friday\n" + b"\n".join(lines),
    "comments between": lambda lines: b"\n// next {\n".join(lines),
    "a game commented out": lambda lines: b"\n".join([b"#" + lines[2], *lines]),
    "array": lambda lines: b"[" + b",".join(lines) + b"]",
    "array in lines": lambda lines: b"[\r\n" + b",\r\n".join(lines) + b"\r\n]\r\n",
    "indented array": lambda lines: indented(b"[" + b",".join(lines) + b"]"),
    "each indented": lambda lines: b"\n".join(map(indented, lines)),
    "downloads joined": lambda lines: b"\xef\xbb\xbf".join(lines),
    "two styles in a line": lambda lines: lines[0] + json.dumps(json.loads(lines[1])).encode() + lines[2],
}


@pytest.fixture(scope="module")
def records():
    """Their chat looks like what marks a record."""
    games = [Game(3, seed) for seed in range(3)]
    for game in games:
        game.say(0, Chat('}]\n#{"format":"doubleface-record",\\'))
    return [record_of([*random_positions(game, 0)][-1]) for game in games]


@pytest.mark.parametrize("name", ["games.json", "games.jsonl"])
@pytest.mark.parametrize("form", EXPORTS)
def test_a_games_number_finds_that_game_however_the_export_was_saved(tmp_path, records, form, name):
    (path := tmp_path / name).write_bytes(EXPORTS[form]([*map(encode_record, records)]))
    assert [load_record(path, number) for number in (1, 2, 3)] == records
    with pytest.raises(RecordError, match="no game number 4: its last is number 3"):
        load_record(path, 4)
    with pytest.raises(RecordError, match="more than one record"):
        parse_record(path.read_bytes())


@pytest.mark.parametrize("title", [b"Friday's games", b'{"about": "Friday"}', b"3"])
def test_a_line_that_is_no_record_is_never_counted_as_a_game(tmp_path, records, title):
    (path := tmp_path / "games.jsonl").write_bytes(b"\n".join([title, *map(encode_record, records)]))
    for number in (1, 2):
        with pytest.raises(RecordError, match="line 1, character 1 is not a record"):
            load_record(path, number)


@pytest.mark.parametrize("after_the_cut", [b"\n", b""])
def test_a_game_that_was_cut_short_keeps_its_number_and_spoils_no_other(tmp_path, records, after_the_cut):
    first, second, third = map(encode_record, records)
    (path := tmp_path / "games.jsonl").write_bytes(first + b"\n" + second[:400] + after_the_cut + third)
    assert load_record(path, 3) == records[2]
    with pytest.raises(RecordError, match=r"not valid JSON.* line 2"):
        load_record(path, 2)


@pytest.mark.parametrize("form", ["array", "each indented"])
def test_an_export_longer_than_the_window_on_it_is_counted_and_placed(tmp_path, monkeypatch, records, form):
    monkeypatch.setattr("doubleface.game.record_file.MAX_RECORD_BYTES", 7000)
    data = EXPORTS[form]([*map(encode_record, records)] * 10)
    (path := tmp_path / "games.json").write_bytes(data + b"?")
    assert [load_record(path, number) for number in range(1, 31)] == records * 10
    with pytest.raises(RecordError) as refusal:
        load_record(path, 31)
    assert refusal.value.values == {"line": len(data.splitlines()), "column": len(data.splitlines()[-1]) + 1}


def test_an_upload_may_have_a_comment_or_be_an_array_of_one():
    assert parse_record(b"# Friday\n[" + SAMPLE + b"]") == parse_record(SAMPLE)


@pytest.mark.parametrize(
    "remark",
    [lambda seat: Chat("\x01" * 300), lambda seat: Accuse((seat + 1) % 6, "spy", "overclaimed", 4)],
    ids=["most bytes", "most values"],
)
def test_the_longest_game_opens(remark):
    game = Game(6, 1)
    for turn in range(6 * MAX_REMARKS_A_SEAT):
        game.say(turn % 6, remark(turn % 6))
    record = record_of([*random_positions(game, 1)][-1])
    assert parse_record(encode_record(record)) == record


def flip_a_swap(values):
    move = next(move for move in values["moves"] if "crossed" in move)
    move["crossed"] = not move["crossed"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda r: r.update(format="chess"), "record_foreign"),
        (lambda r: r.update(version=2), "record_version"),
        (lambda r: r.pop("moves"), "record_invalid"),
        (lambda r: r.update(secret="0" * 64), "record_commitment"),
        (lambda r: r.update(secret=r["secret"] + "\n"), "record_invalid"),
        (lambda r: r.update(seed=1), "record_chance"),
        (lambda r: r["roles"].append(r["roles"].pop(0)), "record_roles"),
        (lambda r: r.update(first_player=(r["first_player"] + 1) % 4), "record_first_player"),
        (lambda r: r["deals"][1].reverse(), "record_deal"),
        (lambda r: r["deals"].append(r["deals"][0]), "record_deal"),
        (flip_a_swap, "record_swap"),
        (lambda r: r["moves"][3].update(slot=99), "record_move"),
        (lambda r: r["moves"].append(r["moves"][0]), "record_move"),
        (lambda r: r["moves"].pop(), "record_unfinished"),
        (lambda r: r.update(winners=[]), "record_outcome"),
        (lambda r: r["talk"].reverse(), "record_remark_order"),
        (lambda r: r["talk"][0].update(seat=9), "record_remark"),
        (lambda r: r["rules"].update(spies=9), "ruleset_spies"),
        (lambda r: r.update(players=[]), "player_count"),
    ],
)
def test_the_first_difference_is_named(change, code):
    with pytest.raises(RecordError) as refusal:
        parse_record(changed(change))
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Double Face record"),
        (SAMPLE[:500], "not valid JSON: it is cut short at line 1, character 494"),
        ('\n{"名前": 1,\n "名前": oops}'.encode(), "not valid JSON at line 3, character 8"),
        (SAMPLE.strip() + b"\nSent from my phone", "line 2, character 1 is not a record"),
        (SAMPLE.replace("あかり".encode(), "あかり".encode("cp932")), "UTF-8"),
        (b"[1, 2]", "not a Double Face record"),
        (b'{"a":' * 100_000, "more or longer values than any game has"),
        (b"\x89PNG\r\n", "UTF-8"),
        (b" " * (MAX_RECORD_BYTES + 1), "larger than the limit"),
    ],
    ids=["empty", "cut", "malformed", "signed", "shift-jis", "foreign", "nested", "binary", "huge"],
)
def test_a_broken_file_gets_a_message(data, cause):
    with pytest.raises(RecordError, match=cause):
        parse_record(data)


def places_in(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from places_in(value[key])


@settings(max_examples=300)
@given(st.data())
def test_any_one_wrong_value_is_refused_or_harmless(data):
    values = json.loads(SAMPLE)
    places = list(places_in(values))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(st.sampled_from([None, True, -1, 1, 2**63, 2**70, 0.5, "", "spy", [], [[]], {}]))
    try:
        record = parse_record(json.dumps(values).encode())
    except RecordError as error:
        assert error.worded("ja") != error.worded("en")  # noqa: PT017
    else:
        assert (record.deals, record.winners) == (parse_record(SAMPLE).deals, parse_record(SAMPLE).winners)


def test_an_export_given_as_one_record_is_called_what_it_is():
    line = (Path(__file__).parent / "samples" / "record-v1.json").read_bytes().strip()
    with pytest.raises(RecordError, match="more than one record"):
        parse_record(line + b"\r\n" + line)
