"""How much more often the expert wins than `trusting`, in points of win rate with 95% intervals.

    python benchmarks/strength.py [--games 100000] [--bot expert:FILE.npz] [--json]

The two rows under `standard` play --games games a cell, the others a fifth, and those with IS-MCTS a
hundredth. `--games 5000` takes about two minutes. It exits with 1 if a row falls short of its requirement.
"""

import argparse
import json
import math
import sys
import time
from functools import cache

import numpy as np
from rich.console import Console
from rich.table import Table
from strength_ismcts import ISMCTS
from strength_opponents import LYING, SILENT, STALLING

from doubleface import Ending, Game, Ruleset
from doubleface.bots.registry import make_bot, warm_up
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from doubleface.values.cards import PLAYER_COUNTS

REQUIRED = {"among trusting": (14, 11, 9, 7), "among its own kind": (13, 11, 12, 12)}
HELD_OUT = {"silent": SILENT, "lying": LYING, "stalling": STALLING}
_Z_95 = 1.96


@cache
def one_among(seat, others, players, games, rules):
    return simulate(Setup(players, rules, [seat] + [others] * (players - 1)), games, seed=1)


def lead(bot, others, games, rules="standard", counts=PLAYER_COUNTS):
    """A `bot` seat among `others`, above a `trusting` seat there. Both play the same deals."""
    cells = {}
    for players in counts:
        shares = [one_among(seat, others, players, games, rules).seats[0] for seat in (bot, "trusting")]
        error = math.sqrt(sum(share * (1 - share) / games for share in shares))
        cells[players] = {"points": 100 * (shares[0] - shares[1]), "plus_minus": 100 * _Z_95 * error}
    return {"games": games, "players": cells}


def leads(bot, games):
    fewer = max(games // 5, 1)
    yield "among trusting", lead(bot, "trusting", games)
    yield "among its own kind", lead(bot, bot, games)
    for name, opponent in HELD_OUT.items():
        yield f"among {name}", lead(bot, opponent, fewer)
    yield "among IS-MCTS", lead(bot, ISMCTS, max(games // 100, 1))
    yield "clock, among trusting", lead(bot, "trusting", fewer, "clock")
    yield "clock, among its own kind", lead(bot, bot, fewer, "clock")
    yield "two Spies and Leaks, among trusting", lead(bot, "trusting", fewer, Ruleset(2, 2), range(4, 7))
    yield "casual, among trusting", lead("casual", "trusting", fewer)
    yield "IS-MCTS, among trusting", lead(ISMCTS, "trusting", max(games // 25, 1))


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
        if not name.startswith("IS-MCTS") and cell["points"] < REQUIRED.get(name, (0,) * 4)[players - 3]
    ]


def show(report):
    table = Table("Points above trusting", "Games", *(f"{players} players" for players in PLAYER_COUNTS))
    for name, row in report["rows"].items():
        cells = (row["players"].get(players) for players in PLAYER_COUNTS)
        figures = ("{points:+.1f} ± {plus_minus:.1f}".format(**cell) if cell else "" for cell in cells)
        table.add_row(name, f"{row['games']:,}", *figures)
    table.add_row(
        "games stalled among its own kind", "", *(f"{share:.1%}" for share in report["stalled"].values())
    )
    Console(width=110).print(table)
    print(f"A decision takes {report['decision_p99_ms']:.2f} ms at p99.")
    print(f"One core plays {report['games_per_second']:,.0f} four-player games a second.")
    print("Short of the requirement:", ", ".join(report["shortfalls"]) or "nothing")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    bot, rows = options.bot, {}
    for name, row in leads(bot, options.games):
        rows[name] = row
        print(f"measured: {name}", file=sys.stderr)
    report = {
        "rows": rows,
        "stalled": {
            players: one_among(bot, bot, players, options.games, "standard").endings[Ending.STALLED]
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
