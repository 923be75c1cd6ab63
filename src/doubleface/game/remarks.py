"""Which remarks make sense at a table."""

import msgspec

from doubleface.game.table import Table
from doubleface.values.errors import TalkError
from doubleface.values.ruleset import Ruleset
from doubleface.values.talk import Accuse, Chat, Defend, Remark, RoleClaim, Suggest

_decoder: msgspec.json.Decoder[Remark] = msgspec.json.Decoder(Remark)


def checked_remark(table: Table, rules: Ruleset, seat: int, remark: object) -> Remark:
    """Lies are welcome. A remark is refused only if it is malformed, or names something that is not there."""
    try:
        checked = _decoder.decode(msgspec.json.encode(remark))
    except (msgspec.MsgspecError, TypeError, UnicodeError) as error:
        raise TalkError("remark_malformed", reason=str(error)) from None
    seats = range(len(table.rows))
    if table.outcome is not None and not isinstance(checked, Chat):
        raise TalkError("game_over")
    match checked:
        case Accuse(seat=other) | Defend(seat=other) if other not in seats or other == seat:
            raise TalkError("accuse_another_seat")
        case Accuse(role="undercover") | RoleClaim(role="undercover") if not rules.undercover_for(len(seats)):
            raise TalkError("no_undercover")
        case Suggest(row=row, slot=slot) if row not in seats or not _is_face_down(table, row, slot):
            raise TalkError("no_card_there")
    return checked


def _is_face_down(table: Table, row: int, slot: int) -> bool:
    return any(card.slot == slot and card.face is None for card in table.rows[row].cards)
