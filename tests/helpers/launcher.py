"""`doubleface`, on a machine whose only "local network" is a second loopback address. Tests seed it."""

import os
import sys
from pathlib import Path

from doubleface.cli.main import main
from doubleface.server.network import interfaces

LAN_ADDRESS = "127.0.0.2"

if __name__ == "__main__":
    interfaces.lan_addresses = lambda: [LAN_ADDRESS]
    # The benchmarks start it too, and measure it as it is.
    if "TEST_SEED_FILE" in os.environ:
        sys.path.append(str(Path(__file__).parents[2]))
        from tests.helpers.chance import seed_the_server

        seed_the_server()
    main()
