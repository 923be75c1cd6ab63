"""What a bot is, and the adapter that gives a compiled policy that shape."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

import numpy as np

from doubleface.game.move_table import move_table
from doubleface.game.view import View
from doubleface.kernel.claims import SILENCE, deletes_and_leak
from doubleface.kernel.layout import GENERATOR, GeneratorRecord, SecretsRecord, TableRecord
from doubleface.values.errors import IllegalMoveError
from doubleface.values.moves import Move
from doubleface.values.talk import Claim

Policy = Callable[[TableRecord, SecretsRecord, GeneratorRecord], int]


class Bot(Protocol):
    """A bot is handed its seat's view, and nothing more."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""

    def claim(self, view: View) -> Claim | None:
        """What to say of this phase's deal, or None to stay silent."""


class SeededBot(ABC):
    """A `Bot` that decides in the kernel's numbers. Its randomness is its own, apart from the game's."""

    def __init__(self, seed: int | None) -> None:
        self._generator = np.zeros(1, GENERATOR)[0]
        self._generator["state"] = int.from_bytes(os.urandom(8)) if seed is None else _own_stream(seed)

    def choose(self, view: View) -> Move:
        if not view.legal_moves:
            raise IllegalMoveError("not_your_turn")
        moves = move_table(view.players, view.rules.cards_each_for(view.players)).moves
        return moves[self._action_for(view)]

    def claim(self, view: View) -> Claim | None:
        claim = self._claim_for(view)
        return None if claim == SILENCE else Claim(*deletes_and_leak(claim))

    @abstractmethod
    def _action_for(self, view: View) -> int: ...

    @abstractmethod
    def _claim_for(self, view: View) -> int: ...


class CompiledBot(SeededBot):
    def __init__(self, action: Policy, claim: Policy, seed: int | None = None) -> None:
        super().__init__(seed)
        self._action, self._claim = action, claim

    def _action_for(self, view: View) -> int:
        return self._ask(self._action, view)

    def _claim_for(self, view: View) -> int:
        return self._ask(self._claim, view)

    def _ask(self, policy: Policy, view: View) -> int:
        (table,), (secrets,) = view.kernel_records()
        return policy(table, secrets, self._generator)


def _own_stream(seed: int) -> np.uint64:
    """A bot and a game that are given the same seed must not draw the same numbers."""
    return np.uint64(np.random.SeedSequence(seed % 2**64).generate_state(1, np.uint64)[0])
