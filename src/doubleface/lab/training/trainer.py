"""A training run: rounds of play and learning, which can stop and resume at any checkpoint."""

import io
import os
import pickle
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec
import numpy as np
import torch

from doubleface.bots.expert.weights import encode_weights, shipped_weights
from doubleface.kernel.layout import NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.training.league import League
from doubleface.lab.training.ppo import Pace
from doubleface.lab.training.rollout import Round
from doubleface.lab.training.tables import Setting
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import writing

_GAMES_A_ROUND = 1024
_GAMES_A_STEP = 16 * _GAMES_A_ROUND
# The learner's pace goes from the first to the last over the run.
_FIRST_PACE, _LAST_PACE = Pace(1.2e-3, 0.04, 0.05), Pace(1e-5, 0.005, 0.015)
# Adapting starts this far along, so as to keep what the shipped weights know.
_ADAPTING_FROM = 0.7
# Copies of the league's members are kept after each generation. A new run begins with some of plain play.
_GAMES_A_GENERATION = 16 * _GAMES_A_STEP
_PLAIN_GAMES = 4 * _GAMES_A_GENERATION
_GAMES_REPORTED = 20_000


class Trainer:
    """Trains from nothing, or adapts the shipped weights if the `setting` names rules or a table size.

    It writes the weights to `output`, and resumes from the checkpoint beside it if there is one.
    """

    def __init__(self, output: Path, games: int, setting: Setting, seed: int, device: str) -> None:
        self.output, self.checkpoint = output, output.with_name(output.name + ".checkpoint")
        self.games, self.played = games, 0
        self._setting, self._seed, self._is_adapting = setting, seed % 2**63, setting != Setting()
        self._recent_alone: deque[bool] = deque(maxlen=_GAMES_REPORTED)
        # The matrices are too small for a second thread to pay, and one thread makes a run repeatable.
        torch.set_num_threads(1)
        torch.manual_seed(self._seed)
        self._league = League(_checked_device(device), shipped_weights() if self._is_adapting else None)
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

    def play_and_learn(self) -> None:
        """One step. Each of its rounds is played on a second core while the one before is learned from."""
        random, league = np.random.default_rng([self._seed, self.played]), self._league
        torch.manual_seed(random.integers(2**63))
        is_plain = not self._is_adapting and self.played < _PLAIN_GAMES
        stop = min((self.played // _GAMES_A_STEP + 1) * _GAMES_A_STEP, self.games)
        sizes = [min(_GAMES_A_ROUND, stop - first) for first in range(self.played, stop, _GAMES_A_ROUND)]
        with ThreadPoolExecutor(1) as pool:
            coming = pool.submit(league.coming_round(self._setting, is_plain, sizes[0], random))
            for next_size in [*sizes[1:], 0]:
                current = coming
                if next_size:
                    coming = pool.submit(league.coming_round(self._setting, is_plain, next_size, random))
                played = current.result()
                league.learn(played, is_plain, self._pace(), random)
                self._note_wins_alone(played)
                self.played += len(played.games)
        if self.played % _GAMES_A_GENERATION == 0:
            keep_copies = league.keep_elder if is_plain else league.retire
            keep_copies()
        if is_plain and self.played == _PLAIN_GAMES:
            league.end_plain_play()

    def weights(self) -> Records:
        return self._league.learner.weights()

    def save(self) -> None:
        state = {"run": self._run(), "played": self.played, "league": self._league.state()}
        torch.save(state, file := io.BytesIO())
        _replace(self.checkpoint, file.getvalue())
        _replace(self.output, encode_weights(self.weights()))

    def _pace(self) -> Pace:
        start = _ADAPTING_FROM if self._is_adapting else 0
        progress = start + (1 - start) * self.played / self.games
        return Pace(
            *(first + (last - first) * progress for first, last in zip(_FIRST_PACE, _LAST_PACE, strict=True))
        )

    def _note_wins_alone(self, played: Round) -> None:
        is_member = played.seatings["members"] != NONE
        won = played.games["table"]["winners"] >> is_member.argmax(axis=1) & 1 == 1
        self._recent_alone += won[is_member.sum(axis=1) == 1].tolist()

    def _run(self) -> str:
        return msgspec.json.encode([self._seed, self._setting]).decode()

    def _resume(self) -> None:
        try:
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            self._league.restore(state["league"])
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
