"""One game, played a move at a time."""

import operator
import os
from functools import lru_cache

import numpy as np

from doubleface.game.move_table import LOW_OPTIONS, MoveTable, move_table
from doubleface.game.reading import (
    HIDDEN_BYTES,
    SECRETS_BYTES,
    TABLE_BYTES,
    HiddenFacts,
    PrivateFacts,
    PublicFacts,
    hidden_facts,
    offset_of,
    private_facts,
)
from doubleface.game.remarks import checked_remark
from doubleface.game.shuffle_secret import SECRET_BYTES, commitment_of, tape_of
from doubleface.game.table import outcome_of
from doubleface.game.view import View
from doubleface.kernel.blank import blank_game
from doubleface.kernel.buffer import HALF_SPOTS, ILLEGAL, kernel
from doubleface.kernel.claims import claim_of
from doubleface.kernel.layout import GAME, NONE
from doubleface.kernel.record_types import WholeGame
from doubleface.values.errors import DoubleFaceError, IllegalMoveError, MalformedMoveError, TalkError
from doubleface.values.events import Said
from doubleface.values.moves import Move
from doubleface.values.outcome import Outcome
from doubleface.values.ruleset import Ruleset, resolve_ruleset
from doubleface.values.talk import MAX_REMARKS_A_SEAT, Claim, Remark

_TURN = offset_of(GAME, "table", "turn")
_PHASE = offset_of(GAME, "table", "phase")
_MOVES = offset_of(GAME, "table", "moves")
_SEEDS = 2**64


class Game:
    """The whole game, secrets included: hand players a `view`, never this.

    Chance comes from `seed`, for games that must repeat, or else from a 32-byte `secret`, which is
    random unless given. `first_player` is a seat, or None to draw one.
    """

    __slots__ = (
        "_actions",
        "_high",
        "_low",
        "_options",
        "_remarks_made",
        "_state",
        "_talk",
        "first_player",
        "outcome",
        "players",
        "rules",
        "secret",
        "seed",
    )

    def __init__(
        self,
        players: int = 4,
        seed: int | None = None,
        rules: str | Ruleset = "standard",
        *,
        first_player: int | None = None,
        secret: bytes | None = None,
    ) -> None:
        self.players = players = operator.index(players)
        try:
            self.rules, blank, moves = _prepared(rules, players)
        except TypeError:  # a ruleset that holds lists cannot be hashed until it is resolved
            self.rules, blank, moves = _prepared(resolve_ruleset(rules), players)
        self._actions, self._low, self._high = moves.actions, moves.low, moves.high
        self._state = bytearray(blank)
        self._talk: tuple[Said, ...] = ()
        self._remarks_made = [0] * players
        self.outcome: Outcome | None = None
        self.first_player = None if first_player is None else self._checked_seat(first_player)
        self.seed = None if seed is None else operator.index(seed) % _SEEDS
        self.secret = None if secret is None and seed is not None else self._load_tape(secret)
        first = NONE if self.first_player is None else self.first_player
        self._options = kernel.start(self._state, self.seed or 0, first)  # type: ignore[arg-type]

    @property
    def turn(self) -> int:
        """The seat to move; once the game is over, the seat that was to move last."""
        return self._state[_TURN]

    @property
    def phase(self) -> int:
        """Counts from 1."""
        return self._state[_PHASE] + 1

    @property
    def moves_played(self) -> int:
        return self._state[_MOVES]

    @property
    def talk(self) -> tuple[Said, ...]:
        return self._talk

    @property
    def commitment(self) -> str | None:
        """A hash of the secret that is safe to publish before play. A seeded game has none."""
        return None if self.secret is None else commitment_of(self.secret)

    def legal_moves(self) -> tuple[Move, ...]:
        """By row, slot and role. Empty once the game is over."""
        options = self._options
        return self._low[options & LOW_OPTIONS] + self._high[options >> HALF_SPOTS]

    def play(self, move: Move) -> None:
        """Play for the seat to move. A move that is malformed or illegal raises, and changes nothing."""
        try:
            options = kernel.play(self._state, self._actions[move])
        except (KeyError, TypeError):
            raise MalformedMoveError("move_malformed", move=repr(move)[:100]) from None
        if options == ILLEGAL:
            raise IllegalMoveError(self._why_illegal(move))
        self._options = options
        if not options:
            self.outcome = outcome_of(self._state[TABLE_BYTES])

    def would_end(self, move: Move) -> bool:
        """Whether that legal move would end the game, given this game's future draws."""
        return not kernel.play(self._state.copy(), self._actions[move])

    def say(self, seat: int, remark: Remark) -> Said:
        """Any seat may speak at any time, truthfully or not. After the end only `Chat` is left."""
        seat = self._checked_seat(seat)
        remark = checked_remark(self.view(None).table, self.rules, seat, remark)
        if self._remarks_made[seat] >= MAX_REMARKS_A_SEAT:
            raise TalkError("too_much_talk", most=MAX_REMARKS_A_SEAT)
        if isinstance(remark, Claim):
            kernel.claim(self._state, seat, claim_of(remark.deletes, remark.leak))
        said = Said(self.moves_played, seat, remark)
        self._remarks_made[seat] += 1
        self._talk += (said,)
        return said

    def view(self, seat: int | None) -> View:
        """All that `seat` knows, or with None what an onlooker does."""
        table = bytes(self._state[TABLE_BYTES])
        if seat is None:
            return View(None, self.players, self.rules, self._talk, (), table)
        seat = self._checked_seat(seat)
        legal = self.legal_moves() if seat == self._state[_TURN] else ()
        secrets = bytes(self._state[SECRETS_BYTES[seat]])
        return View(seat, self.players, self.rules, self._talk, legal, table, secrets)

    def public_facts(self) -> PublicFacts:
        return PublicFacts(self._state[TABLE_BYTES])

    def private_facts(self, seat: int) -> PrivateFacts:
        return private_facts(self._state[SECRETS_BYTES[seat]])

    def hidden_facts(self) -> HiddenFacts:
        return hidden_facts(self._state[HIDDEN_BYTES])

    def copy(self) -> "Game":
        """An independent game with the same past and the same future draws."""
        twin = object.__new__(Game)
        for name in self.__slots__:
            setattr(twin, name, getattr(self, name))
        twin._state, twin._remarks_made = self._state.copy(), self._remarks_made.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def kernel_record(self) -> WholeGame:
        """A copy of the kernel's whole `GAME` record, hidden part included."""
        return np.frombuffer(self._state.copy(), GAME)[0]  # type: ignore[no-any-return]

    def _load_tape(self, secret: bytes | None) -> bytes:
        if secret is None:
            secret = os.urandom(SECRET_BYTES)
        if self.seed is not None or not isinstance(secret, bytes) or len(secret) != SECRET_BYTES:
            raise DoubleFaceError("bad_secret", length=SECRET_BYTES)
        chance = np.frombuffer(self._state, GAME)["hidden"]["chance"]
        chance["tape"], chance["is_taped"] = tape_of(secret), True
        return secret

    def _checked_seat(self, seat: int) -> int:
        seat = operator.index(seat)
        if not 0 <= seat < self.players:
            raise DoubleFaceError("no_such_seat", seat=seat, last=self.players - 1)
        return seat

    def _why_illegal(self, move: Move) -> str:
        if self.outcome is not None:
            return "game_over"
        if move.row == self.turn:
            return "own_row"
        if all(legal.role != move.role for legal in self.legal_moves()):
            return "role_not_in_hand"
        return "no_card_there"

    def __repr__(self) -> str:
        return f"<Game of {self.players} players, {self.moves_played} moves played, outcome {self.outcome}>"


@lru_cache(maxsize=256)
def _prepared(rules: str | Ruleset, players: int) -> tuple[Ruleset, bytes, MoveTable]:
    ruleset = resolve_ruleset(rules)
    return ruleset, blank_game(ruleset, players), move_table(players, ruleset.cards_each_for(players))
