"""`doubleface rules`."""

from typing import Annotated

import typer

from doubleface.cli.language import LanguageOption, use_language


def rules(
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown source.")] = False,
    lang: LanguageOption = None,
) -> None:
    """Print the rules."""
    from rich.console import Console

    from doubleface.cli.terminal.rulebook import print_rules, rules_markdown

    if markdown:
        typer.echo(rules_markdown(use_language(lang)), nl=False)
    else:
        print_rules(Console(), use_language(lang))
