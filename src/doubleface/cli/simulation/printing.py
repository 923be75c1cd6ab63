"""Results as tables in the terminal."""

from collections.abc import Sequence

from rich import box
from rich.bar import Bar
from rich.console import Console
from rich.table import Table
from rich.text import Text

from doubleface.cli.output import printable
from doubleface.lab.report import Run
from doubleface.lab.result import Result
from doubleface.lab.summary import method, sections, subjects, title
from doubleface.text.catalogue import Language, word

_COLOURS = {
    **dict.fromkeys(("security", "deleted"), "blue"),
    **dict.fromkeys(("spy", "leaked"), "red"),
    **dict.fromkeys(("undercover", "intercepted"), "magenta"),
}
_BAR_WIDTH = 20


def print_runs(runs: Sequence[Run], language: Language) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for name, result in runs:
        console.print(printable(title(name, result, language)), style="bold")
        console.print(printable(method(result, language)), style="dim")
        console.print(_details(result, language, with_bars=not console.options.ascii_only), "")
    if len(runs) > 1:
        console.print(_comparison(runs, language))


def _details(result: Result, language: Language, with_bars: bool) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column()
    table.add_column(justify="right", no_wrap=True)
    table.add_column(word(language, "lab.interval"), justify="right", style="dim", no_wrap=True)
    table.add_column(max_width=_BAR_WIDTH)
    for section, figures in sections(result, language).items():
        table.add_row(Text(word(language, f"lab.section.{section}"), style="bold"))
        for figure in figures:
            bar = Bar(1, 0, figure.value, color=_COLOURS.get(figure.subject, "bright_black"))
            cells = Text(f"  {printable(figure.label)}"), figure.shown(), figure.shown_interval()
            table.add_row(*cells, bar if figure.is_share and with_bars else None)
    return table


def _comparison(runs: Sequence[Run], language: Language) -> Table:
    table = Table(
        word(language, "lab.section.factions"), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False
    )
    factions = subjects((result for _, result in runs), "factions", language)
    for faction, label in factions.items():
        table.add_column(label, justify="right", header_style=_COLOURS[faction])
    for name, result in runs:
        shown = {figure.subject: figure.shown() for figure in sections(result, language)["factions"]}
        shares = (shown.get(faction, "-") for faction in factions)
        table.add_row(Text(printable(title(name, result, language))), *shares)
    return table
