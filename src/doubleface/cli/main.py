"""The `doubleface` command."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from doubleface.cli import play, replay, rules, serve, simulate, train, verify
from doubleface.cli.output import print_failure
from doubleface.values.errors import DoubleFaceError

app = typer.Typer(
    help="Double Face (ダブルフェイス): play with friends and bots, or simulate it. "
    "With no command, it serves the game to browsers.",
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    serve.serve,
    play.play,
    rules.rules,
    replay.replay,
    verify.verify,
    simulate.simulate,
    train.train,
):
    app.command()(command)

_OWN_OPTIONS = ("-h", "--help", "--version", "--install-completion", "--show-completion")


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"doubleface {version('doubleface')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Output that Windows redirects has a code page which lacks some of the game's symbols.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    try:
        app(arguments)
    except DoubleFaceError as error:
        print_failure(error)
        sys.exit(2)
