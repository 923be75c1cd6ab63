"""What a move may lead to, as far as its seat can tell. The kernel plays out each case."""

from collections.abc import Container
from itertools import product

import numpy as np
from msgspec import Struct

from doubleface.bots.deduction import deduced
from doubleface.bots.inference.belief import Belief
from doubleface.game.view import View
from doubleface.kernel.bitsets import only
from doubleface.kernel.knowledge import action_of, is_over, locker_of, spot_of
from doubleface.kernel.layout import ENDINGS, GAME, NONE, ROLES, SECURITY, UNDERCOVER
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.kernel.turn import take_turn
from doubleface.values.cards import PcCard, Role
from doubleface.values.moves import Move
from doubleface.values.outcome import Ending


class Prospect(Struct, frozen=True):
    move: Move
    locker: int | None  # the seat whose role card is already there, so that the move opens the card
    face: dict[PcCard, float]  # the chance of each
    lock: dict[Role, float]  # the chance that the role card already there is a Spy, or the Undercover
    endings: dict[PcCard, dict[Ending | None, float]]  # what follows at once for each face; None is play on

    def chance_of(self, endings: Container[Ending | None]) -> float:
        return _settled(
            sum(
                self.face[card] * chance
                for card, cases in self.endings.items()
                for ending, chance in cases.items()
                if ending in endings
            )
        )


def prospects(view: View) -> dict[Move, Prospect]:
    """For each legal move."""
    table, secrets, belief = deduced(view)
    return {move: _prospect(table, secrets, belief, move) for move in view.legal_moves}


def _prospect(table: TableRecord, secrets: SecretsRecord, belief: Belief, move: Move) -> Prospect:
    spot = spot_of(move.row, move.slot, int(table["rules"]["cards_each"]))
    delete, leak, spy, undercover = (
        _settled(belief[finding][spot]) for finding in ("delete", "leak", "spy_placed", "undercover_placed")
    )
    face = {PcCard.EMPTY: _settled(1 - delete - leak), PcCard.DELETE: delete, PcCard.LEAK: leak}
    # Of the role cards that may be there, only the Undercover can change an ending.
    locks = {
        role: chance for role, chance in ((SECURITY, 1 - undercover), (UNDERCOVER, undercover)) if chance
    }
    endings: dict[PcCard, dict[Ending | None, float]] = {card: {} for card in PcCard}
    for card, role in product(PcCard, locks):
        ending = _ending_if(table, secrets, ROLES.index(move.role), spot, card, role)
        endings[card][ending] = endings[card].get(ending, 0) + locks[role]
    locker, lock = locker_of(table, spot), {Role.SPY: spy, Role.UNDERCOVER: undercover}
    return Prospect(move, None if locker == NONE else locker, face, lock, endings)


def _ending_if(
    table: TableRecord, secrets: SecretsRecord, role: int, spot: int, card: PcCard, lock: int
) -> Ending | None:
    """How placing `role` would end the game, were `card` at `spot` and, if that is locked, `lock` on it."""
    game = np.zeros(1, GAME)[0]
    game["table"], game["secrets"][secrets["seat"]] = table, secrets
    if card is not PcCard.EMPTY:
        game["hidden"]["deletes" if card is PcCard.DELETE else "leaks"][table["phase"]] = only(spot)
    if (locker := locker_of(table, spot)) != NONE:
        game["secrets"][locker]["gave"][table["lock_moves"][spot]] = lock
    take_turn(game, action_of(role, spot))
    return ENDINGS[game["table"]["ending"]] if is_over(game["table"]) else None


def _settled(chance: float) -> float:
    """Without the error of adding floats, so that a certainty is exactly 0 or 1."""
    return round(float(chance), 9)
