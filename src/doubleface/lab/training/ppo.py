"""One pass of proximal policy optimisation over a round of games."""

from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from doubleface.bots.expert.features import SITUATION_FEATURES
from doubleface.bots.expert.thought import VARIANTS
from doubleface.kernel.jit import compiled
from doubleface.kernel.layout import NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.training.learner import Learner
from doubleface.lab.training.rollout import Round

_MINIBATCH = 1024
_CLIP = 0.2
# How far an advantage looks past the critic's next estimate (GAE's lambda).
_REACH = 0.7
# Advantages are changes in the chance of winning, of about this size.
_TYPICAL_ADVANTAGE = 0.3
_FORBIDDEN = -1e4


class Pace(NamedTuple):
    learning_rate: float
    # The entropy bonuses, which keep choices varied.
    move_variety: float
    claim_variety: float


def improve(
    learner: Learner,
    played: Round,
    member: int,
    pace: Pace,
    random: np.random.Generator,
    prices: NDArray[np.float32] | None = None,
) -> None:
    """Learn from that `member`'s decisions. `prices` has what each variant of each option costs it."""
    model, samples = learner.model, played.samples
    device, mine = next(model.parameters()).device, np.flatnonzero(samples["member"] == member)
    if not len(mine):
        return

    def tensor(array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(device)

    states, features = tensor(played.states), tensor(played.features)
    batches = np.array_split(random.permutation(mine), -(-len(mine) // _MINIBATCH))
    values = np.zeros(len(samples), np.float32)
    with torch.no_grad():
        for batch in batches:
            values[batch] = model.critic(states.index_select(0, tensor(batch))).sigmoid().cpu().numpy()
    wins = (played.games["table"]["winners"][samples["game"]] >> samples["seat"] & 1).astype(np.float32)
    returns = _returns(samples, values, wins)
    advantages = (returns - values) / _TYPICAL_ADVANTAGE

    learner.optimiser.param_groups[0]["lr"] = pace.learning_rate
    for batch in batches:
        batch = batch[np.argsort(samples["kind"][batch], kind="stable")]
        batch_states = states.index_select(0, tensor(batch))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            model.critic(batch_states), tensor(returns[batch]), reduction="sum"
        )
        edges = np.searchsorted(samples["kind"][batch], range(len(model.scorers) + 1))
        varieties = (pace.move_variety, pace.claim_variety)
        for scorer, variety, start, stop in zip(model.scorers, varieties, edges, edges[1:], strict=False):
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
            scores = scorer(situations, features.index_select(0, tensor(rows)), tensor(owners))
            logs = _log_softmax(scores, allowed, tensor(owners), len(taken))
            chosen = logs.flatten()[tensor(firsts * VARIANTS + taken["choice"])]
            ratio, advantage = chosen.exp() / tensor(taken["chance"]), tensor(advantages[batch[start:stop]])
            gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
            # These are known for every option, and not only for the one chosen, so they add no noise.
            costs = variety * logs
            if prices is not None:
                costs = costs + tensor(prices[rows]) / _TYPICAL_ADVANTAGE
            loss = loss - gain.sum() + (logs.exp() * costs * allowed).sum()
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
def _returns(samples: Records, values: NDArray[np.float32], wins: NDArray[np.float32]) -> NDArray[np.float32]:
    returns = wins.copy()
    for index in range(len(samples) - 1, -1, -1):
        following = samples[index]["next"]
        if following != NONE:
            returns[index] = _REACH * returns[following] + (1 - _REACH) * values[following]
    return returns
