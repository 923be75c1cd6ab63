"""The table and a seat's own side, drawn with Rich."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

import rich.table
from rich import box
from rich.console import Group
from rich.text import Text

from doubleface.cli.terminal.narrator import CARD_STYLES, PRIVATE_STYLE, SEAT_STYLES, Narrator, card_label
from doubleface.cli.terminal.rulebook import goals_of
from doubleface.game.secrets import Secrets
from doubleface.game.table import Card, Table
from doubleface.game.truth import Layout
from doubleface.values.cards import PcCard
from doubleface.values.ruleset import Ruleset
from doubleface.values.talk import Claim


def draw_table(
    narrator: Narrator, table: Table, cards: Layout | None = None, seats: Sequence[Secrets] = ()
) -> Group:
    """With `cards` and `seats`, everything lies face up."""
    grid = rich.table.Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in ("player", "cards", "roles" if seats else "hand", "claim"):
        grid.add_column(narrator.word(f"terminal.column.{column}"), overflow="fold")
    for seat, row in enumerate(table.rows):
        marker = "▶" if seat == table.turn else " "
        drawn = (_card(narrator, seat, card, cards[seat][card.slot] if cards else None) for card in row.cards)
        grid.add_row(
            Text(f"{marker}{ascii_uppercase[seat]} {narrator.names[seat]}", SEAT_STYLES[seat]),
            Text(" ").join(drawn),
            narrator.roles(seats[seat].factions) if seats else "■" * row.hand_size,
            _claim(narrator, row.claim) if row.claim else "",
        )
    progress = {"phase": table.phase, "phases": table.phases, "openings": table.openings_left}
    status = Text(narrator.word("terminal.status", found=table.deletes_found, **progress), "bold")
    return Group("", status, grid, *_notes(narrator, table), "")


def draw_side(narrator: Narrator, secrets: Secrets, rules: Ruleset) -> Group:
    goals = goals_of(narrator.language, secrets.factions, rules, len(narrator.names))
    lines = [
        narrator.word(
            "terminal.side", factions=narrator.roles(secrets.factions), hand=narrator.roles(secrets.hand)
        ),
        narrator.word("goal", goals=goals),
    ]
    for move in secrets.placed:
        card = card_label(move.row, move.slot)
        lines.append(narrator.word("terminal.on_table", role=narrator.roles([move.role]), card=card))
    if secrets.spies_seen:
        lines.append(narrator.word("event.started.spies", seats=narrator.seats(secrets.spies_seen)))
    return Group(*(Text(line, PRIVATE_STYLE) for line in lines), narrator.deal(secrets.deal))


def _card(narrator: Narrator, row: int, card: Card, hidden_face: PcCard | None) -> Text:
    if card.face is not None:
        return Text(narrator.word(f"card.{card.face}"), CARD_STYLES[card.face])
    text = Text(f"[{card_label(row, card.slot)}")
    if hidden_face not in (None, PcCard.EMPTY):
        text.append(":" + narrator.word(f"card.{hidden_face}"), CARD_STYLES[hidden_face])
    for seat in card.placed_by:
        text.append(narrator.word("terminal.locked", seat=ascii_uppercase[seat]), SEAT_STYLES[seat])
    return text.append("]")


def _claim(narrator: Narrator, claim: Claim | None) -> str:
    if claim is None:
        return narrator.word("terminal.no_claim")
    return narrator.word("terminal.claim.leak" if claim.leak else "terminal.claim", deletes=claim.deletes)


def _notes(narrator: Narrator, table: Table) -> Iterator[Text]:
    for seat, row in enumerate(table.rows):
        for card in row.cards:
            if card.kept_from:
                values = {"card": card_label(seat, card.slot), "claim": _claim(narrator, card.claim)}
                yield Text(narrator.word("terminal.kept", phase=card.kept_from, **values), "dim")
        if row.hand_size == 0 and table.outcome is None:
            yield Text(narrator.word("terminal.low_hand", seat=narrator.names[seat]), "yellow")
