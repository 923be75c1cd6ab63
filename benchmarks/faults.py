"""Kill the server at random moments under load, and check that nothing is lost. Exits with 1 on a fault.

Tables of people, of people and bots, and of people who leave their moves to the timer play game after game.
Their clients reconnect and repeat unanswered commands, as the browser does. At the end, all that they were
shown and told is held against the games' records.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from pathlib import Path

from fault_injection.run import inject_faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="how often to kill it (default: 200)")
    parser.add_argument("--database", metavar="URL", help="a scratch PostgreSQL database (default: SQLite)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = arguments.database or str(Path(folder, "faults.db"))
        figures, faults = asyncio.run(inject_faults(database, arguments.kills))
    if arguments.json:
        print(json.dumps(figures))
    else:
        print("\n".join(f"{key:32}{value}" for key, value in figures.items()))
    if faults:
        sys.exit("\n".join(faults[:20]))


if __name__ == "__main__":
    main()
