"""Stored weights get the same inputs, and make the same choices, as in 0.1.0, which made the sample."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from doubleface import Claim, Faction, Game, Ruleset, Suggest, Winners, make_bot
from doubleface.bots.expert.features import CLAIM_OPTION, MOVE_OPTION, SITUATION
from doubleface.bots.expert.policy import think
from doubleface.bots.expert.thought import CLAIMING, MOVING, THOUGHT
from doubleface.bots.expert.weights import shipped_weights
from doubleface.kernel.layout import GENERATOR
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

SAMPLE = Path(__file__).with_name("samples") / "expert-v1.json"
SECURITY, UNDERCOVER = (Faction.SECURITY,), (Faction.UNDERCOVER,)
TWO_SPIES = Ruleset(spies=2, winners=Winners(deleted=UNDERCOVER, timeout=SECURITY, stalled=UNDERCOVER))
RULESETS = [
    "standard",
    "clock",
    TWO_SPIES,
    Ruleset(leaks=2, winners=Winners(leaked=UNDERCOVER, timeout=SECURITY)),
    Ruleset(leaks=2, winners=Winners(stalled=SECURITY)),
]


def positions(games):
    """Random moves, with random claims and suggestions between them."""
    for seed in range(games):
        rules, choices = RULESETS[seed % len(RULESETS)], random.Random(seed)
        game = Game(3 + seed % 4 if rules != TWO_SPIES else 5, seed, rules)
        while game.outcome is None:
            seat, moves = choices.randrange(game.players), game.legal_moves()
            game.say(seat, Claim(choices.randrange(3), choices.random() < 0.3))
            game.say(seat, Suggest(*choices.choice([(move.row, move.slot) for move in moves])))
            yield game
            game.play(choices.choice(moves))


def thought_of(view, kind):
    (table,), (secrets,) = view.kernel_records()
    thought = np.zeros(1, THOUGHT)[0]
    think(table, secrets, np.zeros(1, GENERATOR)[0], shipped_weights()[0], 1.0, kind, thought)
    return thought


def feature_totals():
    totals = {"situation": 0, "move": 0, "claim": 0}
    for game in positions(40):
        moving = thought_of(game.view(game.turn), MOVING)
        totals["situation"] += moving["situation"].astype(float)
        totals["move"] += moving["features"].sum(axis=0, dtype=float)
        for view in map(game.view, range(game.players)):
            if view.secrets.factions != SECURITY:
                claiming = thought_of(view, CLAIMING)
                totals["situation"] += claiming["situation"]
                totals["claim"] += claiming["features"].sum(axis=0, dtype=float)
    return totals


def choices_at_a_table():
    bot = make_bot("casual", seed=1)
    views = [game.view(game.turn) for game in positions(5)]
    decisions = [(bot.choose(view), bot.claim(view)) for view in views]
    return [f"{move.role} {move.row} {move.slot} {claim.deletes} {claim.leak}" for move, claim in decisions]


def simulated():
    result = simulate(Setup(4, bots="expert"), 50, seed=1)
    return [result.moves, result.exchanges, *result.seats]


@pytest.fixture(scope="module")
def released():
    return json.loads(SAMPLE.read_text("utf-8"))


def test_each_feature_keeps_its_place_and_its_scale(released):
    assert [features.itemsize // 4 for features in (SITUATION, MOVE_OPTION, CLAIM_OPTION)] == [148, 48, 48]
    for part, totals in feature_totals().items():
        assert totals.tolist() == pytest.approx(released[part], abs=0.001), part


def test_the_choices_at_a_table_are_the_same(released):
    assert choices_at_a_table() == released["choices"]


def test_a_simulation_is_the_same(released):
    assert simulated() == released["simulated"]
