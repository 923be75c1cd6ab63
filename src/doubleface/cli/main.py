"""The `doubleface` command."""

import sys

import typer

from doubleface.cli import play, replay, rules, serve, simulate, train, verify
from doubleface.cli.failure import print_failure
from doubleface.rules.errors import DoubleFaceError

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

_OWN_OPTIONS = ("-h", "--help", "--install-completion", "--show-completion")


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments.insert(0, "serve")
    try:
        app(arguments)
    except DoubleFaceError as error:
        print_failure(error)
        sys.exit(2)
