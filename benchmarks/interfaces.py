"""What each interface costs, on usual inputs and on ten times as much: `python benchmarks/interfaces.py`.

Each figure is the best of its repeats, in milliseconds; the first repeat fills the compile cache.
The server's start-up is timed by `benchmarks/server.py`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.table import Table

from doubleface import Chat, Game, load_record, make_bot, record_of
from doubleface.bots.review import review
from doubleface.game.record_file import encode_record, parse_record
from doubleface.lab.batch import Batch
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate

COMMAND = Path(sys.executable).with_name("doubleface")
USUAL_REMARKS_A_MOVE = 3
USUAL_RECORDS = 1000
USUAL_BATCH = 2048
LONG_GAME = 20


def milliseconds(run, least=2, seconds=0.2):
    times, deadline = [], time.perf_counter() + seconds
    while len(times) < least or time.perf_counter() < deadline:
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return float(f"{1000 * min(times):.3g}")


def long_game(players, scale):
    """Every position of the first long game between `trusting` bots, with chat before each move."""
    seeds, positions = count(), []
    while len(positions) < LONG_GAME:
        seed = next(seeds)
        game, bot, positions = Game(players, seed), make_bot("trusting", seed), []
        while game.outcome is None:
            for remark in range(USUAL_REMARKS_A_MOVE * scale):
                game.say(remark % players, Chat("デリート持っている人～！"))
            game.play(bot.choose(game.view(game.turn)))
            positions.append(game.copy())
    return positions


def read_views(positions):
    views = (game.view(game.turn) for game in positions[:LONG_GAME])
    return [(view.table, view.secrets, view.legal_moves) for view in views]


def export(players, games, path):
    with path.open("wb") as file:
        setup = Setup(players, bots="trusting")
        simulate(setup, games, seed=1, threads=1, on_record=lambda it: file.write(encode_record(it) + b"\n"))


def step_batch(batch):
    batch.observations()
    batch.masks()
    batch.step(batch.decisions_of("random"))


def run_command(*arguments):
    finished = subprocess.run([COMMAND, *map(str, arguments)], input=b"", capture_output=True, check=False)
    if finished.returncode:
        raise RuntimeError(finished.stderr.decode())


def scaled_jobs(players, scale, folder):
    positions, games = long_game(players, scale), USUAL_RECORDS * scale
    game, record = positions[-1], record_of(positions[-1])
    record_file, export_file = folder / "game.json", folder / "games.jsonl"
    record_file.write_bytes(encode_record(record))
    return {
        "view()": partial(game.view, 0),
        f"{LONG_GAME} views, with table, secrets and moves": partial(read_views, positions),
        "view().events": lambda: game.view(0).events,
        "load and verify a record": partial(parse_record, encode_record(record)),
        "the replay's analysis": partial(review, record),
        f"export {USUAL_RECORDS} records": partial(export, players, games, export_file),
        "load the export's last record": partial(load_record, export_file, games),
        f"step a batch of {USUAL_BATCH}": partial(
            step_batch, Batch(USUAL_BATCH * scale, Setup(players), seed=1)
        ),
        "doubleface verify": partial(run_command, "verify", record_file),
        "doubleface replay --all": partial(run_command, "replay", "--all", record_file),
    }


def start_ups(players):
    simulate_one = "simulate", "--games", 1, "--players", players, "--bots"
    return {
        "doubleface --help": partial(run_command, "--help"),
        "doubleface rules": partial(run_command, "rules"),
        "doubleface play, to the first prompt": partial(
            run_command, "play", "--players", players, "--pace", 0
        ),
        "doubleface simulate, one game of random": partial(run_command, *simulate_one, "random"),
        "doubleface simulate, one game of expert": partial(run_command, *simulate_one, "expert"),
    }


def measure(folder):
    rows = {}
    for players in (3, 6):
        for scale in (1, 10):
            jobs = scaled_jobs(players, scale, folder) | (start_ups(players) if scale == 1 else {})
            column = f"{players} players" + (f", ×{scale}" if scale > 1 else "")
            for name, job in jobs.items():
                rows.setdefault(name, {})[column] = milliseconds(job)
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rows = measure(Path(folder))
    if options.json:
        print(json.dumps({"milliseconds": rows}))
        return
    columns = list(rows["view()"])
    table = Table("Milliseconds", *columns)
    for name, row in rows.items():
        table.add_row(name, *(f"{row[column]:g}" if column in row else "" for column in columns))
    Console().print(table)


if __name__ == "__main__":
    main()
