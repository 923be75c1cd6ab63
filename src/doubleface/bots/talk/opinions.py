"""Accusing, defending, suggesting and reacting.

A bot that is not Security speaks as the Security player it pretends to be, so that having an opinion, or
lacking one, does not give it away.
"""

from doubleface.bots.deduction import estimate
from doubleface.bots.talk.evidence import caught_lies, doubt_about, opened_from_this_deal
from doubleface.bots.talk.moment import Moment
from doubleface.values.cards import Faction, PcCard, Role
from doubleface.values.events import Dealt, Opened, Said, Swapped
from doubleface.values.talk import Accuse, Defend, React, Suggest

_MOST_OPINIONS_A_PHASE = 2
_MOST_DEFENCES_A_PHASE = 2


def defence(moment: Moment) -> Defend | None:
    if sum(seat == moment.seat for seat, _ in moment.said(Defend)) >= _MOST_DEFENCES_A_PHASE:
        return None
    for event in reversed(moment.this_phase):
        match event:
            case Said(seat=moment.seat, remark=Defend()):
                return None
            case Said(seat=accuser, remark=Accuse(seat=moment.seat) as charge):
                return _defence_against(moment, accuser, charge)
    return None


def _defence_against(moment: Moment, accuser: int, charge: Accuse) -> Defend:
    has_swapped = any(_swap_partner(moment, event) is not None for event in moment.this_phase)
    if charge.reason in ("overclaimed", "underclaimed", "changed"):
        return Defend(accuser, "swapped_since" if has_swapped else "counter")
    stands_by_claim = moment.my_claim is not None and charge.reason != "swapped"
    return Defend(accuser, "truthful" if stands_by_claim and moment.feels_like("calm", 0.7) else "counter")


def opinion(moment: Moment) -> Accuse | Suggest | React | None:
    """Each bot gives a few in a phase. Once anyone has given one since the last move, a bot only accuses."""
    kinds = (Accuse, Suggest, React)
    if moment.said(Accuse, moment.since_move):
        return None
    if sum(seat == moment.seat for kind in kinds for seat, _ in moment.said(kind)) >= _MOST_OPINIONS_A_PHASE:
        return None
    if accusation := _accusation(moment):
        return accusation
    if any(moment.said(kind, moment.since_move) for kind in kinds):
        return None
    return _stall_warning(moment) or _suggestion(moment) or _reaction(moment)


def _accusation(moment: Moment) -> Accuse | None:
    made = [charge for _, charge in moment.said(Accuse)]
    for charge in caught_lies(moment):
        if not any((old.seat, old.reason) == (charge.seat, charge.reason) for old in made):
            return charge
    if passed := _passed_spy_card(moment):
        return passed
    if made or not moment.claims_are_in or not moment.feels_like("doubt", 0.15):
        return None
    spy = estimate(moment.view).spy
    others = [seat for seat in range(len(spy)) if seat != moment.seat]
    # A bot that is the only Spy knows that no other seat is one, so it picks the seat that claims most.
    return doubt_about(moment, max(others, key=lambda seat: (spy[seat], _claimed_deletes_left(moment, seat))))


def _passed_spy_card(moment: Moment) -> Accuse | None:
    """A bot that has lost its Spy card in a swap names who drew it. A Spy sometimes says so falsely."""
    for event in moment.since_move:
        if isinstance(event, Swapped) and (partner := _swap_partner(moment, event)) is not None:
            if moment.is_security:
                tells = event.gave == (Role.SPY,) and moment.feels_like("confess", 0.8)
            else:
                tells = Faction.SPY in moment.secrets.factions and moment.feels_like("confess", 0.08)
            return Accuse(partner, "spy", "swapped") if tells else None
    return None


def _swap_partner(moment: Moment, event: object) -> int | None:
    if not isinstance(event, Swapped) or event.first == event.second:
        return None
    return {event.first: event.second, event.second: event.first}.get(moment.seat)


def _stall_warning(moment: Moment) -> React | None:
    turn, rows = moment.table.turn, moment.table.rows
    assert turn is not None
    warned = React("stall") in [reaction for _, reaction in moment.said(React)]
    is_near = rows[(turn + 1) % len(rows)].hand_size == 0
    return React("stall") if is_near and not warned and not moment.is_my_turn else None


def _suggestion(moment: Moment) -> Suggest | None:
    """Point at the likeliest claimed Delete, in a row whose claim still stands."""
    if moment.is_my_turn or len(moment.said(Suggest)) >= _MOST_OPINIONS_A_PHASE:
        return None
    if not moment.claims_are_in or not moment.feels_like("suggest", 0.15):
        return None
    doubted = {charge.seat for _, charge in moment.said(Accuse)} - {moment.seat}
    if moment.is_security and moment.my_claim != moment.true_claim:
        # Its bluff is meant for the villains, so it does not lead its allies there.
        doubted.add(moment.seat)
    choices = []
    for seat, row in enumerate(moment.table.rows):
        cards = [card for card in row.cards if card.face is None and card.kept_from is None]
        left = _claimed_deletes_left(moment, seat)
        if (
            seat != moment.table.turn
            and seat not in doubted
            and row.claim
            and not row.claim.leak
            and left > 0
        ):
            choices += [(left / len(cards), bool(card.placed_by), seat, -card.slot) for card in cards]
    if not choices:
        return None
    _, is_locked, seat, slot = max(choices)
    return Suggest(seat, -slot, "mine" if seat == moment.seat else "locked" if is_locked else "claimed")


def _claimed_deletes_left(moment: Moment, seat: int) -> int:
    claim = moment.table.rows[seat].claim
    return 0 if claim is None else claim.deletes - opened_from_this_deal(moment, seat).count(PcCard.DELETE)


def _reaction(moment: Moment) -> React | None:
    if any(isinstance(event, Dealt) for event in moment.since_move):
        return None
    for event in moment.since_move:
        if isinstance(event, Opened):
            if event.card is PcCard.DELETE:
                return React("delete") if moment.feels_like("cheer", 0.2) else None
            return React("empty") if moment.feels_like("sigh", 0.06) else None
    return None
