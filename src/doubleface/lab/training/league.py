"""The players of a training run, and how they learn from one round together.

The *learner* becomes the expert. It first learns *plain play*, in which Security always tells the truth, as
most people begin. Its selves from that time are kept as *elders*. It then learns to claim all over again,
with prices on its lies. Some seats go to the *exploiter*, which moves as the learner does, but learns claims
of its own at no price. So whatever lie the learner falls for is soon told to it often. Past copies of both
are *retired*, and go on sitting at some tables.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import torch

from doubleface.bots.expert.thought import CLAIMING
from doubleface.bots.expert.weights import WEIGHTS
from doubleface.kernel.record_types import Records
from doubleface.lab.training.learner import Learner
from doubleface.lab.training.model import EXPLOITING, Scorer
from doubleface.lab.training.ppo import Pace, improve
from doubleface.lab.training.prices import Anchor, prices_of_plain_play
from doubleface.lab.training.rollout import Round, play_round
from doubleface.lab.training.tables import EXPLOITER, FIRST_PAST, Company, Setting, draw_table

_TABLES_A_ROUND = 64
_MOST_ELDERS, _MOST_RETIRED = 3, 16
# An elder's scores are multiplied by this: people are set in their ways.
_ELDERS_SHARPNESS = 3


class League:
    def __init__(self, device: torch.device, start: Records | None = None) -> None:
        self.learner, self._anchor = Learner(device), Anchor()
        if start is not None:
            self.learner.start_from(start)
        self._elders, self._retired = np.zeros(0, WEIGHTS), np.zeros(0, WEIGHTS)

    def coming_round(
        self, setting: Setting, is_plain: bool, games: int, random: np.random.Generator
    ) -> Callable[[], Round]:
        """A round between the members as they are now, which another thread may play while they learn."""
        members = _joined(self._present_members(), self._elders, self._retired)
        first_retired = FIRST_PAST + len(self._elders)
        company = Company(is_plain, range(FIRST_PAST, first_retired), range(first_retired, len(members)))
        tables = [draw_table(setting, company, random) for _ in range(_TABLES_A_ROUND)]
        return partial(play_round, members, tables, games, random.spawn(1)[0])

    def learn(self, played: Round, is_plain: bool, pace: Pace, random: np.random.Generator) -> None:
        self._anchor.count(played)
        prices = prices_of_plain_play(played) if is_plain else self._anchor.prices(played)
        improve(self.learner, played, pace, random, prices)
        self.learner.watch(played.games)

    def keep_elder(self) -> None:
        self._elders = _joined(self.learner.weights(_ELDERS_SHARPNESS), self._elders)[:_MOST_ELDERS]

    def end_plain_play(self) -> None:
        """Security would never come to try a lie that it has learned so well not to tell."""
        self.learner.model.scorers[CLAIMING].load_state_dict(Scorer().state_dict())

    def retire(self) -> None:
        self._retired = _joined(self._present_members(), self._retired)[:_MOST_RETIRED]

    def state(self) -> dict[str, Any]:
        return {
            "learner": self.learner.state(),
            "elders": torch.from_numpy(self._elders.view(np.float32)),
            "retired": torch.from_numpy(self._retired.view(np.float32)),
            "claims": torch.from_numpy(self._anchor.counts),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self.learner.restore(state["learner"])
        self._elders = np.frombuffer(state["elders"].numpy().tobytes(), WEIGHTS).copy()
        self._retired = np.frombuffer(state["retired"].numpy().tobytes(), WEIGHTS).copy()
        self._anchor.counts[...] = state["claims"].numpy()

    def _present_members(self) -> Records:
        members = _joined(*[self.learner.weights()] * FIRST_PAST)
        self.learner.model.scorers[EXPLOITING].write_to(members[EXPLOITER]["networks"][CLAIMING])
        return members


def _joined(*weights: Records) -> Records:
    # As floats, since NumPy would copy records field by field.
    return np.concatenate([each.view(np.float32) for each in weights]).view(WEIGHTS)
