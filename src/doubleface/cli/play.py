"""`doubleface play`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from doubleface.cli.files import check_writable
from doubleface.cli.language import LanguageOption, use_language
from doubleface.cli.output import preparing, printable
from doubleface.text.catalogue import word
from doubleface.values.cards import BEST_TABLE_SIZE
from doubleface.values.files import writing


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


def play(
    players: Annotated[
        int, typer.Option(help="Seats at the table, yours included: 3 to 6.")
    ] = BEST_TABLE_SIZE,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well the bots play.")
    ] = Level.NORMAL,
    rules: Annotated[str, typer.Option(help="A preset (standard, clock) or a TOML file.")] = "standard",
    name: Annotated[str, typer.Option(help="What the bots call you.")] = "",
    seed: Annotated[int | None, typer.Option(help="Repeat a deal.  [default: a new secret]")] = None,
    pace: Annotated[float, typer.Option(min=0, max=10, help="Scales the bots' pauses; 0 is none.")] = 0.5,
    save: Annotated[Path | None, typer.Option(dir_okay=False, help="Write the game's record here.")] = None,
    lang: LanguageOption = None,
) -> None:
    """Play in the terminal, against bots."""
    language = use_language(lang)
    with preparing(language):
        from doubleface.bots.registry import warm_up
        from doubleface.cli.terminal.solo import SoloGame
        from doubleface.game.game import Game
        from doubleface.game.record import MAX_NAME_LENGTH
        from doubleface.game.record_file import encode_record
        from doubleface.values.ruleset_file import load_ruleset

        game = Game(players, seed, load_ruleset(rules))
        if save is not None:
            check_writable(save)
        warm_up()
    record = SoloGame(game, level, printable(name[:MAX_NAME_LENGTH]), language, pace).run()
    if record is not None and save is not None:
        with writing(save), save.open("ab" if save.suffix.lower() == ".jsonl" else "wb") as file:
            file.write(encode_record(record) + b"\n")
        typer.echo(printable(word(language, "terminal.saved", path=save)))
