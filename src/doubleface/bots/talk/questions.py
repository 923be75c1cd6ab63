"""Asking the table about its cards, and answering."""

from doubleface.bots.bot import Bot
from doubleface.bots.talk.moment import Moment
from doubleface.values.events import Said, Swapped
from doubleface.values.talk import Ask, Claim

_MOST_CLAIMS_A_PHASE = 4


def question(moment: Moment) -> Ask | None:
    """On its own turn a bot asks what the table has not told it yet, once a phase."""
    if not moment.is_my_turn:
        return None
    asked = {ask.about for _, ask in moment.said(Ask)}
    others = [row for seat, row in enumerate(moment.table.rows) if seat != moment.seat and row.dealt]
    if "delete" not in asked and any(row.claim is None for row in others):
        return Ask("delete")
    has_spoken = any(isinstance(event, Said) for event in moment.since_move)
    leak_is_owned = any(claim.leak for _, claim in moment.said(Claim))
    if "leak" not in asked and not leak_is_owned and not has_spoken and moment.feels_like("leak", 0.25):
        return Ask("leak")
    return None


def answer(moment: Moment, bot: Bot) -> Claim | None:
    """Claim each new deal, stick to the story when asked again, and own up on becoming Security."""
    if moment.table.rows[moment.seat].dealt == 0:
        return None
    claim = moment.my_claim
    if claim is None:
        return bot.claim(moment.view)
    if claim != moment.true_claim and _has_become_security(moment):
        return moment.true_claim
    claims_made = sum(seat == moment.seat for seat, _ in moment.said(Claim))
    return claim if claims_made < _MOST_CLAIMS_A_PHASE and _is_called_on(moment, claim) else None


def _has_become_security(moment: Moment) -> bool:
    """Since it last claimed. A bluff that it made as Security stands."""
    for event in reversed(moment.this_phase):
        match event:
            case Said(seat=moment.seat, remark=Claim()):
                break
            case Swapped(gave=gave, got=got) if sorted(gave) != sorted(got):
                return moment.is_security
    return False


def _is_called_on(moment: Moment, claim: Claim) -> bool:
    """Each seat that claims the card asked about answers. If none does, only the first to speak says no."""
    answered = False
    for event in reversed(moment.this_phase):
        match event:
            case Said(seat=seat, remark=Claim()):
                if seat == moment.seat:
                    return False
                answered = True
            case Said(seat=seat, remark=Ask(about=about)) if seat != moment.seat:
                anyone = any(row.claim and _holds(row.claim, about) for row in moment.table.rows)
                return _holds(claim, about) or not (anyone or answered)
    return False


def _holds(claim: Claim, card: str) -> bool:
    return claim.leak if card == "leak" else claim.deletes > 0
