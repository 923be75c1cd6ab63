"""Draw a whole game that fits what one seat knows, as likely as its deduction finds it, for bots that search.

A story of the role cards is drawn first, and then a story of the deals that fits who was on which side. Every
seat's secrets agree with the history, so that its own deduction can run in the drawn game.
"""

import numpy as np

from doubleface.bots.inference.belief import BELIEF, MOMENTS
from doubleface.bots.inference.deals import _kept_spots, _unpack, build_deals, most_deal_edges, weigh_deals
from doubleface.bots.inference.lattice import BUILDER, ENTRY, sweep
from doubleface.bots.inference.propagation import deduce
from doubleface.bots.inference.roles import _places, _side, build_roles, most_role_edges, weigh_roles
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import next_word
from doubleface.kernel.deal import draw_several
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import GAME, ROLE_KINDS, SECURITY, SPY, UNDERCOVER
from doubleface.kernel.turn import role_card_of, take_back
from doubleface.values.cards import MAX_PLAYERS, ROLE_CARDS_EACH


@compiled
def possible_stories(table, secrets, habits):
    """The seat's belief, and its two lattices with the number of edges in each."""
    beliefs, builders = np.zeros(1, BELIEF), np.empty(1, BUILDER)
    roles, deals = np.empty(most_role_edges(table), ENTRY), np.empty(most_deal_edges(table), ENTRY)
    deduce(table, secrets, habits, beliefs[0])
    role_edges = build_roles(table, secrets, habits, beliefs[0], roles, builders)
    weigh_roles(table, beliefs[0], roles)
    sweep(roles, role_edges)
    beliefs[0]["opened_cards"][:] = 0
    beliefs[0]["testimony"][:] = 0
    return beliefs, roles, role_edges, deals, build_deals(table, secrets, beliefs[0], deals, builders)


@compiled
def draw_game(table, secrets, habits, stories, generator, games):
    """Into `games[0]`."""
    beliefs, roles, role_edges, deals, deal_edges = stories
    games[:] = np.zeros(1, GAME)
    games[0]["table"] = table
    games[0]["hidden"]["chance"]["generator"]["state"] = next_word(generator)
    _follow_roles(games[0], beliefs[0], roles, _draw_path(roles, role_edges, generator))
    games[0]["table"] = table  # the swaps have been counted twice in its hand sizes
    weigh_deals(table, secrets, habits, beliefs[0], deals)
    sweep(deals, deal_edges)
    _follow_deals(games[0], deals, _draw_path(deals, deal_edges, generator))


@compiled
def _draw_path(lattice, edges, generator):
    """The edges of one story. A node's edges lie together, before those of the nodes that they lead to."""
    path, node, chosen, total = [np.int64(0)][:0], 0, 0, 0.0
    for index in range(edges + 1):
        if total > 0 and (index == edges or lattice[index]["source"] != node):
            path.append(chosen)
            node, total = lattice[chosen]["target"], 0.0
        if index < edges and lattice[index]["source"] == node:
            total += lattice[index]["share"]
            chosen = index if next_word(generator) / 2**32 * total < lattice[index]["share"] else chosen
    return path


@compiled
def _follow_roles(game, belief, lattice, path):
    spy, other_spy, undercover = _places(lattice[lattice[path[0]]["target"]]["state"])
    spies = (only(spy) | only(other_spy)) & (only(MAX_PLAYERS) - 1)
    for seat in range(game["table"]["rules"]["players"]):
        secrets = game["secrets"][seat]
        role = UNDERCOVER if seat == undercover else SPY if contains(spies, seat) else SECURITY
        secrets["seat"], secrets["first_role"], secrets["spies_seen"] = (
            seat,
            role,
            spies * (role == UNDERCOVER),
        )
        for cards in (secrets["hand"], secrets["owned"]):
            cards[SECURITY] = ROLE_CARDS_EACH - 1
            cards[role] += 1
    belief["sides"][:] = 0
    move = 0
    for index in path[1:]:
        label, is_move = lattice[index]["label"], True
        for moment in range(MOMENTS):
            if belief["moment_edges"][moment, 0] <= index < belief["moment_edges"][moment, 1]:
                is_move = False
                for seat in range(MAX_PLAYERS):
                    belief["sides"][moment, seat, _side(label, seat)] = 1
        if is_move:
            _place(game, move, label % ROLE_KINDS, label >= ROLE_KINDS)
            move += 1


@compiled
def _place(game, move, role, crossed):
    placement = game["table"]["history"][move]
    game["secrets"][placement["seat"]]["hand"][role] -= 1
    game["secrets"][placement["seat"]]["gave"][move] = role
    if contains(game["table"]["swaps"], move):
        beneath = role_card_of(game, placement["lock_move"])
        take_back(game, placement["lock_move"], role if crossed else beneath)
        take_back(game, move, beneath if crossed else role)


@compiled
def _follow_deals(game, lattice, path):
    table, hidden = game["table"], game["hidden"]
    for phase in range(table["phase"] + 1):
        for seat in range(table["rules"]["players"]):
            # Each phase has one layer for the shuffle, and then one for each seat.
            edge = lattice[path[phase * (table["rules"]["players"] + 1) + 1 + seat]]
            deletes, leaks, kept_deletes, kept_leaks = _unpack(edge["label"])
            game["secrets"][seat]["deletes_dealt"][phase] = deletes
            game["secrets"][seat]["leaks_dealt"][phase] = leaks
            kept = _kept_spots(table, phase, seat)
            spots = draw_several(hidden["chance"], kept, kept_deletes)
            hidden["deletes"][table["phase"]] |= spots
            hidden["leaks"][table["phase"]] |= draw_several(hidden["chance"], kept & ~spots, kept_leaks)
