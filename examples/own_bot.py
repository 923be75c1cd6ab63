"""Write a bot and rate it: `python examples/own_bot.py`.

From this folder, `doubleface simulate --bots own_bot:Fisher,trusting,trusting,trusting` seats it too.
"""

import random

from doubleface import Claim, Move, Role, View
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

GAMES = 2000


class Fisher:
    """Stalls favour the Spy, so it fishes for the Spy card in swaps, and then keeps it."""

    def __init__(self) -> None:
        self.random = random.Random(1)

    def claim(self, view: View) -> Claim | None:
        deal = view.secrets.deal
        return None if Role.SPY in view.secrets.factions else Claim(deal.deletes, deal.leaks > 0)

    def choose(self, view: View) -> Move:
        is_spy = Role.SPY in view.secrets.factions
        rows = view.table.rows

        def score(move: Move) -> float:
            card = next(card for card in rows[move.row].cards if card.slot == move.slot)
            swaps = bool(card.placed_by) and view.seat not in card.placed_by
            return 4 * (move.role != Role.SPY) + 2 * (swaps and not is_spy) + self.random.random()

        return max(view.legal_moves, key=score)


def main() -> None:
    for name, bot in (("random", "random"), ("Fisher", Fisher)):
        result = simulate(Setup(4, bots=[bot, "random", "random", "random"]), GAMES, seed=1)
        low, high = result.interval(result.seats[0])
        print(f"{name} among random bots wins {result.seats[0]:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
