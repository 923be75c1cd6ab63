"""Whether other unprinted setup values would make a small table fairer. It needs PyTorch.

    python benchmarks/setups.py [--players 3 4] [--games 150000]

For each number of cards each that the box allows, with the Undercover and without, the shipped weights are
adapted for --games games and then play 10,000. The phases and the Deletes are printed, so they stay. A second
Spy or Leak only makes the game harder for Security, which already wins least.
"""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from claims import play, table_figures

from doubleface import Ruleset
from doubleface.kernel.layout import MAX_SPOTS
from doubleface.lab.setup import Setup
from doubleface.lab.training.tables import Setting
from doubleface.lab.training.trainer import Trainer
from doubleface.values.cards import MIN_PLAYERS

MEASURED_GAMES = 10_000


def candidates(players):
    standard = Ruleset()
    for undercover, cards in product(
        (True, False), range(standard.phases_for(players), MAX_SPOTS // players + 1)
    ):
        cards_each = list(standard.cards_each)
        cards_each[players - MIN_PLAYERS] = cards
        yield Ruleset(cards_each=tuple(cards_each), undercover=undercover)


def figures(rules, players, games):
    with tempfile.TemporaryDirectory() as folder:
        trainer = Trainer(Path(folder, "adapted.npz"), games, Setting(rules, players), seed=0, device="cpu")
        while not trainer.is_done:
            trainer.play_and_learn()
        trainer.save()
        return table_figures(play(Setup(players, rules, f"expert:{trainer.output}"), MEASURED_GAMES))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--players", type=int, nargs="+", default=(3, 4))
    parser.add_argument("--games", type=int, default=150_000)
    options = parser.parse_args()
    for players in options.players:
        for rules in candidates(players):
            found = figures(rules, players, options.games)
            wins = " / ".join(f"{share:.0f}" for name, share in found.items() if name.startswith("wins"))
            setup = f"{players} players, {rules.cards_each_for(players)} cards each"
            print(f"{setup}, undercover = {rules.undercover}: wins {wins},", end=" ")
            print(
                f"spread {found['spread of wins']:.0f}, short games {found['short games']:.0f}%", flush=True
            )


if __name__ == "__main__":
    main()
