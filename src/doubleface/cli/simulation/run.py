"""Play the setups with a progress bar until they are done or Ctrl-C comes, and write what was asked for."""

import json
import secrets
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from threading import Event
from typing import BinaryIO

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from doubleface.cli.files import check_writable
from doubleface.cli.output import printable
from doubleface.cli.simulation.printing import print_runs
from doubleface.game.record import GameRecord
from doubleface.game.record_file import encode_record
from doubleface.lab.report import Run, report_page
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from doubleface.text.catalogue import Language, word
from doubleface.values.errors import DoubleFaceError
from doubleface.values.files import writing

_INTERRUPTED = 128 + signal.SIGINT


def run_and_show(
    setups: list[tuple[str, Setup]],
    games: int,
    seed: int | None,
    threads: int | None,
    as_json: bool,
    report: Path | None,
    export: Path | None,
    language: Language,
) -> None:
    if report and export and report.resolve() == export.resolve():
        raise DoubleFaceError("same_output", path=str(report))
    for path in filter(None, (report, export)):
        check_writable(path)
    seed = secrets.randbits(32) if seed is None else seed
    with ExitStack() as stack:
        # What a bot prints must not spoil the JSON.
        stack.enter_context(redirect_stdout(sys.stderr))
        on_record = stack.enter_context(_exporting(export)) if export else None
        runs = _play(setups, games, seed, threads, on_record, language)
    interrupted = len(runs) < len(setups) or runs[-1][1].games < games
    if as_json:
        results = [{"name": name, **result.to_builtins()} for name, result in runs]
        whole = results[0] if len(setups) == 1 else {"runs": results}
        # Unlike msgspec, this writes ASCII only, which survives any terminal's code page.
        typer.echo(json.dumps(whole | {"interrupted": interrupted}))
    else:
        print_runs(runs, language)
    if report:
        with writing(report):
            report.write_text(report_page(runs, language), encoding="utf-8", errors="replace")
    for path in filter(None, (report, export)):
        typer.echo(printable(word(language, "lab.wrote", path=path)), err=True)
    if interrupted:
        typer.echo(word(language, "lab.interrupted"), err=True)
        raise typer.Exit(_INTERRUPTED)


def _play(
    setups: list[tuple[str, Setup]],
    games: int,
    seed: int,
    threads: int | None,
    on_record: Callable[[GameRecord], object] | None,
    language: Language,
) -> list[Run]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    console, stop, runs = Console(stderr=True), Event(), list[Run]()
    progress = Progress(
        *columns, TimeRemainingColumn(), console=console, transient=True, disable=not console.is_terminal
    )
    task = progress.add_task(word(language, "lab.preparing"), total=games * len(setups), start=False)

    def finish_early(*_: object) -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a second Ctrl-C does not wait

    def on_progress(played: int) -> None:
        if not progress.tasks[0].started:  # until now Ctrl-C just quits, as there is no result to print
            signal.signal(signal.SIGINT, finish_early)
            progress.start_task(task)
        progress.update(task, completed=games * len(runs) + played, description=word(language, "lab.playing"))

    handler = signal.getsignal(signal.SIGINT)
    try:
        with progress:
            for name, setup in setups:
                if not stop.is_set():
                    result = simulate(
                        setup,
                        games,
                        seed=seed,
                        threads=threads,
                        on_record=on_record,
                        on_progress=on_progress,
                        stop=stop,
                    )
                    runs.append((name, result))
    finally:
        signal.signal(signal.SIGINT, handler)
    return runs


@contextmanager
def _exporting(path: Path) -> Iterator[Callable[[GameRecord], object]]:
    """The file is replaced only once there is a game for it, so that a mistyped option loses nothing."""
    file: BinaryIO | None = None

    def write(record: GameRecord) -> None:
        nonlocal file
        with writing(path):
            file = file or path.open("wb")
            file.write(encode_record(record) + b"\n")

    try:
        yield write
    finally:
        if file:
            with writing(path):
                file.close()
