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
from doubleface.lab.training.model import EXPLOITING
from doubleface.lab.training.prices import DEAREST_GAME, Prices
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
    learner: Learner,
    played: Round,
    pace: Pace,
    random: np.random.Generator,
    prices: Prices | None = None,
) -> None:
    """The learner plays to win, less any `prices`."""
    model, samples = learner.model, played.samples
    device = next(model.parameters()).device
    is_exploit = (samples["member"] == EXPLOITER) & (samples["kind"] == CLAIMING)
    scorers = np.where(is_exploit, EXPLOITING, samples["kind"])

    def tensor(array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(device)

    states, features = tensor(played.states), tensor(played.features)
    with torch.no_grad():
        values = torch.cat([model.critic(rows) for rows in states.split(_MINIBATCH)]).sigmoid().cpu().numpy()
    wins = (played.games["table"]["winners"][samples["game"]] >> samples["seat"] & 1).astype(np.float32)
    # The critic gives a number from 0 to 1, so rewards are squeezed into that range.
    rewards = wins if prices is None else wins - prices.games[samples["game"]]
    returns = _returns(samples, values, (rewards + DEAREST_GAME) / np.float32(1 + DEAREST_GAME))
    advantages = (returns - values) * (1 + DEAREST_GAME) / _TYPICAL_ADVANTAGE

    learner.optimiser.param_groups[0]["lr"] = pace.learning_rate
    for batch in np.array_split(random.permutation(len(samples)), -(-len(samples) // _MINIBATCH)):
        batch = batch[np.argsort(scorers[batch], kind="stable")]
        batch_states = states.index_select(0, tensor(batch))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            model.critic(batch_states), tensor(returns[batch]), reduction="sum"
        )
        edges = np.searchsorted(scorers[batch], range(len(model.scorers) + 1))
        for number, (start, stop) in enumerate(pairwise(edges)):
            if start == stop:
                continue
            taken = samples[batch[start:stop]]
            owners = np.arange(len(taken)).repeat(taken["options"])
            firsts = taken["options"].cumsum() - taken["options"]
            rows = np.arange(len(owners)) + (taken["first_option"] - firsts)[owners]
            situations, allowed = (
                batch_states[start:stop, :SITUATION_FEATURES],
                tensor(played.options["allowed"][rows] > 0),
            )
            scores = model.scorers[number](situations, features.index_select(0, tensor(rows)), tensor(owners))
            logs = _log_softmax(scores, allowed, tensor(owners), len(taken))
            chosen = logs.flatten()[tensor(firsts * VARIANTS + taken["choice"])]
            ratio, advantage = chosen.exp() / tensor(taken["chance"]), tensor(advantages[batch[start:stop]])
            gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
            # These are known for every option, and not only for the one chosen, so they add no noise.
            costs = (pace.move_variety if number == MOVING else pace.claim_variety) * logs
            if prices is not None:
                costs = costs + tensor(prices.options[rows]) / _TYPICAL_ADVANTAGE
            loss = loss - gain.sum() + (logs.exp() * costs * allowed).sum()
            if number == EXPLOITING:
                loss = loss - _EXPLOITERS_CURIOSITY * (logs * allowed).sum()
        learner.optimiser.zero_grad()
        (loss / _MINIBATCH).backward()
        learner.optimiser.step()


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
