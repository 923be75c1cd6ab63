"""Where the Deletes and Leaks lie, and who owns the Spy and Undercover cards, from one view."""

import numpy as np
from msgspec import Struct

from doubleface.bots.expert.weights import shipped_weights
from doubleface.bots.inference.belief import BELIEF, OWNS_SPY, OWNS_UNDERCOVER, Belief, chance_of_owning
from doubleface.bots.inference.hearsay import hear
from doubleface.bots.inference.propagation import deduce
from doubleface.game.view import View
from doubleface.kernel.bitsets import members
from doubleface.kernel.knowledge import row_and_slot
from doubleface.kernel.record_types import SecretsRecord, TableRecord


class Estimate(Struct, frozen=True):
    """Chances: by `(row, slot)` for each face-down card, and by seat of owning such a role card now."""

    delete: dict[tuple[int, int], float]
    leak: dict[tuple[int, int], float]
    spy: tuple[float, ...]
    undercover: tuple[float, ...]


def deduced(view: View) -> tuple[TableRecord, SecretsRecord, Belief]:
    """The view's `TABLE` and `SECRETS` records, and the `BELIEF` that follows from them and from the talk."""
    (table,), (secrets,) = view.kernel_records()
    habits, belief = shipped_weights()[0]["habits"], np.zeros(1, BELIEF)[0]
    belief["hearsay"] = hear(view, table, secrets, habits)
    deduce(table, secrets, habits, belief)
    return table, secrets, belief


def estimate(view: View) -> Estimate:
    """For a seat or an onlooker. It weighs claims, moves and other remarks, but not how the game ended."""
    table, _, belief = deduced(view)
    cards_each, seats = int(table["rules"]["cards_each"]), range(view.players)
    cards = {row_and_slot(spot, cards_each): spot for spot in members(int(table["face_down"]))}
    return Estimate(
        delete={card: _rounded(belief["delete"][spot]) for card, spot in cards.items()},
        leak={card: _rounded(belief["leak"][spot]) for card, spot in cards.items()},
        spy=tuple(_rounded(chance_of_owning(belief, seat, OWNS_SPY)) for seat in seats),
        undercover=tuple(_rounded(chance_of_owning(belief, seat, OWNS_UNDERCOVER)) for seat in seats),
    )


def _rounded(chance: float) -> float:
    """A certainty comes out as exactly 1, and a remote chance stays above 0."""
    return float(f"{chance:.12g}")
