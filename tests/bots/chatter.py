"""Games in which everyone moves at random, and says anything at any time or nothing."""

import random

from doubleface import Accuse, Claim, RoleClaim, Suggest
from tests.helpers.tables import random_positions


def noisy_positions(game, seed):
    choices = random.Random(seed)
    for position in random_positions(game, seed):
        while position.outcome is None and choices.random() < 0.6:
            seat = choices.randrange(game.players)
            game.say(seat, _any_remark(game, seat, choices))
        yield position


def _any_remark(game, seat, choices):
    move = choices.choice(game.legal_moves())
    other = (seat + choices.randrange(1, game.players)) % game.players
    roles = list(game.rules.first_roles_for(game.players))
    return choices.choice(
        [
            *[Claim(choices.randrange(5), choices.random() < 0.5)] * 3,
            Accuse(other, choices.choice(roles[1:]).value),
            RoleClaim(choices.choice(roles)),
            Suggest(move.row, move.slot),
        ]
    )
