"""How much more often the expert wins than another bot in its seat, in points with 95% intervals.

    python benchmarks/strength.py [--games 60000] [--bot expert:FILE.npz] [--json]

The first two rows play --games games a cell, the others a sixth, and those with IS-MCTS a hundredth.
It exits with 1 if a row falls short of its requirement.
"""

import argparse
import json
import math
import sys
import time
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.table import Table
from strength_ismcts import ISMCTS
from strength_opponents import GREEDY, LYING, SILENT, STALLING, TIME_BOMB

from doubleface import Ending, Game, Ruleset
from doubleface.bots.registry import make_bot, policies_of, warm_up
from doubleface.bots.voices import VOICES
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from doubleface.values.cards import PLAYER_COUNTS

FIRST_EXPERT = f"expert:{Path(__file__).parents[1] / 'tests/bots/samples/weights-v1.npz'}"
REQUIRED = {"among trusting": (10, 9, 7, 6), "among 0.1.0's experts, over one of them": (3, 3, 3, 3)}
HELD_OUT = {"silent": SILENT, "lying": LYING, "stalling": STALLING, "greedy": GREEDY, "Time Bomb": TIME_BOMB}
_Z_95 = 1.96


@cache
def one_among(seat, others, players, games, rules):
    return simulate(Setup(players, rules, [seat] + [others] * (players - 1)), games, seed=1)


def lead(bot, others, games, over="trusting", rules="standard", counts=PLAYER_COUNTS):
    """A `bot` seat among `others`, above an `over` seat there. Both play the same deals."""
    cells = {}
    for players in counts:
        shares = [one_among(seat, others, players, games, rules).seats[0] for seat in (bot, over)]
        variances = [share * (1 - share) / games for share in shares]
        if over == others:
            # Every seat of that table is a sample, and their mean varies far less than one seat does.
            shares[1] = float(np.mean(one_among(over, others, players, games, rules).seats))
            variances[1] /= 2
        points, margin = 100 * (shares[0] - shares[1]), 100 * _Z_95 * math.sqrt(sum(variances))
        cells[players] = {"points": points, "plus_minus": margin}
    return {"games": games, "players": cells}


def leads(bot, games):
    fewer = max(games // 6, 1)
    yield "among trusting", lead(bot, "trusting", games)
    yield "among 0.1.0's experts, over one of them", lead(bot, FIRST_EXPERT, games, FIRST_EXPERT)
    yield "among its own kind", lead(bot, bot, fewer)
    yield "among its own kind, over 0.1.0's expert", lead(bot, bot, fewer, FIRST_EXPERT)
    for name, opponent in HELD_OUT.items():
        yield f"among {name}", lead(bot, opponent, fewer)
    yield "among IS-MCTS", lead(bot, ISMCTS, max(games // 100, 1))
    yield "clock, among trusting", lead(bot, "trusting", fewer, rules="clock")
    two_of_each = Ruleset(spies=2, leaks=2)
    yield (
        "two Spies and Leaks, among trusting",
        lead(bot, "trusting", fewer, rules=two_of_each, counts=(4, 5, 6)),
    )


def tempers(bot, games):
    fewer, casual = max(games // 6, 1), bot.replace("expert", "casual", 1)
    yield "casual, among trusting", lead(casual, "trusting", fewer)
    yield "casual, among experts, over one of them", lead(casual, bot, fewer, bot)
    for voice in VOICES:
        yield f"{voice}, among experts, over one of them", lead(policies_of(bot, voice), bot, fewer, bot)


def decision_milliseconds(bot, games=150):
    """Through `choose(view)`, as the server asks, in this thread's CPU time."""
    warm_up()
    player, times = make_bot(bot, seed=1), []
    for seed in range(games):
        game, phase = Game(3 + seed % 4, seed), None
        while game.outcome is None:
            if phase != game.phase:
                phase = game.phase
                for seat in range(game.players):
                    game.say(seat, player.claim(game.view(seat)))
            start = time.thread_time()
            move = player.choose(game.view(game.turn))
            times.append(1000 * (time.thread_time() - start))
            game.play(move)
    return float(np.percentile(times, 99))


def games_a_second(bot, games=3000):
    start = time.process_time()
    simulate(Setup(4, "standard", bot), games, seed=2, threads=1)
    return games / (time.process_time() - start)


def shortfalls(rows):
    return [
        f"{name}, {players} players"
        for name, row in rows.items()
        for players, cell in row["players"].items()
        if name in REQUIRED and cell["points"] < REQUIRED[name][players - 3]
    ]


def show(report):
    table = Table(
        "Points above trusting, unless another is named",
        "Games",
        *(f"{players} players" for players in PLAYER_COUNTS),
    )
    for name, row in report["rows"].items():
        cells = (row["players"].get(players) for players in PLAYER_COUNTS)
        figures = ("{points:+.1f} ± {plus_minus:.1f}".format(**cell) if cell else "" for cell in cells)
        table.add_row(name, f"{row['games']:,}", *figures)
    table.add_row(
        "games stalled among its own kind", "", *(f"{share:.1%}" for share in report["stalled"].values())
    )
    Console(width=130).print(table)
    print(f"A decision takes {report['decision_p99_ms']:.2f} ms at p99.")
    print(f"One core plays {report['games_per_second']:,.0f} four-player games a second.")
    print("Short of the requirement:", ", ".join(report["shortfalls"]) or "nothing")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    bot, rows = options.bot, {}
    for name, row in chain(leads(bot, options.games), tempers(bot, options.games)):
        rows[name] = row
        print(f"measured: {name}", file=sys.stderr)
    report = {
        "rows": rows,
        "stalled": {
            players: one_among(bot, bot, players, max(options.games // 6, 1), "standard").endings[
                Ending.STALLED
            ]
            for players in PLAYER_COUNTS
        },
        "decision_p99_ms": decision_milliseconds(bot),
        "games_per_second": games_a_second(bot),
        "shortfalls": shortfalls(rows),
    }
    print(json.dumps(report)) if options.json else show(report)
    sys.exit(bool(report["shortfalls"]))


if __name__ == "__main__":
    main()
