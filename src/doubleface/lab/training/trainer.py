"""A training run: rounds of play and learning, which can stop and resume at any checkpoint."""

import io
import os
import pickle
from collections import deque
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
import torch

from doubleface.bots.expert.weights import WEIGHTS, encode_weights, shipped_weights
from doubleface.bots.inference.belief import HABITS
from doubleface.kernel.record_types import Records
from doubleface.lab.training.habits import count_habits, habits_from
from doubleface.lab.training.model import Model
from doubleface.lab.training.ppo import improve
from doubleface.lab.training.rollout import play_round
from doubleface.lab.training.tables import DrawTable, draw_hard_table, draw_table
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import writing
from doubleface.values.ruleset import Ruleset

_GAMES_A_ROUND = 1024
# Each falls from its first value to its second over the run.
_LEARNING_RATE = (1.3e-3, 1e-5)
_ENTROPY_BONUS = (0.045, 0.01)
# A new run goes through those schedules in this share of its games. It then repeats their last part, at
# harder tables.
_FIRST_STAGE = 0.8
# Adapting starts this far along those schedules, so as to keep what the shipped weights know.
_ADAPTING_FROM = 0.7
_GAMES_REPORTED = 20_000
# The counts of habits shrink by this each round, so that they follow the learner as it changes.
_HABIT_MEMORY = 0.995
# How many observations each shipped habit counts as, when adapting.
_SHIPPED_HABIT_COUNT = 200


class Trainer:
    """Trains from nothing on many rulesets, or with `rules` adapts the shipped weights to that one.

    It writes the weights to `output`, and resumes from the checkpoint beside it if there is one.
    """

    def __init__(self, output: Path, games: int, rules: Ruleset | None, seed: int, device: str) -> None:
        self.output, self.checkpoint = output, output.with_name(output.name + ".checkpoint")
        self.games, self.played = games, 0
        self._rules, self._seed = rules, seed % 2**63
        self._counts = np.zeros(1, HABITS)
        self._recent_alone: deque[bool] = deque(maxlen=_GAMES_REPORTED)
        # The matrices are too small for a second thread to pay, and one thread makes a run repeatable.
        torch.set_num_threads(1)
        torch.manual_seed(self._seed)
        self._model = Model().to(_checked_device(device))
        self._optimiser = torch.optim.Adam(self._model.parameters(), betas=(0.9, 0.99), fused=True)
        if self.checkpoint.exists():
            self._resume()
        elif output.exists():
            raise DoubleFaceError("train_output_exists", path=str(output))
        elif rules is not None:
            self._start_from(shipped_weights())

    @property
    def is_done(self) -> bool:
        return self.played >= self.games

    @property
    def wins_alone(self) -> float:
        """The learner's share of wins in its latest games as the one seat among `trusting` bots."""
        return sum(self._recent_alone) / max(len(self._recent_alone), 1)

    def play_and_learn(self) -> None:
        random = np.random.default_rng([self._seed, self.played])
        tables, progress, stage_end = self._stage()
        games = min(_GAMES_A_ROUND, stage_end - self.played)
        played = play_round(self.weights(), games, tables, random)
        self._optimiser.param_groups[0]["lr"] = float(np.interp(progress, (0, 1), _LEARNING_RATE))
        improve(
            self._model, self._optimiser, played, float(np.interp(progress, (0, 1), _ENTROPY_BONUS)), random
        )
        self._counts.view(np.float32)[...] *= _HABIT_MEMORY
        count_habits(played.games, self._counts)
        self.played += games
        won = played.games["table"]["winners"] & played.learners != 0
        self._recent_alone += won[np.bitwise_count(played.learners) == 1].tolist()

    def weights(self) -> Records:
        weights = np.zeros(1, WEIGHTS)
        weights["habits"] = habits_from(self._counts)
        for scorer, network in zip(self._model.scorers, weights[0]["networks"], strict=True):
            scorer.write_to(network)
        return weights

    def save(self) -> None:
        state = {
            "run": self._run(),
            "played": self.played,
            "model": self._model.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "counts": torch.from_numpy(self._counts.view(np.float32)),
        }
        torch.save(state, file := io.BytesIO())
        _replace(self.checkpoint, file.getvalue())
        _replace(self.output, encode_weights(self.weights()))

    def _stage(self) -> tuple[DrawTable, float, int]:
        """The tables to play now, how far along the schedules to be, and the game that ends this stage."""
        done = self.played / self.games
        if self._rules is not None:
            progress = _ADAPTING_FROM + (1 - _ADAPTING_FROM) * done
            return partial(draw_table, rules=self._rules), progress, self.games
        first_stage = round(_FIRST_STAGE * self.games)
        if self.played < first_stage:
            return draw_table, self.played / first_stage, first_stage
        return draw_hard_table, done, self.games

    def _run(self) -> str:
        return msgspec.json.encode([self._seed, self._rules]).decode()

    def _resume(self) -> None:
        try:
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            self._model.load_state_dict(state["model"])
            self._optimiser.load_state_dict(state["optimiser"])
            self._counts.view(np.float32)[...] = state["counts"].numpy()
            self.played, run = state["played"], state["run"]
        except (OSError, EOFError, RuntimeError, LookupError, TypeError, ValueError, pickle.UnpicklingError):
            raise DoubleFaceError("train_checkpoint_invalid", path=str(self.checkpoint)) from None
        if run != self._run():
            raise DoubleFaceError("train_checkpoint_differs", path=str(self.checkpoint))

    def _start_from(self, weights: Records) -> None:
        self._counts.view(np.float32)[...] = weights["habits"].copy().view(np.float32) * _SHIPPED_HABIT_COUNT
        for scorer, network in zip(self._model.scorers, weights[0]["networks"], strict=True):
            scorer.read_from(network)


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
