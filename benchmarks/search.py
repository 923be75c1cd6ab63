"""Whether the expert would gain by searching at play time.

    python benchmarks/search.py [--games 4000] [--players 5] [--bot expert:FILE.npz]

One seat takes the network's best few moves, draws games from its deduction, and lets experts play each move
out in each of them. It then weighs the results against the network's own scores, as piKL does.
"""

import argparse
import time

import numpy as np
from strength_draws import draw_game, possible_stories

from doubleface.bots.bot import stream_of
from doubleface.bots.expert.policy import decide
from doubleface.bots.expert.thought import MOVING, THOUGHT, VARIANTS
from doubleface.bots.expert.weights import load_weights, shipped_weights
from doubleface.bots.rollout.bot_games import bot_decision, deal_game, play_to_end
from doubleface.bots.rollout.decisions import FIRST_CLAIM, carry_out
from doubleface.bots.temper import EVEN
from doubleface.kernel.bitsets import contains, lowest
from doubleface.kernel.chance import next_word
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import action_of, is_over
from doubleface.kernel.layout import GAME, GENERATOR
from doubleface.kernel.turn import take_turn
from doubleface.lab.setup import Setup, lineups_of

# As many play-outs as fit in a live decision's 50 ms.
CANDIDATES, DRAWS = 3, 64
# A move is a candidate if its score is this near the best. A point of score counts as this chance of winning.
NEAR, ANCHOR = 6, 0.02


@compiled
def _searched(lineup, table, secrets, weights, claim_turns, generator):
    thoughts, scores, actions = np.zeros(1, THOUGHT), [0.0][:0], [0][:0]
    decide(table, secrets, generator, weights, EVEN, MOVING, thoughts)
    for option in range(thoughts[0]["options"]):
        for role in range(VARIANTS):
            if contains(thoughts[0]["variants"][option], role):
                scores.append(thoughts[0]["scores"][option, role])
                actions.append(action_of(role, lowest(thoughts[0]["meaning"][option])))
    best = [each for each in np.argsort(-np.array(scores))[:CANDIDATES] if scores[each] > max(scores) - NEAR]
    worth = np.array([ANCHOR * scores[each] for each in best])
    stories = possible_stories(table, secrets, weights["habits"])
    drawn, games, bots = np.zeros(1, GAME), np.zeros(1, GAME), np.zeros(1, GENERATOR)
    for _ in range(DRAWS * (len(best) > 1)):
        draw_game(table, secrets, weights["habits"], stories, generator, drawn)
        luck = next_word(generator)
        for rank, each in enumerate(best):
            games[0], bots[0]["state"] = drawn[0], luck
            take_turn(games[0], actions[each])
            play_to_end(lineup, games[0], claim_turns, bots[0])
            worth[rank] += contains(games[0]["table"]["winners"], secrets["seat"]) / DRAWS
    return actions[best[worth.argmax()]]


@compiled
def _wins(lineups, weights, stream, count, searches):
    """Seat 0's. Its search has a generator of its own, so that both runs give the bots the same numbers."""
    wins, games, generators = np.zeros(count), np.zeros(1, GAME), np.zeros(2, GENERATOR)
    for number in range(count):
        games[0] = lineups[0]["start"]
        game, claim_turns = games[0], 0
        deal_game(game, generators[0], stream, number)
        while not is_over(game["table"]):
            decision = bot_decision(lineups[0], game, claim_turns, generators[0])
            if searches and decision < FIRST_CLAIM and game["table"]["turn"] == 0:
                mine = game["secrets"][0]
                decision = _searched(lineups[0], game["table"], mine, weights[0], claim_turns, generators[1])
            claim_turns = carry_out(game, claim_turns, decision)
        wins[number] = contains(games[0]["table"]["winners"], 0)
    return wins


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--bot", default="expert")
    options = parser.parse_args()
    path = options.bot.partition(":")[2]
    table = (
        lineups_of([Setup(options.players, bots=options.bot)]),
        load_weights(path) if path else shipped_weights(),
    )
    usual, start = _wins(*table, stream_of(1), options.games, False), time.process_time()
    gains = 100 * (_wins(*table, stream_of(1), options.games, True) - usual)
    print(f"Search gains {gains.mean():+.1f} ± {1.96 * gains.std() / options.games**0.5:.1f} points.")
    print(f"A game with it takes {1000 * (time.process_time() - start) / options.games:.0f} ms.")


if __name__ == "__main__":
    main()
