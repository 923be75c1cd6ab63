"""What anyone at the table could hold against a seat in this phase."""

from collections.abc import Iterator

from doubleface.bots.talk.moment import Moment
from doubleface.game.table import Row
from doubleface.values.cards import DELETES, PcCard
from doubleface.values.events import Dealt, Opened
from doubleface.values.talk import Accuse, Claim


def caught_lies(moment: Moment) -> Iterator[Accuse]:
    """Claims that the opened cards, or the claimant's own words, have proved false."""
    claims = moment.said(Claim)
    for seat, row in enumerate(moment.table.rows):
        if row.claim is None or seat == moment.seat:
            continue
        opened = opened_from_this_deal(moment, seat)
        found = opened.count(PcCard.DELETE)
        if row.claim.deletes - found > row.dealt - len(opened) and len(opened) > found:
            yield Accuse(seat, "spy", "overclaimed", row.claim.deletes)
        elif found > row.claim.deletes:
            yield Accuse(seat, "spy", "underclaimed", row.claim.deletes)
        elif any(speaker == seat and claim != row.claim for speaker, claim in claims):
            yield Accuse(seat, "spy", "changed")


def doubt_about(moment: Moment, seat: int) -> Accuse | None:
    """A reason to doubt `seat` where the claims together cannot all be true."""
    rows = moment.table.rows
    claim = rows[seat].claim
    if claim is None:
        return None
    found_now = sum(isinstance(event, Opened) and event.card is PcCard.DELETE for event in moment.this_phase)
    in_play = DELETES - moment.table.deletes_found + found_now
    if claim.deletes and sum(row.claim.deletes for row in rows if row.claim) > in_play:
        return Accuse(seat, "spy", "too_many")
    all_cards_are_new = not any(card.kept_from for row in rows for card in row.cards)
    if all_cards_are_new and all(_denies_leak(row) for row in rows):
        return Accuse(seat, "spy", "hid_leak")
    return None


def opened_from_this_deal(moment: Moment, seat: int) -> list[PcCard]:
    deal = moment.this_phase[0]
    assert isinstance(deal, Dealt)
    return [
        card.face for card in moment.table.rows[seat].cards if card.face and card.slot in deal.slots[seat]
    ]


def _denies_leak(row: Row) -> bool:
    return row.dealt == 0 or (row.claim is not None and not row.claim.leak)
