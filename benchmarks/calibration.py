"""Are the deduction's chances right, and do they beat counting cards?

    python benchmarks/calibration.py [--games 600] [--json]

Before each move, the mover's estimate is compared with the truth, for every face-down card and every other
seat. Counting is the exact chance given all that the seat has seen of the PC cards, with no regard to talk;
for roles it is the exact chance given its own swaps, if everyone placed cards at random.
Calibration error is the mean gap between estimate and outcome over ten bins, weighted by their counts.
It exits with 1 if the deduction loses to counting at a table of bots that it learnt from.
"""

import argparse
import json
import random
import sys
from collections import defaultdict

import numpy as np
from rich.console import Console
from rich.table import Table

from doubleface import Claim, Game, PcCard, Role
from doubleface.bots.deduction import estimate
from doubleface.bots.inference.belief import (
    BELIEF,
    HABITS,
    HANDS,
    OWNS_SPY,
    OWNS_UNDERCOVER,
    chance_of_owning,
)
from doubleface.bots.inference.propagation import deduce
from doubleface.bots.registry import make_bot
from doubleface.game.truth import truth_of
from doubleface.kernel.knowledge import spot_of

# The bots that move, and how they claim.
TABLES = {
    "expert": ("expert", "usual"),
    "trusting": ("trusting", "usual"),
    "silent": ("trusting", "silent"),
    "lying": ("trusting", "lying"),
}
_BINS = 10


def blind_habits():
    """Any claim is as likely from any seat, and any kind of role card in hand as likely to be placed."""
    habits = np.ones(1, HABITS)[0]
    for hand in range(1, HANDS):
        habits["moves"][:, :, hand] /= hand.bit_count()
    return habits


def claim_of(bot, manner, view, choices):
    if manner != "lying":
        return bot.claim(view) if manner == "usual" else None
    deal, dealt = view.secrets.deal, view.table.rows[view.seat].dealt
    most = min(dealt, 4 - view.table.deletes_found)
    claims = [
        Claim(count, leak) for count in range(most + 1) for leak in (False, True) if count + leak <= dealt
    ]
    return choices.choice(
        [claim for claim in claims if claim != Claim(deal.deletes, deal.leaks > 0)] or [None]
    )


def positions(name, manner, games):
    bot, choices = make_bot(name, seed=1), random.Random(1)
    for seed in range(games):
        game, phase = Game(3 + seed % 4, seed), None
        while game.outcome is None:
            for step in range(game.players * (phase != game.phase)):
                seat = (game.turn + step) % game.players
                if claim := claim_of(bot, manner, game.view(seat), choices):
                    game.say(seat, claim)
            phase = game.phase
            yield game
            game.play(bot.choose(game.view(game.turn)))


def forecasts(name, manner, games):
    """For each question, rows of the deduction's chance, the counted chance and the outcome."""
    rows, blind = defaultdict(list), blind_habits()
    for game in positions(name, manner, games):
        view, layout = game.view(game.turn), truth_of(game).deals[-1]
        found, (table, secrets), counted = estimate(view), view.kernel_records(), np.zeros(1, BELIEF)[0]
        deduce(table[0], secrets[0], blind, counted)
        for card in (PcCard.DELETE, PcCard.LEAK):
            for (row, slot), chance in getattr(found, card).items():
                by_count = counted[card.value][spot_of(row, slot, len(layout[row]))]
                rows[card.value].append((chance, by_count, layout[row][slot] is card))
        for seat in set(range(game.players)) - {game.turn}:
            for role, side in ((Role.SPY, OWNS_SPY), (Role.UNDERCOVER, OWNS_UNDERCOVER)):
                owns = role in game.view(seat).secrets.factions
                rows[role.value].append(
                    (getattr(found, role)[seat], chance_of_owning(counted, seat, side), owns)
                )
    return {question: np.array(values).T for question, values in rows.items()}


def log_loss(chances, outcomes):
    return float(-np.log(np.where(outcomes, chances, 1 - chances)).mean())


def scores(chances, counted, outcomes):
    bins = np.minimum(chances * _BINS, _BINS - 1).astype(int)
    curve = [
        {"count": int(chosen.sum()), "estimated": chances[chosen].mean(), "happened": outcomes[chosen].mean()}
        for chosen in (bins == index for index in np.unique(bins))
    ]
    gaps = sum(point["count"] * abs(point["estimated"] - point["happened"]) for point in curve)
    return {
        "log_loss": log_loss(chances, outcomes),
        "counting_log_loss": log_loss(counted, outcomes),
        "calibration_error": gaps / len(chances),
        "curve": curve,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    report = {
        name: {question: scores(*columns) for question, columns in forecasts(*bots, options.games).items()}
        for name, bots in TABLES.items()
    }
    table = Table("Table", "Question", "Log loss", "By counting", "Calibration error")
    for name, questions in report.items():
        for question, score in questions.items():
            figures = (score[key] for key in ("log_loss", "counting_log_loss", "calibration_error"))
            table.add_row(name, question, *(f"{figure:.3f}" for figure in figures))
    print(json.dumps(report)) if options.json else Console().print(table)
    learnt = (score for name in ("expert", "trusting") for score in report[name].values())
    sys.exit(any(score["log_loss"] >= score["counting_log_loss"] for score in learnt))


if __name__ == "__main__":
    main()
