"""`doubleface train`."""

import signal
import time
from importlib.util import find_spec
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, echo

from doubleface.cli.language import LanguageOption, use_language
from doubleface.cli.output import printable
from doubleface.text.catalogue import Language, word
from doubleface.values.errors import DoubleFaceError

if TYPE_CHECKING:
    from doubleface.lab.training.trainer import Trainer

_SHIPPED_GAMES = 7_500_000
_ADAPTING_GAMES = 300_000
_CHECKPOINT_SECONDS = 30
_INTERRUPTED = 130


def train(
    output: Annotated[
        Path, Option(metavar="FILE.npz", help="Where the weights go. The checkpoint goes beside them.")
    ] = Path("expert.npz"),
    rules: Annotated[
        str | None,
        Option(
            metavar="PRESET_OR_FILE",
            help="Adapt the shipped weights to this ruleset, instead of starting anew.",
        ),
    ] = None,
    players: Annotated[
        int | None, Option(metavar="N", help="Adapt the shipped weights to this table size alone.")
    ] = None,
    games: Annotated[
        int | None,
        Option(metavar="G", min=1, help=f"[default: {_SHIPPED_GAMES}, or {_ADAPTING_GAMES} to adapt]"),
    ] = None,
    seed: Annotated[int, Option(metavar="S")] = 0,
    device: Annotated[str, Option(metavar="NAME", help="Where PyTorch learns: cpu, cuda, mps.")] = "cpu",
    lang: LanguageOption = None,
) -> None:
    """Train the expert bot. Ctrl-C stops it, and the same command resumes."""
    language = use_language(lang)
    if find_spec("torch") is None:
        raise DoubleFaceError("train_needs_torch")
    from doubleface.lab.training.tables import Setting
    from doubleface.lab.training.trainer import Trainer
    from doubleface.values.ruleset_file import load_ruleset

    setting = Setting(None if rules is None else load_ruleset(rules), players)
    usual_games = _SHIPPED_GAMES if setting == Setting() else _ADAPTING_GAMES
    trainer = Trainer(output, games or usual_games, setting, seed, device)
    if trainer.played:
        echo(word(language, "train.resumed", games=f"{trainer.played:,}"))
    _run(trainer, language)
    message = "train.done" if trainer.is_done else "train.stopped"
    echo(printable(word(language, message, games=f"{trainer.played:,}", path=output)))
    if not trainer.is_done:
        raise Exit(_INTERRUPTED)


def _run(trainer: "Trainer", language: Language) -> None:
    from rich.console import Console
    from rich.progress import Progress, TextColumn

    # Saving first finds an unwritable path before any work is done.
    trainer.save()
    saved_at, stop = time.monotonic(), Event()
    previous = signal.signal(signal.SIGINT, lambda *_: stop.set())
    columns = (*Progress.get_default_columns(), TextColumn("{task.fields[note]}"))
    try:
        with Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as progress:
            label = word(language, "train.progress")
            task = progress.add_task(label, total=trainer.games, completed=trainer.played, note="")
            while not trainer.is_done and not stop.is_set():
                trainer.play_and_learn()
                note = word(language, "train.alone", share=f"{trainer.wins_alone:.0%}")
                progress.update(task, completed=trainer.played, note=note)
                if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                    trainer.save()
                    saved_at = time.monotonic()
        trainer.save()
    finally:
        signal.signal(signal.SIGINT, previous)
