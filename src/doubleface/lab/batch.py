"""Thousands of games, stepped in one call."""

import operator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from doubleface.bots.bot import stream_of
from doubleface.bots.rollout.bot_games import address_of, bot_decision, deal_game, policy_decision
from doubleface.bots.rollout.decisions import DECISIONS, carry_out, claims_due, deciding_seat, is_allowed
from doubleface.kernel.bitsets import contains
from doubleface.kernel.jit import compiled_with
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, GENERATOR, NONE
from doubleface.kernel.record_types import Records
from doubleface.lab.observation import OBSERVATION, write_mask, write_observation
from doubleface.lab.setup import SeatedBot, Setup, compiled_policies, lineups_of
from doubleface.values.cards import MAX_PLAYERS
from doubleface.values.errors import DoubleFaceError, IllegalMoveError, MalformedMoveError

_SLOT = np.dtype(
    [
        ("generator", GENERATOR),
        ("stream", "u8"),
        ("next_game", "i8"),
        ("setup", "i8"),
        ("claim_turns", "i8"),
        ("seat", "i8"),
        ("is_claiming", "?"),
    ],
    align=True,
)

_loop = compiled_with(nogil=True)


class Batch:
    """`size` games that each wait for one decision. A game that ends is replaced by a new one at once.

    Slot `i` plays `setups[i % len(setups)]`, whose bots take their own decisions inside `step`.
    `games` holds the kernel's `GAME` records, and `finished` each slot's last finished game. Both show
    every secret: a policy may read only `table` and its own seat's `secrets`.
    """

    def __init__(self, size: int, *setups: Setup, seed: int | None = None) -> None:
        if operator.index(size) < 1:
            raise DoubleFaceError("batch_empty", size=size)
        self.size, self.setups = size, setups or (Setup(),)
        self._lineups = lineups_of(self.setups)
        if any(None not in setup.seats for setup in self.setups):
            raise DoubleFaceError("batch_all_bots")
        self.games, self.finished = np.zeros(size, GAME), np.zeros(size, GAME)
        self._slots = np.zeros(size, _SLOT)
        self._slots["stream"], self._slots["next_game"] = stream_of(seed), np.arange(size)
        self._slots["setup"] = np.arange(size) % len(self.setups)
        self._advance(np.full(size, NONE))

    @property
    def seats(self) -> NDArray[np.int64]:
        """The seat that decides next in each game."""
        return self._slots["seat"].copy()

    @property
    def claiming(self) -> NDArray[np.bool_]:
        """Whether that decision is a claim."""
        return self._slots["is_claiming"].copy()

    def masks(self) -> NDArray[np.bool_]:
        """`(size, DECISIONS)`: what each deciding seat may do."""
        masks = np.zeros((self.size, DECISIONS), np.int8)
        _write_masks(masks, self.games, self._slots)
        return masks.view(np.bool_)

    def observations(self) -> NDArray[np.int8]:
        """What each deciding seat knows, one row a game. `.view(OBSERVATION)` names the parts."""
        seen = np.zeros((self.size, OBSERVATION.itemsize), np.int8)
        _write_observations(seen.reshape(-1).view(OBSERVATION), self.games, self._slots)
        return seen

    def decisions_of(self, bot: SeatedBot) -> NDArray[np.int64]:
        """What a compiled bot would decide in each game, from the deciding seat's knowledge."""
        decisions = np.empty(self.size, np.int64)
        _ask(decisions, self.games, self._slots, *map(address_of, compiled_policies(bot)))
        return decisions

    def step(self, decisions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Take one decision in each game. If any is not allowed, this raises and nothing changes.

        Returns `rewards`, `(size, 6)`, which is 1 for each winner of a game that ended, and `done`.
        """
        decisions = np.asarray(decisions)
        if decisions.shape != (self.size,) or decisions.dtype.kind not in "iu":
            given = f"{decisions.dtype}{list(decisions.shape)}"
            raise MalformedMoveError("batch_decisions", size=self.size, given=given)
        decisions = decisions.astype(np.int64)
        if (slot := _first_refused(decisions, self.games, self._slots)) != NONE:
            raise IllegalMoveError("batch_illegal", decision=int(decisions[slot]), slot=slot)
        return self._advance(decisions)

    def _advance(self, decisions: NDArray[np.int64]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        rewards, done = np.zeros((self.size, MAX_PLAYERS), np.float32), np.zeros(self.size, np.bool_)
        _advance(decisions, self.games, self._slots, self._lineups, self.finished, rewards, done)
        return rewards, done


@_loop
def _first_refused(decisions: NDArray[np.int64], games: Records, slots: Records) -> int:
    for index in range(len(games)):
        if not is_allowed(games[index], slots[index]["claim_turns"], decisions[index]):
            return index
    return NONE


@_loop
def _advance(
    decisions: NDArray[np.int64],
    games: Records,
    slots: Records,
    lineups: Records,
    finished: Records,
    rewards: NDArray[np.float32],
    done: NDArray[np.bool_],
) -> None:
    """Carry out each decision, and let the bots play until the caller is to decide. NONE starts a game.

    A new game cannot end in this call, since the caller's seat must claim before the first move.
    """
    for index in range(len(games)):
        game, slot, decision = games[index], slots[index], decisions[index]
        lineup, needs_game = lineups[slot["setup"]], decision == NONE
        while needs_game or decision != NONE:
            if needs_game:
                games[index] = lineup["start"]
                deal_game(game, slot["generator"], slot["stream"], slot["next_game"])
                slot["next_game"] += len(games)
                slot["claim_turns"] = 0
            else:
                slot["claim_turns"] = carry_out(game, slot["claim_turns"], decision)
            needs_game = is_over(game["table"])
            if needs_game:
                finished[index], done[index] = game, True
                for seat in range(MAX_PLAYERS):
                    rewards[index, seat] = contains(game["table"]["winners"], seat)
            else:
                decision = bot_decision(lineup, game, slot["claim_turns"], slot["generator"])
        slot["seat"] = deciding_seat(game["table"], slot["claim_turns"])
        slot["is_claiming"] = claims_due(game["table"], slot["claim_turns"]) > 0


@_loop
def _ask(decisions: NDArray[np.int64], games: Records, slots: Records, action: int, claim: int) -> None:
    for index in range(len(games)):
        slot = slots[index]
        decisions[index] = policy_decision(
            action, claim, games[index], slot["claim_turns"], slot["generator"]
        )


@_loop
def _write_masks(masks: NDArray[np.int8], games: Records, slots: Records) -> None:
    for index in range(len(games)):
        game, slot = games[index], slots[index]
        write_mask(masks[index], game["table"], game["secrets"][slot["seat"]], slot["is_claiming"])


@_loop
def _write_observations(seen: Records, games: Records, slots: Records) -> None:
    for index in range(len(games)):
        game, slot = games[index], slots[index]
        write_observation(seen[index], game["table"], game["secrets"][slot["seat"]], slot["is_claiming"])
