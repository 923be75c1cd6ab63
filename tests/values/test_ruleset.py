import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from doubleface import Game, Role, Ruleset, RulesetError, Winners, load_ruleset
from doubleface.values.ruleset import PRESETS
from doubleface.values.ruleset_file import parse_ruleset

HOUSE = """\
spies = 2
phases = [4, 2, 2, 2]

[winners]
timeout = ["security", "undercover"]
stalled = "undercover"
"""
HOUSE_RULES = Ruleset(
    spies=2,
    phases=(4, 2, 2, 2),
    winners=Winners(timeout=(Role.SECURITY, Role.UNDERCOVER), stalled=(Role.UNDERCOVER,)),
)


@pytest.mark.parametrize(
    "text",
    [
        HOUSE,
        "\ufeff" + HOUSE,
        HOUSE.replace("\n", "\r\n"),
        "# ours\r" + HOUSE.replace("\n", "\r"),
        HOUSE.upper(),
        HOUSE.replace(" = 2", "\u3000＝\u3000２"),
        "\n\n" + HOUSE + "\n# 家のルール\n",
        HOUSE.replace("\n", " " * 2000 + "＃ " + "箱の値を写した。" * 300 + "\n"),
        HOUSE.replace('"undercover"]', '"undercover", "security"]'),
    ],
)
def test_a_file_changes_only_what_it_names_however_it_was_saved(tmp_path, text):
    (tmp_path / "house.toml").write_bytes(text.encode())
    assert load_ruleset(tmp_path / "house.toml") == HOUSE_RULES


def test_a_file_holds_a_printed_table():
    rules = parse_ruleset(
        b"spies = [1, 1, 2, 2]\nleaks = [1, 2, 1, 1]\nundercover = [false, true, true, false]"
    )
    table = [(rules.spies_for(n), rules.leaks_for(n), rules.undercover_for(n)) for n in range(3, 7)]
    assert table == [(1, 1, False), (1, 2, True), (2, 1, True), (2, 1, False)]


def test_four_equal_values_are_one():
    assert parse_ruleset(b"spies = [2, 2, 2, 2]\nundercover = [true, true, true, true]") == Ruleset(2)


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (b"spies = 2", (4, 5, 6)),
        (b"undercover = false", (3, 4, 5)),
        (b"undercover = false\nspies = [1, 1, 1, 2]", (3, 4, 5, 6)),
        (b"undercover = [false, true, true, true]\nwinners.timeout = 'undercover'", (4, 5, 6)),
        (b"undercover = [false, true, true, true]\nwinners.timeout = ['undercover', 'spy']", (3, 4, 5, 6)),
    ],
)
def test_a_ruleset_may_suit_only_some_tables(text, sizes):
    assert parse_ruleset(text).table_sizes() == sizes


def test_json_names_the_undercover_only_where_it_is_missing():
    keys = ["spies", "leaks", "interception", "phases", "cards_each", "winners"]
    assert (
        list(msgspec.to_builtins(Ruleset())) == list(msgspec.to_builtins(parse_ruleset(b"spies = 1"))) == keys
    )
    assert list(msgspec.to_builtins(Ruleset(undercover=False))) == [*keys, "undercover"]


def test_presets_load_by_name():
    assert load_ruleset("Clock") == Game(rules="clock").rules == PRESETS["clock"] != Game().rules


def test_lists_and_strings_will_do_in_python():
    assert (
        Game(
            4,
            rules=Ruleset(
                spies=2,
                phases=[4, 2, 2, 2],
                winners=Winners(timeout=["security", "undercover"], stalled=["undercover"]),
            ),
        ).rules
        == HOUSE_RULES
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"spies = 3", "one or two Spies"),
        (b"spies = [1, 1, 2, 3]", "one or two Spies to deal, not 3"),
        (b"spies = [1, 2]", "for 3, 4, 5 and 6 players: spies ="),
        (b"undercover = [0, 1, 1, 1]", "Undercover must be true or false"),
        (b"leaks = [1, 1, 1, 2]\ncards_each = [5, 4, 3, 0]", "cannot hold the 6 Deletes and Leaks"),
        (b"undercover = false\nwinners.stalled = 'undercover'", "nobody wins the ending “Stalled”"),
        (b"leaks = 0", "one or two Leaks"),
        (b"cards_each = [5, 5, 3, 3]", "At 4 players, 5 cards each needs 15 Empties, and the box has 13"),
        (b"cards_each = [1, 4, 3, 3]", "cannot hold the 5 Deletes and Leaks"),
        (b"phases = [1, 3, 2, 2]", "too few openings"),
        (b"phases = [4, 3, 2, 4]", "At 6 players, 4 phases need at least 4 cards each"),
        (b"phases = [4, 3]", "phases"),
        (b"spys = 1", "no setting “spys”"),
        (b"[winners]\nleaked = []", "needs at least one winning faction"),
        (b"[winners]\nleaked = ['mafia']", "winners of the ending “Data leaked” must be among"),
        (b"[winners]\nspies = 2", "“spies” is under"),
        (b"", "sets no value"),
        (b"spies = ", "not valid TOML at line 1"),
        (b"# ours\r\nspies: 2\r\nleaks = 2", "not valid TOML at line 2: “spies: 2”"),
        (b"spies = 1\nspies = 2\n", "Line 2 of the ruleset sets something a second time"),
        (b"[winners]\n\n[winners]", "Line 3 of the ruleset sets something a second time"),
        (b"spies = 0x" + b"f" * 1900, "Spies must be 1 or 2"),
        (b"a = " + b"[" * 1900, "too many brackets"),
        (b"a." * 1001 + b"a = 1", "too long for a ruleset"),
        (b"\xff\xfes\0", "UTF-8"),
        (b"#" * 70_000, "larger than the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_ruleset_is_refused_with_the_reason(text, cause):
    with pytest.raises(RulesetError, match=cause):
        parse_ruleset(text)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game(7), "3 to 6 players"),
        (lambda: Game(3, rules=Ruleset(spies=2)), "4 players or more"),
        (lambda: Game(6, rules=Ruleset(undercover=False)), "17 Security cards, and the box has 16"),
        (lambda: Game(4, rules="standart"), "standard, clock"),
        (lambda: Game(4, rules=Ruleset(leaks="2")), "leaks"),
        (lambda: Game(4, rules=Ruleset(cards_each=(16**6000, 4, 3, 3))), "four small whole numbers"),
        (lambda: load_ruleset("x" * 5000), "no preset or file"),
        (lambda: load_ruleset("missing.toml"), "Cannot read missing.toml"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(make, cause):
    with pytest.raises(RulesetError, match=cause):
        make()


@given(
    st.integers(0, len(HOUSE)),
    st.integers(0, 8),
    st.binary(max_size=8) | st.text('0123456789-[]"=.\n', max_size=8).map(str.encode),
)
def test_a_damaged_file_is_refused_or_playable(start, length, junk):
    try:
        rules = parse_ruleset(HOUSE.encode()[:start] + junk + HOUSE.encode()[start + length :])
    except RulesetError as error:
        assert error.worded("ja") != error.worded("en")  # noqa: PT017
    else:
        assert Game(4, rules=rules).legal_moves()
