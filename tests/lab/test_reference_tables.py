"""The published figures for the two baseline bots, within sampling error."""

from math import sqrt

import numpy as np
import pytest

from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

GAMES = 400_000
SIGMAS = 4

# Endings in %, moves a game and exchanges a game, over 1,000,000 games.
RANDOM = {
    3: ((1.55, 17.14, 5.20, 0.84, 75.26), 11.21, 0.327),
    4: ((3.87, 30.50, 6.67, 4.31, 54.65), 14.84, 0.524),
    5: ((5.89, 44.75, 7.97, 17.03, 24.36), 16.48, 0.608),
    6: ((5.58, 44.42, 6.40, 15.66, 27.93), 19.30, 0.638),
}
# Wins in % of each faction and of any one seat, over 400,000 games.
TRUSTING = {
    3: (9.9, 57.5, 32.6, 35.5),
    4: (15.5, 45.7, 38.7, 31.4),
    5: (21.0, 38.4, 40.7, 30.4),
    6: (28.9, 32.1, 39.1, 33.0),
}


def close_to(printed, variance, printed_games, rounding):
    return pytest.approx(printed, abs=SIGMAS * sqrt(variance * (1 / GAMES + 1 / printed_games)) + rounding)


def variance_of(histogram):
    return float(np.cov(np.arange(len(histogram)), fweights=histogram))


@pytest.mark.parametrize("players", RANDOM)
def test_random_bots(players):
    endings, moves, exchanges = RANDOM[players]
    result = simulate(Setup(players, bots="random"), GAMES, seed=1)
    assert list(result.endings.values()) == [
        close_to(share, share * (1 - share), 10**6, 0.00005) for share in np.divide(endings, 100)
    ]
    assert result.moves / GAMES == close_to(moves, variance_of(result.games_by_moves), 10**6, 0.005)
    variance = variance_of(result.games_by_exchanges)
    assert result.exchanges / GAMES == close_to(exchanges, variance, 10**6, 0.0005)


@pytest.mark.parametrize("players", TRUSTING)
def test_trusting_bots(players):
    result = simulate(Setup(players, bots="trusting"), GAMES, seed=1)
    assert [*result.factions.values(), np.mean(result.seats)] == [
        close_to(share, share * (1 - share), 400_000, 0.0005) for share in np.divide(TRUSTING[players], 100)
    ]
