import pytest
from hypothesis import given
from hypothesis import strategies as st

from doubleface import DoubleFaceError
from doubleface.server.room.names import checked_name


def refusal(name, *others):
    with pytest.raises(DoubleFaceError) as refused:
        checked_name(name, others)
    return refused.value.code


@pytest.mark.parametrize(
    "name",
    ["さくら", "山田 太郎", "👩‍👩‍👧‍👦", "🇯🇵❤️", "<b>&amp;", "Zoë", "สมชาย", "葛\U000e0100城", "あ" * 20],
)
def test_a_name_is_kept_as_typed(name):
    assert checked_name(name, ["Somebody"]) == name


def test_a_name_is_tidied():
    assert checked_name(" \u202eAoi\x1b\u3000\n K\u200b ", []) == "Aoi K"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("aoi", "AOI"),
        ("Аоі", "Aoi"),
        ("Ａｏｉ", "Aoi"),
        ("A o\u200di", "Aoi"),
        ("Bi11", "Bill"),
        ("BiII", "Bill"),
        ("Ian", "lan"),
        ("AI", "Al"),
        ("Ann", "ann"),
        ("B0b", "Bob"),
        ("ВЕРА", "вера"),
        ("Вера", "Bepa"),
        ("山田 太郎", "山田太郎"),
        ("ｶﾞｸ", "ガク"),
        ("カ\u3099ク", "ガク"),
        ("力ナ", "カナ"),
        ("夕口一", "タロー"),
        ("へい", "ヘい"),
        ("❤", "❤\ufe0f"),
        ("Aoi\u3164", "Aoi"),
        ("Aoi\U000e0fff", "Aoi"),
    ],
)
def test_names_that_look_alike_are_refused(name, other):
    assert refusal(name, other) == refusal(other, checked_name(name, [])) == "name_taken"


DIFFERENT = [
    "かな,カナ,ハル,バル,パル,はる,りり,リリ,ゆうか,ゆうが,しょう,しよう,大郎,太郎,未来,末来",
    "Rene,René,Ian,Lan,Iona,Lona,KAI,Kal,MAI,Mal,Arnie,Amie,Marnie,Mamie,Erna,Ema",
    "Weiß,Weiss,Kjær,Kjaer,A1,AL,🐶,🐱",
    "Paul A,Paula,Ken T,Kent,Player 1,Player L,Bea R,OWI,くま,ねこ",
]


@pytest.mark.parametrize("names", DIFFERENT)
def test_names_that_look_different_are_welcome_together(names):
    names = names.split(",")
    for name in names:
        assert checked_name(name, set(names) - {name}) == name


def test_other_refusals():
    assert {refusal(name) for name in ("", "  ", "\u200d\ufe0f", "\u3164\u2800")} == {"name_empty"}
    assert {refusal(name) for name in ("x" * 21, "x" + "\u0301" * 9, "x" + "\u200d" * 500)} == {
        "name_too_long"
    }
    assert refusal("F0X") == refusal("OwI") == refusal("ｷﾂﾈ") == "name_of_bot"


@given(st.text(max_size=30))
def test_no_name_can_be_taken_twice(text):
    try:
        name = checked_name(text, [])
    except DoubleFaceError:
        return
    assert refusal(text, name) == "name_taken"
    assert len(name) <= 100
