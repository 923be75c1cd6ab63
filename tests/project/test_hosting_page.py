"""docs/hosting.md: its backup commands are run, and it names every option and metric."""

import os
import re
import subprocess
from pathlib import Path

import pytest
import typer
from prometheus_client import REGISTRY

import doubleface.server.monitoring  # noqa: F401
from doubleface.cli.main import app
from tests.helpers.party import Site, play_one, play_out
from tests.helpers.process import ServerProcess
from tests.helpers.programs import program
from tests.helpers.returning import all_returned, seen

PAGE = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")


def documented(tool):
    """The commands that back up, and those that restore."""
    (block,) = (block for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL) if f"{tool} " in block)
    return block.split("\n\n")


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["sqlite3", "pg_dump"])
async def test_a_backup_of_a_running_server_restores_its_games(request, tmp_path, session, tool):
    database = request.getfixturevalue("database_url") if tool == "pg_dump" else str(tmp_path / "live.db")
    path = os.pathsep.join([str(Path(program(tool)).parent), os.environ["PATH"]])
    environment = os.environ | {"DOUBLEFACE_DATABASE": database, "PATH": path}

    def run(commands):
        subprocess.run(["sh", "-ec", commands], cwd=tmp_path, env=environment, check=True)

    back_up, restore = documented(tool)
    with ServerProcess(tmp_path, database=database) as server:
        clients = await Site(session, server.url).game()
        await play_one(clients)
        backed_up = seen(clients)
        run(back_up)
        await play_out(clients)
        server.kill()
        run(restore)
        server.start()
        clients = await all_returned(clients)
        assert seen(clients) == backed_up
        await play_out(clients)
    (backup,) = tmp_path.glob("backup.*")
    assert backup.stat().st_mode & 0o077 == 0


def test_every_option_is_listed_with_its_variable():
    options = typer.main.get_command(app).commands["serve"].params
    listed = re.findall(r"^\| `(--[a-z-]+)` \| `(\w+)` \|", PAGE, re.MULTILINE)
    assert listed == [(option.opts[0], option.envvar) for option in options]


def test_every_metric_is_listed():
    names = {metric.name for metric in REGISTRY.collect() if metric.name.startswith("doubleface_")}
    assert {name.removesuffix("_total") for name in re.findall(r"`(doubleface_\w+)", PAGE)} == names
