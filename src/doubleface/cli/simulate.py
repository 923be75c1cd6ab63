"""`doubleface simulate`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from doubleface.cli.language import LanguageOption, use_language


def _several(help_text: str, metavar: str, default: str) -> object:
    return Option(metavar=metavar, help=f"{help_text}  [default: {default}]", show_default=False)


def simulate(
    players: Annotated[list[str] | None, _several("3 to 6; several to compare.", "N[,N...]", "4")] = None,
    games: Annotated[int, Option(metavar="G", help="How many games to play of each setup.")] = 10_000,
    bots: Annotated[
        str,
        Option(
            metavar="NAME[,NAME...]",
            help="One bot for all seats, or one a seat: random, trusting, casual, expert, expert:FILE.npz, "
            "or your own module:Class.",
        ),
    ] = "expert",
    rules: Annotated[
        list[str] | None,
        _several("standard, clock or a TOML file; several to compare.", "PRESET_OR_FILE[,...]", "standard"),
    ] = None,
    spies: Annotated[list[str] | None, _several("1 or 2, or both.", "N[,N]", "the ruleset's")] = None,
    leaks: Annotated[list[str] | None, _several("1 or 2, or both.", "N[,N]", "the ruleset's")] = None,
    undercover: Annotated[
        list[str] | None,
        _several("Whether there is one: yes or no, or both.", "yes|no[,...]", "the ruleset's"),
    ] = None,
    seed: Annotated[
        int | None, Option(metavar="S", help="The same seed gives the same result.  [default: random]")
    ] = None,
    threads: Annotated[int | None, Option(metavar="T", help="[default: one a core]")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object instead of a table.")] = False,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a page with charts.")] = None,
    export: Annotated[
        Path | None, Option(metavar="FILE.jsonl", help="Write each game's record, one to a line.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Play many games between bots, to see whether a ruleset is fair."""
    from doubleface.cli.simulation.plan import named_setups
    from doubleface.cli.simulation.run import run_and_show

    language = use_language(lang)
    setups = named_setups(players or ["4"], rules or ["standard"], spies, leaks, undercover, bots, language)
    run_and_show(setups, games, seed, threads, as_json, report, export, language)
