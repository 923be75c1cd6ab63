"""A finished game told step by step, face up or through one seat's eyes."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.rule import Rule
from rich.text import Text

from doubleface.bots.review import Review, Step
from doubleface.cli.terminal.drawing import draw_side, draw_table
from doubleface.cli.terminal.narrator import PRIVATE_STYLE, Narrator
from doubleface.values.cards import Role
from doubleface.values.events import Dealt, Ended, Placed, Swapped


def retell(narrator: Narrator, review: Review, number: int, seat: int | None) -> Iterator[RenderableType]:
    step = review.steps[number]
    title = narrator.word("terminal.step", move=number) if number else narrator.word("terminal.step.start")
    if number == review.turning_point and seat is None:
        title += f" ★ {narrator.word('terminal.turning_point')}"
    yield Rule(Text(title), align="left")
    if step.proxy is not None:
        yield Text(narrator.word(f"event.proxy.{step.proxy}"), "bold")
    if seat is None:
        yield from _face_up_events(narrator, step)
    else:
        yield from (line for event in step.seats[seat].events for line in narrator.lines(event))
    for said in step.talk:
        line = narrator.remark(said.seat, said.remark, said.index)
        if said.true is not None and seat is None:
            verdict = (
                "✓ " + narrator.word("terminal.true") if said.true else "✗ " + narrator.word("terminal.false")
            )
            line.append(f"  {verdict}", "green" if said.true else "bold red")
        yield line
    if any(isinstance(event, Dealt | Ended) for event in step.events):
        if seat is None:
            yield draw_table(narrator, step.table, step.cards, [each.secrets for each in step.seats])
        else:
            yield draw_table(narrator, step.table)
            yield draw_side(narrator, step.seats[seat].secrets, review.rules)
    if seat is None and step.table.outcome is None:
        chances = (f"{narrator.roles([side])} {step.chances[side]:.0%}" for side in _roles_in_play(review))
        yield Text(narrator.word("terminal.chances", chances=narrator.listed(chances)), "dim")


def trails(narrator: Narrator, review: Review) -> Iterator[Text]:
    """How the Spy and Undercover cards went from hand to hand."""
    for role in _roles_in_play(review):
        if role is Role.SECURITY:
            continue
        stops, last = [], ""
        for move, step in enumerate(review.steps):
            owners = narrator.seats(
                seat for seat, each in enumerate(step.seats) if role in each.secrets.factions
            )
            if owners != last:
                stops.append(
                    narrator.word("terminal.trail.stop", seats=owners, move=move) if move else owners
                )
            last = owners
        yield Text(narrator.word("terminal.trail", role=narrator.roles([role]), trail=" → ".join(stops)))


def _roles_in_play(review: Review) -> list[Role]:
    return list(review.rules.first_roles_for(len(review.players)))


def _face_up_events(narrator: Narrator, step: Step) -> Iterator[Text]:
    for index, event in enumerate(step.events):
        if isinstance(event, Placed):
            as_placer_saw_it = step.seats[event.seat].events[index]
            assert isinstance(as_placer_saw_it, Placed)
            yield narrator.placement(as_placer_saw_it, "terminal.placed_role")
            continue
        yield from narrator.lines(event)
        for seat, each in enumerate(step.seats):
            swap = each.events[index]
            if isinstance(swap, Swapped) and swap.gave != swap.got:
                cards = {"gave": narrator.roles(swap.gave), "got": narrator.roles(swap.got)}
                yield Text(
                    narrator.word("terminal.exchange", seat=narrator.names[seat], **cards), PRIVATE_STYLE
                )
