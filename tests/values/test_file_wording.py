"""A refused file is explained wholly in the reader's language."""

import errno
import json
import os
import re
from pathlib import Path

import pytest

from doubleface import DoubleFaceError, Ending, load_record, load_ruleset
from doubleface.bots.expert.weights import load_weights
from doubleface.game.record_file import parse_record
from doubleface.text.catalogue import LANGUAGES, word
from doubleface.values.ruleset_file import parse_ruleset

RECORD = (Path(__file__).parents[1] / "game" / "samples" / "record-v1.json").read_bytes()
# Quotes from the file, what to type into it, and names that Japanese writes in these letters.
_NOT_PROSE = re.compile(r"「.*?」|（(書き方|書ける\w+|ファイル内の場所|コード)：.*?）|TOML|JSON|UTF-8|PC")


def refusal(read, source):
    with pytest.raises(DoubleFaceError) as raised:
        read(source)
    assert not re.search("[A-Za-z]", _NOT_PROSE.sub("", raised.value.worded("ja")))
    return raised.value


@pytest.mark.parametrize(
    ("text", "japanese"),
    [
        ("spies = 'two'", "スパイの枚数"),
        ("leaks = 1.5", "リークの枚数"),
        ("interception = 1", "先回り"),
        ("phases = [4, 3]", "フェイズ数"),
        ("cards_each = [5, 4, 3, '3']", "1人のPCカード"),
        ("winners = 'spy'", "勝利陣営は、結末ごと"),
        ("spys = 2", "「spys」という項目はありません"),
        ("'a` - at `$.b' = 2", "という項目はありません"),
        ("[winners]\ndraw = 'spy'", "「draw」は結末ではありません"),
        ("leaks = 2\nspies 2", "2行目「spies 2」"),
        ("phases = [4,\n3", "2行目"),
        ("leaks = 2\nleaks = 1", "重複"),
    ],
)
def test_a_ruleset(text, japanese):
    assert japanese in refusal(parse_ruleset, text.encode()).worded("ja")


@pytest.mark.parametrize("ending", Ending)
@pytest.mark.parametrize("winners", ["[]", "['spy', 'mafia']", "3"])
def test_an_ending_goes_by_its_name_on_the_screen(ending, winners):
    error = refusal(parse_ruleset, f"winners.{ending} = {winners}".encode())
    for language in LANGUAGES:
        assert word(language, f"ending.{ending}") in error.worded(language)


@pytest.mark.parametrize(
    ("change", "english", "japanese"),
    [
        (lambda r: r.update(version="1"), "format, at version", "形式"),
        (lambda r: r["players"][1].pop("name"), "players, at players[1].name", "プレイヤー"),
        (lambda r: r["rules"].update(spys=1), "rules, at rules.spys", "ルール"),
        (lambda r: r.update(secret="x"), "shuffle, at secret", "シャッフル"),
        (lambda r: r.pop("first_player"), "first player, at first_player", "スタートプレイヤー"),
        (lambda r: r["roles"].append("cook"), "role cards, at roles[4]", "最初の役職カード"),
        (lambda r: r["deals"][1].append(3), "deals, at deals[1][4]", "配札"),
        (lambda r: r["moves"][3].update(slot="a"), "moves, at moves[3].slot", "手順"),
        (lambda r: r["talk"][0].pop("seat"), "talk, at talk[0].seat", "発言"),
        (lambda r: r.update(ending="draw"), "result, at ending", "結果"),
    ],
)
def test_a_record(change, english, japanese):
    change(values := json.loads(RECORD))
    error = refusal(parse_record, json.dumps(values).encode())
    assert english in error.worded("en")
    assert f"記録の{japanese}に" in error.worded("ja")


@pytest.mark.parametrize("data", [RECORD[:99], RECORD.replace(b":", b"=", 2), RECORD + b"?"], ids=len)
def test_broken_json(data):
    assert "行目" in refusal(parse_record, data).worded("ja")


@pytest.mark.parametrize("read", [load_ruleset, load_record, load_weights])
@pytest.mark.parametrize(
    ("number", "japanese"),
    [(errno.ENOENT, "ありません"), (errno.EISDIR, "フォルダー"), (errno.EACCES, "権限"), (errno.EIO, "EIO")],
)
def test_a_file_that_the_system_will_not_open(monkeypatch, read, number, japanese):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    def read_while_failing(path):
        with monkeypatch.context() as patch:
            patch.setattr(Path, "open", fail)
            read(path)

    assert japanese in refusal(read_while_failing, Path("設定")).worded("ja")
