"""Prices on claims, which keep them near enough to the truth for people to use, yet hard to read.

Left free, Security lies nearly always, claims mean nothing, and a villain's favourite lie gives it away. So
the learner's claims in self-play are counted, and pay a price while they stray too far. A price is in the
units of the reward: a chance of winning.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.thought import CLAIMING, VARIANTS
from doubleface.bots.inference.belief import STAGES, TABLE_SIZES
from doubleface.kernel.claims import CLAIMS
from doubleface.kernel.record_types import Records
from doubleface.lab.training.rollout import Round
from doubleface.values.cards import MIN_PLAYERS

# By whether the rules are a variant, the table's size, the stage, whether the seat is a villain, the true
# claim, and the claim made.
_SHAPE = (2, TABLE_SIZES, STAGES, 2, CLAIMS, CLAIMS)
_IS_LIE = 1 - np.eye(CLAIMS, dtype=np.float32)

# Every lie costs a little, so that none is told for nothing.
_LEAST_PRICE = 0.003
# The shares of lies, for Security and for a villain, above which each lie costs more.
# Security's falls with the chance of being dealt the Leak, so that it does not always hide that.
_FREE_LIES = np.array([(0.2, 0.6), (0.2, 0.6), (0.14, 0.6), (0.11, 0.6)])[:, None, :]
# The lie detector: a claim costs a villain more once villains make above this share of it.
_FREE_SUSPICION = 0.72
# The price for each unit of excess. One that grew for as long as the excess lasted would swing for ever.
_STEEPNESS = 0.7
_MEMORY = 0.9
_PROHIBITIVE_PRICE = 0.5


class Anchor:
    def __init__(self) -> None:
        self.counts = np.zeros(_SHAPE, np.float32)

    def count(self, played: Round) -> None:
        samples = played.samples
        claims = samples[(samples["kind"] == CLAIMING) & played.seatings["is_self_play"][samples["game"]]]
        option, variant = np.divmod(claims["choice"], VARIANTS)
        made = played.options["claim"][claims["first_option"] + option, variant]
        self.counts *= _MEMORY
        np.add.at(self.counts, (*_cases(played, claims), made), 1)

    def prices(self, played: Round) -> NDArray[np.float32]:
        return _for_options(self._prices(), played)

    def _prices(self) -> NDArray[np.float32]:
        lie_shares = (self.counts * _IS_LIE).sum((-2, -1)) / (self.counts.sum((-2, -1)) + 1)
        lie_prices = _LEAST_PRICE + _STEEPNESS * np.maximum(lie_shares - _FREE_LIES, 0)
        prices = lie_prices[..., None, None] * _IS_LIE
        by_side = self.counts.sum(-2)
        suspicion = by_side[..., 1, :] / (by_side.sum(-2) + 1)
        prices[..., 1, :, :] += (
            _STEEPNESS * np.maximum(suspicion - _FREE_SUSPICION, 0)[..., None, :] * _IS_LIE
        )
        return np.asarray(prices, np.float32)


def prices_of_plain_play(played: Round) -> NDArray[np.float32]:
    """Only Security pays, and so much that it never lies."""
    prices = np.zeros(_SHAPE, np.float32)
    prices[..., 0, :, :] = _PROHIBITIVE_PRICE * _IS_LIE
    return _for_options(prices, played)


def _for_options(prices: NDArray[np.float32], played: Round) -> NDArray[np.float32]:
    """The price of each variant of each of the round's options. Moves are free."""
    samples = played.samples
    by_claim = prices[_cases(played, samples)] * (samples["kind"] == CLAIMING)[:, None]
    return np.asarray(
        by_claim[np.arange(len(samples)).repeat(samples["options"])[:, None], played.options["claim"]]
    )


def _cases(played: Round, samples: Records) -> tuple[NDArray[Any], ...]:
    """Each sample's place in `_SHAPE`, but for the claim made."""
    return (
        played.seatings["is_variant"][samples["game"]].astype(int),
        played.games["table"]["rules"]["players"][samples["game"]] - MIN_PLAYERS,
        np.minimum(samples["phase"], STAGES - 1),
        samples["is_villain"].astype(int),
        samples["truth"],
    )
