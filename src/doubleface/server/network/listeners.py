"""The addresses that the server listens on, now and after a restart."""

import asyncio
import errno
import time
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from yarl import URL

from doubleface.server.network import interfaces
from doubleface.server.network.interfaces import is_this_machine
from doubleface.server.settings import Settings
from doubleface.values.errors import DoubleFaceError

_EVERY_IPV4_ADDRESS = ("0.0.0.0", "")
_EVERY_ADDRESS = (*_EVERY_IPV4_ADDRESS, "::")
_BACKLOG = 2048
_LAN_MEMORY_SECONDS = 30 * 60


class Listeners:
    def __init__(self, settings: Settings) -> None:
        self._settings, self.port = settings, settings.port
        self._lan_sites: dict[str, web.TCPSite] = {}
        self._lan_address: str | None = None
        self._one_at_a_time = asyncio.Lock()
        self.is_lan_open = False

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        host = self._settings.host
        return self._url("localhost" if host in _EVERY_ADDRESS else host)

    @property
    def shared_url(self) -> str | None:
        """The address for other devices, if they have one."""
        host = self._settings.host
        if self._settings.public_url is not None:
            return self._settings.public_url
        if host not in _EVERY_ADDRESS and not is_this_machine(host):
            return self._url(host)
        return None if self._lan_address is None else self._url(self._lan_address)

    async def start(self, runner: web.AppRunner) -> None:
        self._runner = runner
        await self._listen(self._settings.host)
        self.port = runner.addresses[0][1]
        self.is_lan_open = self._settings.host in _EVERY_IPV4_ADDRESS
        await self.follow_network()

    async def open_lan(self) -> None:
        if not interfaces.lan_addresses():
            raise DoubleFaceError("no_lan")
        was_open, self.is_lan_open = self.is_lan_open, True
        try:
            await self.follow_network()
        except DoubleFaceError:
            self.is_lan_open = was_open
            raise

    async def follow_network(self) -> None:
        """Listen on the addresses that the machine has now: a laptop moves from one network to another."""
        if not self.is_lan_open:
            return
        async with self._one_at_a_time:
            addresses = interfaces.lan_addresses()
            for lost in self._lan_sites.keys() - addresses:
                await self._lan_sites.pop(lost).stop()
            for address in addresses:
                if address not in self._lan_sites and self._settings.host not in (
                    address,
                    *_EVERY_IPV4_ADDRESS,
                ):
                    self._lan_sites[address] = await self._listen(address)
            self._lan_address = next(iter(addresses), None)

    async def _listen(self, host: str) -> web.TCPSite:
        site = web.TCPSite(self._runner, host, self.port, backlog=_BACKLOG)
        try:
            await site.start()
        except OSError as error:
            await site.stop()
            if error.errno == errno.EADDRINUSE:
                raise DoubleFaceError("port_busy", port=self.port) from None
            raise DoubleFaceError("cannot_listen", host=host, port=self.port, reason=str(error)) from None
        return site

    def _url(self, host: str) -> str:
        return str(URL.build(scheme="http", host=host, port=self.port, path="/"))


class LanMemory:
    """Remembers that the server was opened to the LAN, so that phones get back in after a restart.

    It is the age of a file beside the SQLite database. It lasts only while friends are playing: next week,
    in a café, the server is on loopback again.
    """

    def __init__(self, database: Path | None) -> None:
        self._path = database and database.with_name(f"{database.name}.lan")

    def is_fresh(self) -> bool:
        if self._path is not None:
            with suppress(OSError):
                # A time far in the future is not fresh: a clock that was set back must not open the server.
                return abs(time.time() - self._path.stat().st_mtime) < _LAN_MEMORY_SECONDS
        return False

    def renew(self) -> None:
        if self._path is not None:
            with suppress(OSError):
                self._path.touch(0o600)

    def forget(self) -> None:
        if self._path is not None:
            with suppress(OSError):
                self._path.unlink()
