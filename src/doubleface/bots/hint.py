"""The expert's move for a seat, with a reason that the seat could have worked out itself."""

from msgspec import Struct

from doubleface.bots.deduction import estimate
from doubleface.bots.registry import LEVELS, make_bot
from doubleface.game.view import View
from doubleface.rules.cards import Faction, Role
from doubleface.rules.moves import Move
from doubleface.rules.outcome import Ending

_LIKELY = 0.2


class Hint(Struct, frozen=True):
    """The catalogue words it under `hint.<reason>`, with `values`."""

    move: Move
    reason: str
    values: dict[str, int]


def hint(view: View) -> Hint:
    # A fixed seed: asking twice gives one answer.
    move = make_bot(LEVELS["expert"], seed=0).choose(view)
    chances = estimate(view)
    delete, leak = chances.delete[move.row, move.slot], chances.leak[move.row, move.slot]
    values = {"delete": round(100 * delete), "leak": round(100 * leak)}
    values["empty"] = max(100 - values["delete"] - values["leak"], 0)
    return Hint(move, _reason(view, move, delete, leak), values)


def _reason(view: View, move: Move, delete: float, leak: float) -> str:
    table, secrets = view.table, view.secrets
    assert secrets is not None and view.seat is not None

    def wins(ending: Ending) -> bool:
        return any(faction in secrets.factions for faction in view.rules.winners.of(ending))

    opens = any(card.slot == move.slot and card.placed_by for card in table.rows[move.row].cards)
    next_is_out = table.rows[(view.seat + 1) % view.players].hand_size == 0
    if next_is_out and not opens and wins(Ending.STALLED):
        return "stall"
    if next_is_out and opens and not wins(Ending.STALLED):
        return "avoid_stall"
    if leak >= _LIKELY and move.role is Role.UNDERCOVER and view.rules.interception:
        return "intercept"
    if leak >= _LIKELY and wins(Ending.LEAKED):
        return "leak"
    if move.role is not Role.SECURITY and Role.SECURITY in secrets.hand:
        return "shed"
    if delete >= _LIKELY and wins(Ending.DELETED):
        return "delete"
    if (
        opens
        and secrets.factions == (Faction.SECURITY,)
        and delete < _LIKELY
        and _may_change_side(view, move)
    ):
        return "fish"
    return "waste" if wins(Ending.TIMEOUT) and delete < 0.5 else "odds"


def _may_change_side(view: View, move: Move) -> bool:
    cards = view.table.rows[move.row].cards
    partner = next(card.placed_by[0] for card in cards if card.slot == move.slot)
    chances = estimate(view)
    return partner != view.seat and chances.spy[partner] + chances.undercover[partner] >= 2 * _LIKELY
