"""What the learner pays, in chances of winning, for play that would spoil the game for people.

Left free, Security lies nearly always, claims mean nothing, and a villain's favourite lie gives it away. So
the claims that the learner makes among learners are counted, and cost more the further they stray. A game
that is over before everyone has had a few turns costs something too.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.expert.features import CLAIM_OPTION, place_of
from doubleface.bots.expert.thought import CLAIMING, VARIANTS
from doubleface.bots.inference.belief import STAGES, TABLE_SIZES
from doubleface.kernel.claims import CLAIMS, SILENCE
from doubleface.kernel.record_types import Records
from doubleface.lab.training.rollout import Round
from doubleface.lab.training.tables import LEARNER
from doubleface.values.cards import MIN_PLAYERS

# By whether the rules are a variant, the table's size, the stage, whether the seat is a villain, the true
# claim, and the claim made.
_SHAPE = (2, TABLE_SIZES, STAGES, 2, CLAIMS, CLAIMS)
_IS_LIE = 1 - np.eye(CLAIMS, dtype=np.float32)

# Every lie costs a little, so that none is told for nothing.
_LEAST_PRICE = 0.003
# The shares of lies, for Security and for a villain, above which each lie costs more, at 3 to 6 players.
_FREE_LIES = np.array([(0.21, 0.66), (0.23, 0.66), (0.22, 0.66), (0.15, 0.66)])[:, None, :]
# The lie detector: a claim costs a villain more once villains make above this share of it.
_FREE_SUSPICION = 0.74
# The price for each unit of excess. One that grew for as long as the excess lasted would swing for ever.
_STEEPNESS = 1.0
_MEMORY = 0.95
_PROHIBITIVE_PRICE = 0.5

# What each seat pays for a game among learners with the first number of moves. It falls to 0 at the second.
DEAREST_GAME = 0.25
_SHORT_TO_FULL = (5, 12)


class Prices(NamedTuple):
    options: NDArray[np.float32]  # for each variant of each of a round's options
    games: NDArray[np.float32]


class Anchor:
    """It keeps claims near enough to the truth for people to use, yet hard to read."""

    def __init__(self) -> None:
        self.counts = np.zeros(_SHAPE, np.float32)

    def count(self, played: Round) -> None:
        samples = played.samples
        is_counted = (samples["member"] == LEARNER) & played.seatings["has_only_learners"][samples["game"]]
        claims = samples[is_counted & (samples["kind"] == CLAIMING)]
        option, variant = np.divmod(claims["choice"], VARIANTS)
        made = played.options["claim"][claims["first_option"] + option, variant]
        self.counts *= _MEMORY
        np.add.at(self.counts, (*_cases(played, claims), made), 1)

    def prices(self, played: Round) -> Prices:
        shortness = np.interp(played.games["table"]["moves"], _SHORT_TO_FULL, (DEAREST_GAME, 0))
        return Prices(
            _for_options(self._prices(), played),
            (shortness * played.seatings["has_only_learners"]).astype(np.float32),
        )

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


def prices_of_plain_play(played: Round) -> Prices:
    """Security never lies, and villains lie as they please, but not wildly."""
    prices = np.zeros(_SHAPE, np.float32)
    prices[..., 0, :, :] = _PROHIBITIVE_PRICE * _IS_LIE
    is_claim = played.options["claim"] != SILENCE
    is_wild = is_claim * played.features[:, place_of(CLAIM_OPTION, "is_wild"), None]
    return no_prices(played)._replace(options=_for_options(prices, played) + _PROHIBITIVE_PRICE * is_wild)


def no_prices(played: Round) -> Prices:
    return Prices(
        np.zeros((len(played.options), VARIANTS), np.float32), np.zeros(len(played.games), np.float32)
    )


def _for_options(prices: NDArray[np.float32], played: Round) -> NDArray[np.float32]:
    """The price of each variant of each of the round's options. Only the learner's claims have one."""
    samples = played.samples
    is_priced = (samples["kind"] == CLAIMING) & (samples["member"] == LEARNER)
    by_claim = prices[_cases(played, samples)] * is_priced[:, None]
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
