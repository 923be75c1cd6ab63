"""Train a tiny policy with REINFORCE until it clearly beats `random`: `python examples/train_policy.py`."""

import numpy as np

from doubleface.bots.rollout.decisions import FIRST_CLAIM
from doubleface.lab.batch import Batch
from doubleface.lab.observation import OBSERVATION
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

SLOTS = 1024
LEARNING_RATE = 4.0
MARGIN = 0.08
# One weight for each: owning the Spy card, owning the Undercover card, the target's lock, the card to place.
KINDS = (2, 2, 3, 3)

rng = np.random.default_rng(1)


def kinds_of_moves(batch: Batch) -> np.ndarray:
    """For each game and move, the index of its weight."""
    seen = batch.observations().view(OBSERVATION)[:, 0]
    _, spy, undercover = (seen["secrets"]["owned"] > 0).T[:, :, None, None]
    lock = np.sign(seen["spots"]["locked_by"]) + np.sign(seen["spots"]["my_role"])  # none, theirs, mine
    return np.ravel_multi_index((spy, undercover, lock[:, :, None], np.arange(3)), KINDS).reshape(SLOTS, -1)


def act(batch: Batch, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Decisions, and the gradients of their log probabilities. The policy never claims."""
    moving, kinds = np.flatnonzero(~batch.claiming), kinds_of_moves(batch)
    odds = np.exp(weights[kinds[moving]]) * batch.masks()[moving, :FIRST_CLAIM]
    chances = odds / odds.sum(axis=1, keepdims=True)
    decisions = np.full(SLOTS, FIRST_CLAIM)
    decisions[moving] = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
    gradients = np.zeros((SLOTS, weights.size))
    gradients[moving, kinds[moving, decisions[moving]]] = 1
    np.subtract.at(gradients, (moving[:, None], kinds[moving]), chances)
    return decisions, gradients


def main() -> None:
    baseline = simulate(Setup(4, bots="random"), 100_000, seed=1).seats[0]
    print(f"random wins {baseline:.1%}")
    batch = Batch(SLOTS, Setup(4, bots=[None, "random", "random", "random"]), seed=1)
    weights = np.zeros(np.prod(KINDS))
    traces = np.zeros((SLOTS, weights.size))  # the gradients of each unfinished game so far
    for _ in range(20):
        results = []
        for _ in range(50):
            decisions, gradients = act(batch, weights)
            traces += gradients
            rewards, done = batch.step(decisions)
            weights += LEARNING_RATE * (rewards[done, 0] - baseline) @ traces[done] / SLOTS
            traces[done] = 0
            results.extend(rewards[done, 0])
        print(f"the policy wins {np.mean(results):.1%} of {len(results)} games")
        if np.mean(results) > baseline + MARGIN:
            return
    raise SystemExit("it did not learn")


if __name__ == "__main__":
    main()
