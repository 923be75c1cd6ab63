"""A single-observer information-set MCTS, as a held-out opponent.

Each iteration draws the hidden cards in proportion to the deduction's chances, descends one shared tree by
UCB with availability counts, and plays out with `trusting` bots. It claims as `trusting` does.
"""

import math

import numpy as np

from doubleface.bots.expert.weights import shipped_weights
from doubleface.bots.inference.belief import BELIEF, OWNS_SPY, OWNS_UNDERCOVER, chance_of_owning
from doubleface.bots.inference.propagation import deduce
from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import next_word
from doubleface.kernel.claims import make_claim
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import ACTIONS, action_of, is_over, row_spots, targets
from doubleface.kernel.layout import GAME, MAX_MOVES, MAX_SPOTS, ROLE_KINDS, SECURITY, SPY, UNDERCOVER
from doubleface.kernel.turn import take_turn
from doubleface.values.cards import DELETES, ROLE_CARDS_EACH

ITERATIONS = 200
_EXPLORATION = 0.7
_WEIGHTS = shipped_weights()
_CHILD, _VISITS, _WINS, _AVAILABLE = range(4)


@compiled
def _weighted(generator, chances, among):
    total, chosen = 0.0, 0
    for member in range(len(chances)):
        if contains(among, member):
            weight = chances[member] + 1e-9
            total += weight
            if next_word(generator) / 2**32 * total <= weight:
                chosen = member
    return chosen


@compiled
def _draw_pc_cards(game, belief, generator):
    table, left = game["table"], np.int64(game["table"]["face_down"])
    for layouts, chances, count in (
        (game["hidden"]["leaks"], belief["leak"], np.int64(table["rules"]["leaks"])),
        (game["hidden"]["deletes"], belief["delete"], DELETES - table["deletes_found"]),
    ):
        for _ in range(count):
            spot = _weighted(generator, chances, left)
            layouts[table["phase"]] |= only(spot)
            left &= ~only(spot)


@compiled
def _draw_role_cards(game, mine, belief, generator):
    """A place is a locked spot, or after those a seat's hand."""
    table, secrets, players = game["table"], game["secrets"], game["table"]["rules"]["players"]
    chances, holders, free = np.zeros(MAX_SPOTS + players), np.zeros(MAX_SPOTS + players, np.int64), 0
    for seat in range(players):
        secrets[seat]["seat"] = holders[MAX_SPOTS + seat] = seat
        secrets[seat]["hand"][SECURITY], secrets[seat]["owned"][SECURITY] = (
            table["hand_sizes"][seat],
            ROLE_CARDS_EACH,
        )
        free |= only(MAX_SPOTS + seat) * (table["hand_sizes"][seat] > 0 and seat != mine["seat"])
    for spot in range(MAX_SPOTS):
        holders[spot] = table["history"][table["lock_moves"][spot]]["seat"]
        free |= only(spot) * (contains(table["locked"], spot) and holders[spot] != mine["seat"])
    for role, side, placed, count in (
        (SPY, OWNS_SPY, belief["spy_placed"], np.int64(table["rules"]["spies"])),
        (UNDERCOVER, OWNS_UNDERCOVER, belief["undercover_placed"], 1),
    ):
        for seat in range(players):
            chances[MAX_SPOTS + seat] = chance_of_owning(belief, seat, side)
        for spot in range(MAX_SPOTS):
            chances[spot] = placed[spot]
            chances[MAX_SPOTS + holders[spot]] = max(chances[MAX_SPOTS + holders[spot]] - placed[spot], 0)
        for _ in range(count - mine["owned"][role]):
            place = _weighted(generator, chances, free)
            holder = secrets[holders[place]]
            holder["owned"][role] += 1
            holder["owned"][SECURITY] -= 1
            if place < MAX_SPOTS:
                holder["gave"][table["lock_moves"][place]] = role
            else:
                holder["hand"][role] += 1
                holder["hand"][SECURITY] -= 1
            if place < MAX_SPOTS or holder["hand"][SECURITY] == 0:
                free &= ~only(place)
    secrets[mine["seat"]] = mine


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
    beliefs, root, games = np.zeros(1, BELIEF), np.zeros(1, GAME), np.zeros(1, GAME)
    deduce(table, secrets, _WEIGHTS[0]["habits"], beliefs[0])
    root[0]["table"] = table
    tree, path = np.zeros((ITERATIONS + 1, ACTIONS, 4), np.int16), np.zeros((MAX_MOVES, 3), np.int64)
    for iteration in range(ITERATIONS):
        games[0] = root[0]
        game, node, depth = games[0], 0, 0
        game["hidden"]["chance"]["generator"]["state"] = next_word(generator)
        _draw_pc_cards(game, beliefs[0], generator)
        _draw_role_cards(game, secrets, beliefs[0], generator)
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
