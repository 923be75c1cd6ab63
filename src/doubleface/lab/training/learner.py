"""A member of the league that learns: its networks, and its count of how seats behave."""

from typing import Any

import numpy as np
import torch

from doubleface.bots.expert.thought import CLAIMING, MOVING
from doubleface.bots.expert.weights import WEIGHTS
from doubleface.bots.inference.belief import HABITS
from doubleface.kernel.record_types import Records
from doubleface.lab.training.habits import count_habits, habits_from
from doubleface.lab.training.model import Model

# The counts of habits shrink by this each round, so that they follow the players as they change.
_HABIT_MEMORY = 0.995
# How many observations each habit of stored weights counts as.
_STORED_HABIT_COUNT = 200


class Learner:
    def __init__(self, device: torch.device) -> None:
        self.model = Model().to(device)
        self.optimiser = torch.optim.Adam(self.model.parameters(), betas=(0.9, 0.99), fused=True)
        self._counts = np.zeros(1, HABITS)

    def start_from(self, weights: Records) -> None:
        self._counts.view(np.float32)[...] = weights["habits"].copy().view(np.float32) * _STORED_HABIT_COUNT
        for scorer, kind in zip(self.model.scorers, (MOVING, CLAIMING, CLAIMING), strict=True):
            scorer.read_from(weights[0]["networks"][kind])

    def watch(self, games: Records) -> None:
        """Count the moves and claims of finished games."""
        self._counts.view(np.float32)[...] *= _HABIT_MEMORY
        count_habits(games, self._counts)

    def weights(self, sharpness: float = 1) -> Records:
        """`sharpness` multiplies the scores, so that it makes its best choice more often."""
        weights = np.zeros(1, WEIGHTS)
        weights["habits"] = habits_from(self._counts)
        for kind in (MOVING, CLAIMING):
            self.model.scorers[kind].write_to(weights[0]["networks"][kind])
        for name in ("score", "direct"):
            weights["networks"][name] *= sharpness
        return weights

    def state(self) -> dict[str, Any]:
        return {
            "model": self.model.state_dict(),
            "optimiser": self.optimiser.state_dict(),
            "counts": torch.from_numpy(self._counts.view(np.float32)),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.model.load_state_dict(state["model"])
        self.optimiser.load_state_dict(state["optimiser"])
        self._counts.view(np.float32)[...] = state["counts"].numpy()
