"""Run by .ci/check-install, which names a `doubleface` that was installed outside the checkout."""

import os
from pathlib import Path

import aiohttp

from tests.helpers.party import Site, play_with_bots
from tests.helpers.process import ServerProcess

WEB = Path(__file__).parents[2] / "src" / "doubleface" / "web"


class InstalledServer(ServerProcess):
    @property
    def command(self):
        # An empty PATH shows that it needs no Node, nor any other program.
        options = super().command[super().command.index("serve") :]
        return [
            "/usr/bin/env",
            "--chdir=/",
            "PATH=",
            "NUMBA_BOUNDSCHECK=0",
            os.environ["INSTALLED_COMMAND"],
            *options,
        ]


async def test_it_serves_every_file_a_game_with_expert_bots_and_its_replay(tmp_path):
    files = [path for path in WEB.rglob("*") if path.is_file() and path.suffix != ".ts"]
    with InstalledServer(tmp_path) as server:
        async with aiohttp.ClientSession() as session:
            site = Site(session, server.url)
            for path in files:
                response = await site.get(path.relative_to(WEB).as_posix())
                assert (response.status, len(await response.read()) > 0) == (200, True), path
            assert "role.spy" in await (await site.get("locales/ja.json")).json()
            player = await site.create(name="Aoi", bots=3, level="expert", start=True)
            await play_with_bots(player)
            review = await (await site.get(f"api/replays/{player.room['replay']}")).json()
            assert review["outcome"] == player.table["outcome"]
