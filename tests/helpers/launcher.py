"""`doubleface`, on a machine whose only "local network" is a second loopback address."""

from doubleface.cli.main import main
from doubleface.server.network import interfaces

LAN_ADDRESS = "127.0.0.2"

if __name__ == "__main__":
    interfaces.lan_addresses = lambda: [LAN_ADDRESS]
    main()
