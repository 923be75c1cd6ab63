import pytest

from doubleface import Role, Ruleset, Winners
from doubleface.cli.terminal.rulebook import goals_of

HOUSE = """
spies = 2
leaks = 2
interception = false
phases = [4, 3, 3, 1]
cards_each = [5, 4, 3, 2]
winners = {deleted = "undercover", timeout = ["undercover", "security"]}
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE)
    return tmp_path / "house.toml"


def test_the_rules_printed_are_those_asked_for_with_each_change_marked(doubleface, house):
    _, output = doubleface("rules", "--rules", house, "--markdown")
    assert [line.partition("]** ")[2] for line in output.splitlines() if "[this table]" in line] == [
        "Security’s goal: a timeout.",
        "The Spy’s goal: a Leak opened, or a stall.",
        "The Undercover’s goal: all four Deletes, or a timeout.",
        "The first role cards are two Spies, one Undercover, and Security for the rest.",
        "The number of phases is 4 with 3 players, 3 with 4, 3 with 5 and 1 with 6.",
        "The number of PC cards each is 5 with 3 players, 4 with 4, 3 with 5 and 2 with 6. "
        "In all there are four Deletes and two Leaks, and the rest are Empty.",
        "The fourth Delete is opened: a win for the Undercover.",
        "A Leak is opened: a win for the Spy. "
        "There is no interception, so the role cards on it make no difference.",
        "The last phase ends: a timeout, and a win for Security and the Undercover.",
    ]
    assert "The lines above are the Standard ruleset" not in output


def test_the_rules_are_those_of_the_tables_size(doubleface, house):
    house.write_text("spies = [1, 1, 2, 2]\nundercover = [false, true, true, true]")
    (_, three), (_, five) = (
        doubleface("rules", "--rules", house, "--markdown", *size) for size in (("--players", 3), ())
    )
    assert "These are the rules for 3." in three
    assert [line.partition("]** ")[2] for line in three.splitlines() if "Undercover" in line] == [
        "The first role cards are one Spy, and Security for the rest. There is no Undercover."
    ]
    assert "two Spies, one Undercover" in five
    assert "3 to 6 players, not 9" in doubleface("rules", "--players", 9)[1]


def test_a_game_tells_its_own_rules_and_goal(doubleface, house):
    _, output = doubleface(
        "play", "--rules", house, "--seed", 1, "--pace", 0, "--level", "easy", "--players", 4, typed="rules\n"
    )
    assert "The fourth Delete is opened: a win for the Undercover." in output
    assert "Your side: Security." in output
    assert "Goal: a timeout." in output


@pytest.mark.parametrize(
    ("factions", "rules", "goals"),
    [
        (["security"], Ruleset(), "open all four Deletes, and never a Leak"),
        (["spy"], Ruleset(), "a Leak with no Undercover on it, or a stall or timeout"),
        (["spy"], Ruleset(undercover=False), "a Leak opened, or a stall or timeout"),
        (["spy", "undercover"], Ruleset(), "a Leak opened, or a stall or timeout"),
        (["undercover"], Ruleset(), "a Leak opened with the Undercover card on it"),
        (["undercover"], Ruleset(interception=False), "none, as this side cannot win under these rules"),
        (
            ["security"],
            Ruleset(interception=False, winners=Winners(leaked=(Role.SECURITY,))),
            "all four Deletes, or a Leak opened",
        ),
    ],
)
def test_a_goal_names_every_way_to_win_and_no_other(factions, rules, goals):
    assert goals_of("en", factions, rules, 4) == goals
