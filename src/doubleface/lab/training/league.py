"""The players of a training run, and how they learn from one round together.

The *learner* becomes the expert. It first learns *plain play*, in which Security always tells the truth, as most
people begin. Its selves from that time are kept as *elders*. It then learns to claim all over again, with
prices on its lies, beside an *exploiter*. That starts as the learner's copy, reads it by its habits in
self-play, and lies at no price. Past copies of both are *retired*, and go on sitting at some tables.
"""

import copy
from typing import Any

import numpy as np
import torch

from doubleface.bots.expert.thought import CLAIMING
from doubleface.bots.expert.weights import WEIGHTS
from doubleface.kernel.record_types import Records
from doubleface.lab.training.anchor import Anchor, prices_of_plain_play
from doubleface.lab.training.learner import Learner
from doubleface.lab.training.model import Scorer
from doubleface.lab.training.ppo import Pace, improve
from doubleface.lab.training.rollout import Round, play_round
from doubleface.lab.training.tables import EXPLOITER, FIRST_PAST, LEARNER, Company, Setting, draw_table

_TABLES_A_ROUND = 64
_EXPLOITERS_PACE = Pace(1e-3, 0.02, 0.02)
_MOST_ELDERS, _MOST_RETIRED = 3, 16
# An elder's scores are multiplied by this: people are set in their ways.
_ELDERS_SHARPNESS = 3


class League:
    def __init__(self, device: torch.device, start: Records | None = None) -> None:
        self.learner, self._anchor = Learner(device), Anchor()
        if start is not None:
            self.learner.start_from(start)
        self._exploiter = copy.deepcopy(self.learner)
        self._elders, self._retired = np.zeros(0, WEIGHTS), np.zeros(0, WEIGHTS)

    def play_plainly(self, setting: Setting, games: int, pace: Pace, random: np.random.Generator) -> Round:
        played = self._play(setting, Company(is_plain=True), games, random)
        improve(self.learner, played, LEARNER, pace, random, prices_of_plain_play(played))
        self.learner.watch(played.games)
        return played

    def keep_elder(self) -> None:
        self._elders = _joined(self.learner.weights(_ELDERS_SHARPNESS), self._elders)[:_MOST_ELDERS]

    def end_plain_play(self) -> None:
        """Security would never come to try a lie that it has learned so well not to tell."""
        self.learner.model.scorers[CLAIMING].load_state_dict(Scorer().state_dict())
        self._renew_exploiter()

    def play(self, setting: Setting, games: int, pace: Pace, random: np.random.Generator) -> Round:
        first_retired = FIRST_PAST + len(self._elders)
        company = Company(
            elders=range(FIRST_PAST, first_retired),
            retired=range(first_retired, first_retired + len(self._retired)),
        )
        played = self._play(setting, company, games, random)
        self._anchor.count(played)
        improve(self.learner, played, LEARNER, pace, random, self._anchor.prices(played))
        improve(self._exploiter, played, EXPLOITER, _EXPLOITERS_PACE, random)
        self.learner.watch(played.games)
        self._exploiter.watch(played.games[played.seatings["is_self_play"]])
        return played

    def retire(self) -> None:
        retired = _joined(self.learner.weights(), self._exploiter.weights(), self._retired)
        self._retired = retired[:_MOST_RETIRED]
        self._renew_exploiter()

    def state(self) -> dict[str, Any]:
        return {
            "learner": self.learner.state(),
            "exploiter": self._exploiter.state(),
            "elders": torch.from_numpy(self._elders.view(np.float32)),
            "retired": torch.from_numpy(self._retired.view(np.float32)),
            "claims": torch.from_numpy(self._anchor.counts),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.learner.restore(state["learner"])
        self._exploiter.restore(state["exploiter"])
        self._elders = np.frombuffer(state["elders"].numpy().tobytes(), WEIGHTS).copy()
        self._retired = np.frombuffer(state["retired"].numpy().tobytes(), WEIGHTS).copy()
        self._anchor.counts[...] = state["claims"].numpy()

    def _play(self, setting: Setting, company: Company, games: int, random: np.random.Generator) -> Round:
        members = _joined(self.learner.weights(), self._exploiter.weights(), self._elders, self._retired)
        tables = [draw_table(setting, company, random) for _ in range(_TABLES_A_ROUND)]
        return play_round(members, tables, games, random)

    def _renew_exploiter(self) -> None:
        self._exploiter.model.load_state_dict(self.learner.model.state_dict())


def _joined(*weights: Records) -> Records:
    # As floats, since NumPy would copy records field by field.
    return np.concatenate([each.view(np.float32) for each in weights]).view(WEIGHTS)
