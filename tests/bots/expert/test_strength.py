"""Coarse checks on a few thousand games. benchmarks/strength.py measures the real figures."""

import pytest

from doubleface import Ending, Faction, Ruleset, Winners
from doubleface.bots.registry import LEVELS
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

DELETES_TO_THE_UNDERCOVER = Ruleset(
    interception=False,
    winners=Winners(deleted=(Faction.UNDERCOVER,), timeout=(Faction.SECURITY,), stalled=(Faction.SECURITY,)),
)


def wins(bot, players=4, rules="standard", games=2500):
    return simulate(
        Setup(players, rules, [bot] + ["trusting"] * (players - 1)), games, seed=1, threads=1
    ).seats[0]


def test_each_level_wins_clearly_more_than_the_one_below():
    easy, normal, expert = (wins(bot, games=6000) for bot in LEVELS.values())
    assert easy + 0.03 < normal < expert - 0.03


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, "standard"),
        (6, "standard"),
        (5, "clock"),
        (6, Ruleset(spies=2, leaks=2)),
        (4, Ruleset(cards_each=(5, 3, 3, 3), phases=(4, 2, 2, 2))),
        (4, DELETES_TO_THE_UNDERCOVER),
    ],
)
def test_it_beats_trusting_under_any_rules(players, rules):
    assert wins("expert", players, rules) > wins("trusting", players, rules) + 0.04


def test_a_table_of_experts_seldom_stalls():
    assert simulate(Setup(3, "standard", "expert"), 1000, seed=1).endings[Ending.STALLED] < 0.08


def test_threads_do_not_change_the_games():
    one, two = (simulate(Setup(5, "standard", "expert"), 300, seed=1, threads=count) for count in (1, 2))
    assert (one.seats, one.games_by_moves) == (two.seats, two.games_by_moves)
