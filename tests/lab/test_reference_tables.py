"""The published figures for the two baseline bots, within sampling error."""

from math import sqrt

import numpy as np
import pytest

from doubleface.kernel.layout import TIMEOUT
from doubleface.lab.batch import Batch
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

GAMES = 400_000
SIGMAS = 4

# Endings in %, moves a game and exchanges a game, over 1,000,000 games.
RANDOM = {
    3: ((1.55, 17.13, 5.21, 0.85, 75.25), 11.22, 0.329),
    4: ((3.92, 30.48, 6.67, 4.33, 54.61), 14.85, 0.530),
    5: ((5.88, 44.80, 7.95, 16.98, 24.40), 16.46, 0.627),
    6: ((5.57, 44.42, 6.43, 15.68, 27.91), 19.31, 0.655),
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


def omitted_exchange_after_timeout(players):
    """The chance that a swap after a timeout's last opening, which the rules forbid, would be an exchange."""
    batch, chances = Batch(4000, Setup(players), seed=1), []
    for _ in range(300):
        decisions = batch.decisions_of("random")
        _, done = batch.step(decisions)
        games = batch.finished[done]
        games = games[games["table"]["ending"] == TIMEOUT]
        each, history = np.arange(len(games)), games["table"]["history"]
        last = games["table"]["moves"] - 1
        moves = np.stack([history["lock_move"][each, last], last])
        seats = history["seat"][each, moves]
        roles = games["secrets"]["gave"][each, seats, moves]
        chances.extend(((seats[0] != seats[1]) & (roles[0] != roles[1])) / 2)
    return np.mean(chances)


@pytest.mark.parametrize("players", RANDOM)
def test_random_bots(players):
    endings, moves, exchanges = RANDOM[players]
    result = simulate(Setup(players, bots="random"), GAMES, seed=1)
    assert list(result.endings.values()) == [
        close_to(share, share * (1 - share), 10**6, 0.00005) for share in np.divide(endings, 100)
    ]
    assert result.moves / GAMES == close_to(moves, variance_of(result.games_by_moves), 10**6, 0.005)
    # The printed column counts a swap after a timeout's last opening.
    omitted = result.endings["timeout"] * omitted_exchange_after_timeout(players)
    variance = variance_of(result.games_by_exchanges)
    assert result.exchanges / GAMES + omitted == close_to(exchanges, variance, 10**6, 0.0005)


@pytest.mark.parametrize("players", TRUSTING)
def test_trusting_bots(players):
    result = simulate(Setup(players, bots="trusting"), GAMES, seed=1)
    assert [*result.factions.values(), np.mean(result.seats)] == [
        close_to(share, share * (1 - share), 400_000, 0.0005) for share in np.divide(TRUSTING[players], 100)
    ]
