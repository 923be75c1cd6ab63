"""`doubleface replay`."""

import sys
from string import ascii_uppercase
from typing import Annotated

import typer

from doubleface.cli.files import GameNumber, RecordFile
from doubleface.cli.language import LanguageOption, use_language
from doubleface.cli.output import preparing
from doubleface.values.errors import DoubleFaceError


def replay(
    file: RecordFile,
    game: GameNumber = 1,
    seat: Annotated[str | None, typer.Option(help="Watch through this seat's eyes: A, B, ...")] = None,
    whole: Annotated[bool, typer.Option("--all", help="Do not wait for Enter between steps.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Step through a finished game, with every card face up."""
    language = use_language(lang)

    from rich.console import Console

    from doubleface.game.record_file import load_record

    record = load_record(file, game)
    letters = tuple(ascii_uppercase[: len(record.players)])
    if seat is not None and seat.upper() not in letters:
        raise DoubleFaceError("seat_unknown", last=letters[-1])

    with preparing(language):
        from doubleface.bots.review import review
        from doubleface.cli.terminal.narrator import Narrator
        from doubleface.cli.terminal.retelling import retell, trails

        story = review(record)
    console, narrator = Console(highlight=False), Narrator(language, record.players)
    waits = console.is_terminal and sys.stdin.isatty() and not whole
    for number in range(len(story.steps)):
        if number and waits:
            console.input(f"[dim]{narrator.word('terminal.next')}[/] ")
        for part in retell(narrator, story, number, None if seat is None else letters.index(seat.upper())):
            console.print(part)
    console.print(*trails(narrator, story), sep="\n")
