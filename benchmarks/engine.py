"""The engine's speed through each interface, with its peer in the same run: `python benchmarks/engine.py`.

Ours and the peer take turns, and each keeps its best round. We count placements at five players; claims
take time but are not counted. OpenSpiel's `social_deduction` plays its default of six players, its faster
setting, and every action counts for it, chance included. The PettingZoo row counts each agent's steps.
"""

import argparse
import json
import random
import time
from functools import partial

import numpy as np
import pyspiel
from pettingzoo.classic.rlcard_envs import leduc_holdem
from rich.console import Console
from rich.table import Table

from doubleface import Game
from doubleface.bots.rollout.decisions import FIRST_CLAIM
from doubleface.env import env
from doubleface.lab.batch import Batch
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

PLAYERS = 5
BATCH_SIZE = 2048
SPIEL = pyspiel.load_game("social_deduction")


def simulated(bots, games, threads=1):
    return simulate(Setup(PLAYERS, bots=bots), games, seed=1, threads=threads).moves


def python_loop():
    moves, choice = 0, random.choice
    for seed in range(12_000):
        game = Game(PLAYERS, seed)
        while game.outcome is None:
            game.play(choice(game.legal_moves()))
            moves += 1
    return moves


def batched(counts_claims):
    batch, moves = Batch(BATCH_SIZE, Setup(PLAYERS), seed=1), 0
    for _ in range(500):
        batch.observations()
        batch.masks()
        decisions = batch.decisions_of("random")
        batch.step(decisions)
        moves += BATCH_SIZE if counts_claims else np.count_nonzero(decisions < FIRST_CLAIM)
    return int(moves)


def agent_loop(environment, games):
    steps = 0
    for _ in range(games):
        environment.reset()
        for _ in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            is_done = terminated or truncated
            environment.step(None if is_done else random.choice(np.flatnonzero(seen["action_mask"]).tolist()))
            steps += not is_done
    return steps


def spiel_bots(games=8000):
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(SPIEL.num_players())]
    moves = 0
    for seed in range(games):
        state = SPIEL.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        moves += state.move_number()
    return moves


def spiel_rollouts(moves_a_game, rollouts=20_000):
    """Python can reach the evaluator only through a search, and a search of one simulation calls it once."""
    state = SPIEL.new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, 1)
    pyspiel.MCTSBot(SPIEL, evaluator, 2.0, 1, 100, False, 1, False).mcts_search(state)
    return rollouts * (moves_a_game - state.move_number())


def spiel_python_loop():
    moves, choice = 0, random.choice
    for _ in range(2500):
        state = SPIEL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return moves


def races():
    """Each is: our interface and its run, the peer and its run, the required ratio and the one aimed at."""
    rollouts = partial(spiel_rollouts, spiel_bots(20_000) / 20_000)
    one_thread = partial(simulated, "random", 1_500_000)
    python_peer = "OpenSpiel from a Python loop", spiel_python_loop
    return [
        ("simulate --bots random, one core", one_thread, "OpenSpiel C++ rollouts", rollouts, 3, 5),
        ("the same on two threads", partial(one_thread, 2), "itself on one", one_thread, 1.8, None),
        (
            "simulate --bots trusting, one core",
            partial(simulated, "trusting", 200_000),
            "OpenSpiel evaluate_bots",
            spiel_bots,
            2,
            3,
        ),
        ("legal_moves() and play() from Python", python_loop, *python_peer, 0.7, 2),
        (f"batch of {BATCH_SIZE}, with observations and masks", partial(batched, False), *python_peer, 3, 6),
        ("the same, counting claims too", partial(batched, True), *python_peer, 3, 6),
        (
            "PettingZoo loop",
            partial(agent_loop, env(PLAYERS), 1000),
            "PettingZoo leduc_holdem",
            partial(agent_loop, leduc_holdem.env(), 300),
            8,
            15,
        ),
    ]


def rate(run):
    """By the clock, or by CPU time where that is less, because the run had to wait for its core."""
    clock, cpu = time.perf_counter(), time.process_time()
    return run() / min(time.perf_counter() - clock, time.process_time() - cpu)


def measure(rounds):
    for interface, ours, peer, theirs, required, aim in races():
        ours()  # compiles
        our_rate, peer_rate = map(max, zip(*[(rate(ours), rate(theirs)) for _ in range(rounds)], strict=True))
        yield {
            "interface": interface,
            "moves_a_second": round(our_rate),
            "peer": peer,
            "peer_moves_a_second": round(peer_rate),
            "ratio": round(our_rate / peer_rate, 2),
            "required": required,
            "aim": aim,
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    random.seed(1)
    rows = list(measure(options.rounds))
    if options.json:
        print(json.dumps({"rows": rows}))
        return
    table = Table("Interface", "Moves/s", "Peer", "Moves/s", "Ratio", "Required", "Aim")
    for row in rows:
        table.add_row(
            *(value if isinstance(value, str) else f"{value:,}" if value else "" for value in row.values())
        )
    Console().print(table)


if __name__ == "__main__":
    main()
