"""Coarse checks on a few thousand games. benchmarks/strength.py measures the real figures."""

from collections import Counter

import pytest

from doubleface import Claim, Ending, Faction, Game, Role, Ruleset, Winners, make_bot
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
        (3, Ruleset(undercover=False)),
    ],
)
def test_it_beats_trusting_under_any_rules(players, rules):
    assert wins("expert", players, rules) > wins("trusting", players, rules) + 0.02


def test_a_table_of_experts_seldom_stalls():
    assert simulate(Setup(3, "standard", "expert"), 1000, seed=1).endings[Ending.STALLED] < 0.08


@pytest.mark.parametrize(("players", "most_short"), [(4, 0.25), (5, 0.1), (6, 0.1)])
def test_a_table_of_experts_is_fair_and_its_games_last(players, most_short):
    result = simulate(Setup(players, "standard", "expert"), 3000, seed=1, threads=1)
    assert max(result.first_roles.values()) - min(result.first_roles.values()) < 0.22
    assert sum(result.games_by_moves[:9]) / result.games < most_short


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_side_lies_sometimes_and_no_common_claim_gives_a_villain_away(players):
    bot, made, lies = make_bot("expert", seed=1), Counter(), {True: [], False: []}
    for seed in range(3000 // players):
        game = Game(players, seed)
        for seat in ((game.turn + step) % players for step in range(players)):
            view = game.view(seat)
            claim, deal = bot.claim(view), view.secrets.deal
            is_villain = view.secrets.first_role is not Role.SECURITY
            made[claim, is_villain] += 1
            lies[is_villain].append(claim != Claim(deal.deletes, deal.leaks > 0))
            game.say(seat, claim)
    assert 0.2 < sum(lies[True]) / len(lies[True]) < 0.8
    assert 0.1 < sum(lies[False]) / len(lies[False]) < 0.33
    for claim, _ in made:
        times = made[claim, True] + made[claim, False]
        assert times < 0.03 * made.total() or made[claim, True] / times < 0.88


def test_threads_do_not_change_the_games():
    one, two = (simulate(Setup(5, "standard", "expert"), 300, seed=1, threads=count) for count in (1, 2))
    assert (one.seats, one.games_by_moves) == (two.seats, two.games_by_moves)
