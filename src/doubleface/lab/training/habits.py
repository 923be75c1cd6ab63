"""Learn deduction's picture of how each side behaves, by counting in finished games."""

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.inference.belief import BELIEF, HABITS, TABLE_SIZES, kind_of_table, side_of, stage_of
from doubleface.bots.inference.conduct import CHOICES, read_conduct
from doubleface.kernel.bitsets import contains
from doubleface.kernel.claims import SILENCE, claim_of
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import NONE, ROLE_KINDS, SECURITY
from doubleface.kernel.record_types import Records
from doubleface.values.cards import MAX_PLAYERS, ROLE_CARDS_EACH

# People do things that no bot did in training, so these shares of moves and claims are taken to be random.
_ODD_MOVES, _ODD_CLAIMS = 0.06, 0.04
# What is seen at all sizes of table together counts as this many cases at each, where cases are few.
_BORROWED_CASES = 10


@compiled
def count_habits(games: Records, counts: Records) -> None:
    """Add the moves and claims of finished `games` to a one-element `HABITS` array."""
    beliefs = np.zeros(1, BELIEF)
    hands, owned = np.zeros((MAX_PLAYERS, ROLE_KINDS), np.int8), np.zeros((MAX_PLAYERS, ROLE_KINDS), np.int8)
    for game in games:
        table, secrets, phase = game["table"], game["secrets"], NONE
        moves, claims = counts[0]["moves"][kind_of_table(table)], counts[0]["claims"][kind_of_table(table)]
        read_conduct(table, beliefs[0])
        for seat in range(MAX_PLAYERS):
            for role in range(ROLE_KINDS):
                cards = (ROLE_CARDS_EACH - 1) * (role == SECURITY) + (role == secrets[seat]["first_role"])
                hands[seat, role] = owned[seat, role] = cards
        for move in range(table["moves"]):
            placement = table["history"][move]
            if placement["phase"] > phase:
                phase = placement["phase"]
                for seat in range(table["rules"]["players"]):
                    deal = table["deals"][phase, seat]
                    claim = claim_of(deal["claimed_deletes"], deal["claimed_leak"]) * deal["has_claimed"]
                    deletes, leaks = (
                        secrets[seat]["deletes_dealt"][phase],
                        secrets[seat]["leaks_dealt"][phase],
                    )
                    claims[stage_of(phase), side_of(owned[seat]), deletes, leaks, claim] += claim != SILENCE
            seat, hand = placement["seat"], 0
            for role in range(ROLE_KINDS):
                hand |= (hands[seat, role] > 0) << role
            moves[side_of(owned[seat]), hand, beliefs[0]["conduct"][move], secrets[seat]["gave"][move]] += 1
            hands[seat, secrets[seat]["gave"][move]] -= 1
            if contains(table["swaps"], move):
                for swapped in (np.int64(placement["lock_move"]), np.int64(move)):
                    seat = table["history"][swapped]["seat"]
                    hands[seat, secrets[seat]["got"][swapped]] += 1
                    owned[seat, secrets[seat]["got"][swapped]] += 1
                    owned[seat, secrets[seat]["gave"][swapped]] -= 1


def habits_from(counts: Records) -> Records:
    """Chances, of a move given what there was to choose from, and of a claim given the deal."""
    habits = np.zeros(1, HABITS)
    for name, outcomes, odd in (
        ("moves", CHOICES * ROLE_KINDS, _ODD_MOVES),
        ("claims", HABITS["claims"].shape[-1], _ODD_CLAIMS),
    ):
        by_size = counts[name].reshape(2, TABLE_SIZES, -1, outcomes)
        at_any_size = _shares(by_size.sum(axis=1, keepdims=True) + 0.1)
        chances = (1 - odd) * _shares(by_size + _BORROWED_CASES * at_any_size) + odd / outcomes
        habits[name] = chances.reshape(habits[name].shape)
    return habits


def _shares(counts: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(counts / counts.sum(axis=-1, keepdims=True))
