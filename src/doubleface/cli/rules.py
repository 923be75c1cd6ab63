"""`doubleface rules`."""

from typing import Annotated

import typer

from doubleface.cli.language import LanguageOption, use_language
from doubleface.values.cards import BEST_TABLE_SIZE


def rules(
    rules: Annotated[str, typer.Option(help="A preset (standard, clock) or a TOML file.")] = "standard",
    players: Annotated[int, typer.Option(help="The size of the table: 3 to 6.")] = BEST_TABLE_SIZE,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown source.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Print the rules."""
    language = use_language(lang)

    from rich.console import Console

    from doubleface.cli.terminal.rulebook import print_rules, rules_markdown
    from doubleface.values.ruleset_file import load_ruleset

    ruleset = load_ruleset(rules)
    ruleset.check(players)
    if markdown:
        typer.echo(rules_markdown(language, ruleset, players), nl=False)
    else:
        print_rules(Console(), language, ruleset, players)
