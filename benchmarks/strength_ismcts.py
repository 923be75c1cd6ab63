"""A single-observer information-set MCTS, as a held-out opponent.

Each iteration draws the hidden cards from the deduction, descends one shared tree by
UCB with availability counts, and plays out with `trusting` bots. It claims as `trusting` does.
"""

import math

import numpy as np
from strength_draws import draw_game, possible_stories

from doubleface.bots.expert.weights import shipped_weights
from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.kernel.bitsets import contains
from doubleface.kernel.claims import make_claim
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import ACTIONS, action_of, is_over, row_spots, targets
from doubleface.kernel.layout import GAME, MAX_MOVES, MAX_SPOTS, ROLE_KINDS
from doubleface.kernel.turn import take_turn

ITERATIONS = 200
_EXPLORATION = 0.7
_WEIGHTS = shipped_weights()
_CHILD, _VISITS, _WINS, _AVAILABLE = range(4)


@compiled
def _select(game, edges):
    """By UCB. The first unlocked card of a row stands for them all."""
    table = game["table"]
    allowed = targets(table, table["turn"])
    spots = allowed & table["locked"]
    for seat in range(table["rules"]["players"]):
        row = allowed & ~table["locked"] & row_spots(table, seat)
        spots |= row & -row
    best, best_bound = 0, -1.0
    for spot in range(MAX_SPOTS):
        for role in range(ROLE_KINDS * contains(spots, spot)):
            if game["secrets"][table["turn"]]["hand"][role] > 0:
                edge = edges[action_of(role, spot)]
                edge[_AVAILABLE] += 1
                bound, visits = math.inf, edge[_VISITS]
                if visits:
                    bound = edge[_WINS] / visits + _EXPLORATION * math.sqrt(
                        math.log(edge[_AVAILABLE]) / visits
                    )
                if bound > best_bound:
                    best, best_bound = action_of(role, spot), bound
    return best


@compiled
def _play(game, action, generator):
    table, phase = game["table"], game["table"]["phase"]
    take_turn(game, action)
    for seat in range(table["rules"]["players"] * (table["phase"] != phase)):
        make_claim(table, seat, trusting_claim(table, game["secrets"][seat], generator))


@compiled
def _search(table, secrets, generator):
    stories, games = possible_stories(table, secrets, _WEIGHTS[0]["habits"]), np.zeros(1, GAME)
    tree, path = np.zeros((ITERATIONS + 1, ACTIONS, 4), np.int16), np.zeros((MAX_MOVES, 3), np.int64)
    for iteration in range(ITERATIONS):
        draw_game(table, secrets, _WEIGHTS[0]["habits"], stories, generator, games)
        game, node, depth = games[0], 0, 0
        while not is_over(game["table"]) and node != iteration + 1:
            action = _select(game, tree[node])
            path[depth, 0], path[depth, 1], path[depth, 2] = node, action, game["table"]["turn"]
            _play(game, action, generator)
            if tree[node, action, _CHILD] == 0:
                tree[node, action, _CHILD] = iteration + 1
            node, depth = tree[node, action, _CHILD], depth + 1
        while not is_over(game["table"]):
            _play(
                game,
                trusting_action(game["table"], game["secrets"][game["table"]["turn"]], generator),
                generator,
            )
        for node, action, seat in path[:depth]:
            tree[node, action, _VISITS] += 1
            tree[node, action, _WINS] += contains(games[0]["table"]["winners"], seat)
    return np.int64(tree[0, :, _VISITS].argmax())


ISMCTS = (_search, trusting_claim)
