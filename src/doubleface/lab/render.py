"""The table as plain text, for watching a learner play."""

from collections.abc import Sequence

from doubleface.game.table import Card, Table
from doubleface.values.cards import DELETES
from doubleface.values.talk import Claim


def table_text(table: Table, names: Sequence[str]) -> str:
    """A face-down card is `[ ]`, or `[2]` once seat 2 has locked it; `>` marks the seat to move."""
    lines = [
        f"phase {table.phase}/{table.phases}  openings left {table.openings_left}  "
        f"deletes {table.deletes_found}/{DELETES}"
    ]
    for seat, row in enumerate(table.rows):
        marker, cards = ">" if seat == table.turn else " ", " ".join(map(_card, row.cards))
        lines.append(f"{marker} {names[seat]}  hand {row.hand_size}  {cards}{_claim(row.claim)}")
    if table.outcome:
        lines.append(
            f"{table.outcome.ending}: won by {', '.join(names[seat] for seat in table.outcome.winners)}"
        )
    return "\n".join(lines)


def _card(card: Card) -> str:
    return card.face or f"[{card.placed_by[0] if card.placed_by else ' '}]"


def _claim(claim: Claim | None) -> str:
    return "" if claim is None else f"  claims deletes {claim.deletes}, {'leak' if claim.leak else 'no leak'}"
