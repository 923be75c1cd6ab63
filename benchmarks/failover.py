"""How long a game stands still when its node fails. Run as `python -m benchmarks.failover`.

Two nodes share PostgreSQL behind the shipped nginx configuration. A player in Chromium does nothing but wait;
the clock runs from the signal until the page shows a move that was played at the other node.
"""

import argparse
import asyncio
import json
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.cluster.nodes import Cluster, frozen
from tests.helpers.chromium import launched
from tests.helpers.company import start_with
from tests.helpers.person import Person
from tests.helpers.postgres import running_postgres
from tests.helpers.returning import all_returned, mover_of

_TRIALS = 3


@contextmanager
def killed(node):
    node.kill()
    yield


async def _standstill(browser, cluster: Cluster, failure) -> float:
    person = await Person.arrive(browser, cluster.nginx.url, ignore_https_errors=True)
    person.page.set_default_timeout(60_000)
    others = await start_with(person, cluster.site)
    # The page has just heard from the node, so it takes longest to miss it.
    await person.move()
    with failure(await cluster.owner_of(others[0].code)):
        began = time.monotonic()
        await mover_of(await all_returned(others)).play()
        await person.sees_moves(2)
        seconds = time.monotonic() - began
    await person.page.context.close()
    return seconds


async def _measure(cluster: Cluster) -> dict[str, float]:
    figures = {}
    async with launched() as browser:
        for failure in (killed, frozen):
            trials = []
            for _ in range(_TRIALS):
                async with cluster.whole():
                    trials.append(await _standstill(browser, cluster, failure))
            figures[f"{failure.__name__}_worst_seconds"] = round(max(trials), 1)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    with (
        running_postgres() as postgres,
        tempfile.TemporaryDirectory() as folder,
        closing(Cluster(Path(folder), postgres.new_database(), "/df/")) as cluster,
    ):
        figures = asyncio.run(_measure(cluster))
    lines = (f"{key:24}{value}" for key, value in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    main()
