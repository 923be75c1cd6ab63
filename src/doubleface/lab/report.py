"""One self-contained HTML page that charts and compares simulations."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from doubleface.lab.result import Result
from doubleface.lab.summary import Figure, bots_named, method, sections, subjects, title
from doubleface.text.catalogue import Language, word

# A ruleset's name, and what was found with it.
Run = tuple[str, Result]

_STYLE = Path(__file__).with_suffix(".css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def report_page(runs: Sequence[Run], language: Language = "en") -> str:
    heading = word(language, "lab.report.title")
    bots = " / ".join(dict.fromkeys(bots_named(result) for _, result in runs))
    body = _tag(
        "main",
        _tag("header", _text("h1", heading), _text("p", word(language, "lab.report.bots", bots=bots))),
        _comparison(runs, "factions", language),
        _comparison(runs, "endings", language),
        *(_details(name, result, language) for name, result in runs),
        _text("footer", word(language, "lab.report.intervals")),
    )
    head = _tag(
        "head",
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        _text("title", heading),
        _tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    return f"<!doctype html>\n{_tag('html', head, _tag('body', body), lang=language)}\n"


def _comparison(runs: Sequence[Run], section: str, language: Language) -> str:
    """One stacked bar a run, grouped by ruleset."""
    labels = subjects((result for _, result in runs), section, language)
    legend = (_text("li", label, class_=subject) for subject, label in labels.items())
    groups = []
    for name, group in groupby(runs, key=lambda run: run[0]):
        bars = (
            _text("span", word(language, "lab.players", players=result.players))
            + _stacked_bar(sections(result, language)[section])
            for _, result in group
        )
        groups.append(_tag("div", _text("h3", name), _tag("div", *bars, class_="bars")))
    return _tag(
        "section",
        _text("h2", word(language, f"lab.section.{section}")),
        _tag("ul", *legend, class_="legend"),
        _tag("div", *groups, class_="groups"),
    )


def _stacked_bar(figures: Sequence[Figure]) -> str:
    parts = (
        _tag(
            "span",
            _text("b", f"{figure.value:.0%}"),
            class_=figure.subject,
            style=f"flex-grow:{100 * figure.value:.3f}",
            title=f"{figure.label} {figure.shown()} ({figure.shown_interval()})",
        )
        for figure in figures
        if figure.value
    )
    spoken = ", ".join(f"{figure.label} {figure.shown()}" for figure in figures)
    return _tag("div", *parts, class_="stack", role="img", aria_label=spoken)


def _details(name: str, result: Result, language: Language) -> str:
    charts = []
    for section, figures in sections(result, language).items():
        histogram = _histogram(result, language) if section == "length" else ""
        heading = _text("h3", word(language, f"lab.section.{section}"))
        charts.append(_tag("div", heading, _tag("table", *map(_row, figures)), histogram))
    return _tag(
        "section",
        _text("h2", title(name, result, language)),
        _text("p", method(result, language)),
        _tag("div", *charts, class_="charts"),
        _tag("ul", *(_text("li", rule) for rule in _rules(result, language)), class_="rules"),
    )


def _row(figure: Figure) -> str:
    low, high = figure.interval
    bar = _tag(
        "div",
        _tag("span", style=f"width:{figure.value:.2%}", class_=figure.subject),
        _tag("i", style=f"left:{low:.2%};width:{high - low:.2%}"),
        class_="track",
    )
    return _tag(
        "tr",
        _text("th", figure.label, scope="row"),
        _tag("td", bar if figure.is_share else "", class_="bar"),
        _text("td", figure.shown(), class_="value"),
        _text("td", figure.shown_interval(), class_="interval"),
    )


def _histogram(result: Result, language: Language) -> str:
    counts = result.games_by_moves
    longest = max(moves for moves, games in enumerate(counts) if games)
    columns = (
        _tag(
            "span",
            _text("small", str(moves)) if moves % 5 == 0 else "",
            style=f"height:{counts[moves] / max(counts):.2%}",
            title=f"{moves}: {counts[moves] / result.games:.1%}",
        )
        for moves in range(1, longest + 1)
    )
    caption = word(language, "lab.report.histogram")
    return _tag("div", *columns, class_="histogram", role="img", aria_label=caption, title=caption)


def _rules(result: Result, language: Language) -> Iterable[str]:
    rules, players = result.rules, result.players
    setup = {"phases": rules.phases_for(players), "cards_each": rules.cards_each_for(players)}
    cards = {"spies": rules.spies_for(players), "leaks": rules.leaks_for(players)}
    yield word(language, "lab.report.setup", variant=0, **setup, **cards)
    if not rules.undercover_for(players):
        yield word(language, "lab.report.no_undercover")
    for ending, factions in rules.winners_for(players).items():
        winners = " + ".join(word(language, f"role.{faction}") for faction in factions)
        yield f"{word(language, f'ending.{ending}')} → {winners}"


def _text(name: str, text: str, **attributes: str) -> str:
    return _tag(name, escape(text), **attributes)


def _tag(name: str, *markup: str, **attributes: str) -> str:
    pairs = (f' {key.strip("_").replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{''.join(pairs)}>{''.join(markup)}</{name}>"
