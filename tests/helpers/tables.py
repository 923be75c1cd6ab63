"""Games dealt to order, and games played at random."""

import random

import numpy as np

from doubleface import Game, Move, Role
from doubleface.kernel.buffer import _options
from doubleface.kernel.layout import GAME, ROLES, SECURITY, SPY

SEC, SPY_CARD, UNDERCOVER = Role.SECURITY, Role.SPY, Role.UNDERCOVER
_ROLE_LETTERS = {"-": SEC, "S": SPY_CARD, "U": UNDERCOVER}
_HIGHEST_WORD = 2**32 - 1


def state_of(game):
    """The kernel's own record, to be tampered with."""
    return np.frombuffer(game._state, GAME)[0]


def dealt(roles, rows, rules="standard", first_player=0):
    """`roles` is like "SU--" and `rows` like "DD.. L... .... DD..". Swaps cross only if `place` says so."""
    game = Game(len(roles), rules=rules, first_player=first_player, secret=bytes(32))
    state = state_of(game)
    for seat, letter in enumerate(roles):
        secrets, role = state["secrets"][seat], ROLES.index(_ROLE_LETTERS[letter])
        secrets["first_role"] = role
        secrets["hand"] = 0
        secrets["hand"][SECURITY] = 2
        secrets["hand"][role] += 1
        secrets["owned"] = secrets["hand"]
        secrets["spies_seen"] = _bits(roles, "S") if letter == "U" else 0
    assert state["secrets"]["owned"][:, SPY].sum() == game.rules.spies_for(game.players)
    lay_out(game, rows)
    # The options that the game cached belong to the deal that was just replaced.
    game._options = _options(state)
    return game


def lay_out(game, rows):
    """Replace where this phase's cards lie."""
    state = state_of(game)
    phase = state["table"]["phase"]
    state["hidden"]["deletes"][phase] = _bits(rows.replace(" ", ""), "D")
    state["hidden"]["leaks"][phase] = _bits(rows.replace(" ", ""), "L")
    for seat, row in enumerate(rows.split()):
        state["secrets"][seat]["deletes_dealt"][phase] = row.count("D")
        state["secrets"][seat]["leaks_dealt"][phase] = row.count("L")


def place(game, row, slot, role=SEC, *, by=None, crosses=False):
    assert by is None or game.turn == by
    chance = state_of(game)["hidden"]["chance"]
    chance["tape"][chance["drawn"]] = _HIGHEST_WORD if crosses else 0
    game.play(Move(role, row, slot))


def random_positions(game, seed):
    """The game itself, at the start and after each random move."""
    choices = random.Random(seed)
    yield game
    while game.outcome is None:
        game.play(choices.choice(game.legal_moves()))
        yield game


def played_out(game, seed=0):
    for _ in random_positions(game, seed):
        pass
    return game


def _bits(letters, wanted):
    return sum(1 << index for index, letter in enumerate(letters) if letter == wanted)
