"""What a bot is, and the adapter that gives a compiled policy that shape."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

import numpy as np

from doubleface.game.move_table import move_table
from doubleface.game.view import View
from doubleface.kernel.claims import SILENCE, deletes_and_leak
from doubleface.kernel.layout import GENERATOR
from doubleface.kernel.record_types import GeneratorRecord, SecretsRecord, TableRecord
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
        self._generator["state"] = stream_of(seed)

    def choose(self, view: View) -> Move:
        if not view.legal_moves:
            raise IllegalMoveError("not_your_turn")
        moves = move_table(view.players, view.rules.cards_each_for(view.players)).moves
        return moves[self._decide(view, is_claim=False)]

    def claim(self, view: View) -> Claim | None:
        claim = self._decide(view, is_claim=True)
        return None if claim == SILENCE else Claim(*deletes_and_leak(claim))

    @abstractmethod
    def _decide(self, view: View, is_claim: bool) -> int: ...


class CompiledBot(SeededBot):
    def __init__(self, action: Policy, claim: Policy, seed: int | None = None) -> None:
        super().__init__(seed)
        self._action, self._claim = action, claim

    def _decide(self, view: View, is_claim: bool) -> int:
        (table,), (secrets,) = view.kernel_records()
        return (self._claim if is_claim else self._action)(table, secrets, self._generator)


def stream_of(seed: int | None) -> np.uint64:
    """A generator's state that shares no numbers with a neighbouring seed, or with a `Game` of this one."""
    entropy = None if seed is None else operator.index(seed) % 2**64
    return np.uint64(np.random.SeedSequence(entropy).generate_state(1, np.uint64)[0])
