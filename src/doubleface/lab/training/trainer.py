"""A training run: rounds of play and learning, which can stop and resume at any checkpoint."""

import copy
import io
import os
import pickle
from collections import deque
from pathlib import Path

import msgspec
import numpy as np
import torch

from doubleface.bots.expert.weights import WEIGHTS, encode_weights, shipped_weights
from doubleface.kernel.layout import NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.training.anchor import Anchor
from doubleface.lab.training.learner import Learner
from doubleface.lab.training.ppo import Pace, improve
from doubleface.lab.training.rollout import Round, play_round
from doubleface.lab.training.tables import EXPLOITER, LEARNER, draw_table
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import writing
from doubleface.values.ruleset import Ruleset

_GAMES_A_ROUND, _TABLES_A_ROUND = 1024, 64
# The learner's pace goes from the first to the last over the run.
_FIRST_PACE, _LAST_PACE = Pace(1.3e-3, 0.05), Pace(1e-5, 0.015)
_EXPLOITERS_PACE = Pace(1e-3, 0.02)
# Adapting starts this far along, so as to keep what the shipped weights know.
_ADAPTING_FROM = 0.7
# After each generation, copies of the learner and the exploiter retire, and a new exploiter begins.
_GAMES_A_GENERATION = 256 * _GAMES_A_ROUND
_MOST_RETIRED = 24
_GAMES_REPORTED = 20_000


class Trainer:
    """Trains from nothing on many rulesets, or with `rules` adapts the shipped weights to that one.

    The *learner* becomes the expert. The *exploiter* starts as its copy, sits alone among its seats, reads
    them by their habits in self-play, and lies at no price.

    It writes the weights to `output`, and resumes from the checkpoint beside it if there is one.
    """

    def __init__(self, output: Path, games: int, rules: Ruleset | None, seed: int, device: str) -> None:
        self.output, self.checkpoint = output, output.with_name(output.name + ".checkpoint")
        self.games, self.played = games, 0
        self._rules, self._seed = rules, seed % 2**63
        self._recent_alone: deque[bool] = deque(maxlen=_GAMES_REPORTED)
        # The matrices are too small for a second thread to pay, and one thread makes a run repeatable.
        torch.set_num_threads(1)
        torch.manual_seed(self._seed)
        self._learner, self._anchor = Learner(_checked_device(device)), Anchor()
        if rules is not None:
            self._learner.start_from(shipped_weights())
        self._exploiter, self._retired = copy.deepcopy(self._learner), np.zeros(0, WEIGHTS)
        if self.checkpoint.exists():
            self._resume()
        elif output.exists():
            raise DoubleFaceError("train_output_exists", path=str(output))

    @property
    def is_done(self) -> bool:
        return self.played >= self.games

    @property
    def wins_alone(self) -> float:
        """The learner's share of wins in its latest games as the one seat among naive bots."""
        return sum(self._recent_alone) / max(len(self._recent_alone), 1)

    def play_and_learn(self) -> Round:
        random = np.random.default_rng([self._seed, self.played])
        league = np.concatenate([self.weights(), self._exploiter.weights(), self._retired], dtype=WEIGHTS)
        tables = [draw_table(random, len(league), self._rules) for _ in range(_TABLES_A_ROUND)]
        played = play_round(league, tables, min(_GAMES_A_ROUND, self.games - self.played), random)
        self._anchor.count(played)
        improve(self._learner, played, LEARNER, self._pace(), random, self._anchor.prices(played))
        improve(self._exploiter, played, EXPLOITER, _EXPLOITERS_PACE, random)
        self._learner.watch(played.games)
        self._exploiter.watch(played.games[played.seatings["is_self_play"]])
        self._note_wins_alone(played)
        generation = self.played // _GAMES_A_GENERATION
        self.played += len(played.games)
        if self.played // _GAMES_A_GENERATION > generation:
            self._retired = np.concatenate([league[[LEARNER, EXPLOITER]], self._retired], dtype=WEIGHTS)[
                :_MOST_RETIRED
            ]
            self._exploiter.model.load_state_dict(self._learner.model.state_dict())
        return played

    def weights(self) -> Records:
        return self._learner.weights()

    def save(self) -> None:
        state = {
            "run": self._run(),
            "played": self.played,
            "learner": self._learner.state(),
            "exploiter": self._exploiter.state(),
            "retired": torch.from_numpy(self._retired.view(np.float32)),
            "claims": torch.from_numpy(self._anchor.counts),
        }
        torch.save(state, file := io.BytesIO())
        _replace(self.checkpoint, file.getvalue())
        _replace(self.output, encode_weights(self.weights()))

    def _pace(self) -> Pace:
        start = 0 if self._rules is None else _ADAPTING_FROM
        progress = start + (1 - start) * self.played / self.games
        return Pace(
            *(first + (last - first) * progress for first, last in zip(_FIRST_PACE, _LAST_PACE, strict=True))
        )

    def _note_wins_alone(self, played: Round) -> None:
        is_member = played.seatings["members"] != NONE
        won = played.games["table"]["winners"] >> is_member.argmax(axis=1) & 1 == 1
        self._recent_alone += won[is_member.sum(axis=1) == 1].tolist()

    def _run(self) -> str:
        return msgspec.json.encode([self._seed, self._rules]).decode()

    def _resume(self) -> None:
        try:
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            self._learner.restore(state["learner"])
            self._exploiter.restore(state["exploiter"])
            self._retired = np.frombuffer(state["retired"].numpy().tobytes(), WEIGHTS)
            self._anchor.counts[...] = state["claims"].numpy()
            self.played, run = state["played"], state["run"]
        except (OSError, EOFError, RuntimeError, LookupError, TypeError, ValueError, pickle.UnpicklingError):
            raise DoubleFaceError("train_checkpoint_invalid", path=str(self.checkpoint)) from None
        if run != self._run():
            raise DoubleFaceError("train_checkpoint_differs", path=str(self.checkpoint))


def _checked_device(name: str) -> torch.device:
    try:
        return torch.zeros(1, device=name).cpu().to(name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise DoubleFaceError("train_device", device=name, reason=str(error).partition("\n")[0]) from None


def _replace(path: Path, data: bytes) -> None:
    """A run that is killed leaves the old file or the new one, never half of one."""
    unfinished = path.with_name(path.name + ".partial")
    with writing(path):
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
