"""Weights of version 1 get the same inputs, and make each choice as often, as they did in 0.1.0."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from doubleface import Claim, Faction, Game, Ruleset, Suggest, Winners
from doubleface.bots.expert.features import CLAIM_OPTION, SITUATION, place_of
from doubleface.bots.expert.policy import decide
from doubleface.bots.expert.thought import CLAIMING, MOVING, THOUGHT, VARIANTS
from doubleface.bots.expert.weights import encode_weights, load_weights
from doubleface.bots.temper import EVEN
from doubleface.kernel.layout import GENERATOR

SAMPLES = Path(__file__).with_name("samples")
WEIGHTS = load_weights(SAMPLES / "weights-v1.npz")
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
    thoughts = np.zeros(1, THOUGHT)
    decide(table, secrets, np.zeros(1, GENERATOR)[0], WEIGHTS[0], EVEN, kind, thoughts)
    return thoughts[0]


def feature_totals():
    """Of the features, and over the options, that version 1 had."""
    totals, wild = {"situation": 0, "move": 0, "claim": 0}, place_of(CLAIM_OPTION, "is_wild")
    for game in positions(40):
        moving = thought_of(game.view(game.turn), MOVING)
        totals["situation"] += moving["situation"].astype(float)
        totals["move"] += moving["features"].sum(axis=0, dtype=float)
        for view in map(game.view, range(game.players)):
            if view.secrets.factions != SECURITY:
                claiming = thought_of(view, CLAIMING)
                totals["situation"] += claiming["situation"]
                totals["claim"] += claiming["features"][claiming["features"][:, wild] == 0].sum(
                    0, dtype=float
                )
    totals["claim"][wild:] = 0
    return totals | {"situation": totals["situation"][: place_of(SITUATION, "setup")]}


def chances(thought):
    scores = {
        f"{thought['meaning'][option]} {variant}": float(thought["scores"][option, variant])
        for option, variant in np.ndindex(thought["options"], VARIANTS)
        if thought["variants"][option] >> variant & 1
    }
    total = np.logaddexp.reduce(list(scores.values()))
    return {choice: np.exp(score - total) for choice, score in scores.items()}


def test_each_feature_keeps_its_place_and_its_scale():
    released = json.loads((SAMPLES / "expert-v1.json").read_text("utf-8"))
    for part, totals in feature_totals().items():
        assert totals.tolist() == pytest.approx(released[part], abs=0.001), part


def test_each_move_and_claim_is_as_likely_as_it_was():
    released = json.loads((SAMPLES / "expert-v1-chances.json").read_text("utf-8"))
    for game, by_kind in zip(positions(10), released, strict=True):
        for kind, then in zip((MOVING, CLAIMING), by_kind, strict=True):
            now = chances(thought_of(game.view(game.turn), kind))
            assert now == pytest.approx(dict.fromkeys(now, 0) | then, abs=0.002)


def test_they_can_be_saved_in_todays_version(tmp_path):
    (tmp_path / "again.npz").write_bytes(encode_weights(WEIGHTS))
    assert load_weights(tmp_path / "again.npz").tobytes() == WEIGHTS.tobytes()
