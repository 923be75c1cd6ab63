"""One pass of proximal policy optimisation over a round of games."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from doubleface.bots.expert.features import SITUATION_FEATURES
from doubleface.bots.expert.thought import CLAIMING, MOVING, VARIANTS
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.training.learner import Learner
from doubleface.lab.training.model import EXPLOITING, Model
from doubleface.lab.training.prices import DEAREST_GAME, Prices, no_prices
from doubleface.lab.training.rollout import Round
from doubleface.lab.training.tables import EXPLOITER

_MINIBATCH = 1024
_CLIP = 0.2
# How far an advantage looks past the critic's next estimate (GAE's lambda).
_REACH = 0.7
# Advantages are changes in the chance of winning, of about this size.
_TYPICAL_ADVANTAGE = 0.3
# A bonus for the log of each claim's chance. Unlike entropy, it never lets the exploiter give a claim up, so
# the learner keeps hearing every lie, and one that works again is soon found.
_EXPLOITERS_CURIOSITY = 0.002
_FORBIDDEN = -1e4


class Pace(NamedTuple):
    learning_rate: float
    # The entropy bonuses, which keep choices varied.
    move_variety: float
    claim_variety: float


def improve(
    learner: Learner, played: Round, pace: Pace, random: np.random.Generator, prices: Prices | None = None
) -> None:
    """The learner plays to win, less any `prices`."""
    lesson = _Lesson(learner.model, played, pace, prices or no_prices(played))
    count = len(played.samples)
    learner.optimiser.param_groups[0]["lr"] = pace.learning_rate
    for batch in np.array_split(random.permutation(count), -(-count // _MINIBATCH)):
        learner.optimiser.zero_grad()
        (lesson.loss(batch) / _MINIBATCH).backward()
        learner.optimiser.step()


class _Lesson:
    """A round, with what the critic made of each decision before any learning from it."""

    def __init__(self, model: Model, played: Round, pace: Pace, prices: Prices) -> None:
        self._model, self._played, self._pace, self._prices = model, played, pace, prices
        self._device, samples = next(model.parameters()).device, played.samples
        self._states, self._features = self._tensor(played.states), self._tensor(played.features)
        is_exploit = (samples["member"] == EXPLOITER) & (samples["kind"] == CLAIMING)
        self._scorers = np.where(is_exploit, EXPLOITING, samples["kind"])
        with torch.no_grad():
            verdicts = torch.cat([model.critic(rows) for rows in self._states.split(_MINIBATCH)])
        values = verdicts.sigmoid().cpu().numpy()
        wins = (played.games["table"]["winners"][samples["game"]] >> samples["seat"] & 1).astype(np.float32)
        # The critic gives a number from 0 to 1, so rewards are squeezed into that range.
        rewards = (wins - prices.games[samples["game"]] + DEAREST_GAME) / np.float32(1 + DEAREST_GAME)
        self._returns = _returns(samples, values, rewards)
        self._advantages = (self._returns - values) * (1 + DEAREST_GAME) / _TYPICAL_ADVANTAGE

    def loss(self, batch: NDArray[np.int64]) -> torch.Tensor:
        """The critic's and the scorers', summed over the samples with these numbers."""
        batch = batch[np.argsort(self._scorers[batch], kind="stable")]
        states = self._states.index_select(0, self._tensor(batch))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            self._model.critic(states), self._tensor(self._returns[batch]), reduction="sum"
        )
        edges = np.searchsorted(self._scorers[batch], range(len(self._model.scorers) + 1))
        for scorer, (start, stop) in enumerate(pairwise(edges)):
            if start < stop:
                loss = loss + self._scorers_loss(scorer, batch[start:stop], states[start:stop])
        return loss

    def _scorers_loss(self, scorer: int, batch: NDArray[np.int64], states: torch.Tensor) -> torch.Tensor:
        tensor, taken = self._tensor, self._played.samples[batch]
        owners = np.arange(len(taken)).repeat(taken["options"])
        firsts = taken["options"].cumsum() - taken["options"]
        rows = np.arange(len(owners)) + (taken["first_option"] - firsts)[owners]
        allowed = tensor(self._played.options["allowed"][rows] > 0)
        features = self._features.index_select(0, tensor(rows))
        scores = self._model.scorers[scorer](states[:, :SITUATION_FEATURES], features, tensor(owners))
        logs = _log_softmax(scores, allowed, tensor(owners), len(taken))
        chosen = logs.flatten()[tensor(firsts * VARIANTS + taken["choice"])]
        ratio, advantage = chosen.exp() / tensor(taken["chance"]), tensor(self._advantages[batch])
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        # These are known for every option, and not only for the one chosen, so they add no noise.
        variety = self._pace.move_variety if scorer == MOVING else self._pace.claim_variety
        costs = variety * logs + tensor(self._prices.options[rows]) / _TYPICAL_ADVANTAGE
        loss = (logs.exp() * costs * allowed).sum() - gain.sum()
        return loss - _EXPLOITERS_CURIOSITY * (logs * allowed).sum() if scorer == EXPLOITING else loss

    def _tensor(self, array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(self._device)


def _log_softmax(
    scores: torch.Tensor, allowed: torch.Tensor, owners: torch.Tensor, count: int
) -> torch.Tensor:
    """Over each sample's own rows. The floor keeps `exp` clear of denormal numbers, which are slow."""
    scores = scores.where(allowed, _FORBIDDEN)
    best = scores.new_full((count,), _FORBIDDEN).scatter_reduce(0, owners, scores.detach().amax(1), "amax")
    scores = (scores - best[owners, None]).clamp(min=-30)
    return scores - scores.new_zeros(count).index_add(0, owners, scores.exp().sum(1)).log()[owners, None]


@compiled
def _returns(
    samples: Records, values: NDArray[np.float32], rewards: NDArray[np.float32]
) -> NDArray[np.float32]:
    returns = rewards.copy()
    for index in range(len(samples) - 1, -1, -1):
        following = samples[index]["next"]
        if following != NONE:
            returns[index] = _REACH * returns[following] + (1 - _REACH) * values[following]
    return returns
