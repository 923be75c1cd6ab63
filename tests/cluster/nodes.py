"""Two nodes on one database, behind nginx."""

import signal
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from tests.cluster.nginx import Nginx
from tests.helpers.party import Site
from tests.helpers.process import ServerProcess


class Cluster:
    def __init__(self, folder, database_url, path):
        self.nginx = Nginx(folder, path)
        options = {"database": database_url, "public_url": self.nginx.url, "trusted_proxies": "127.0.0.1"}
        self.nodes = [ServerProcess(folder, **options) for _ in range(2)]

    @asynccontextmanager
    async def whole(self):
        """Starts the nodes that are down, and an nginx that remembers no failure."""
        for node in self.nodes:
            if not _is_running(node):
                node.start()
        self.nginx.start([node.port for node in self.nodes])
        try:
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=self.nginx.tls)) as session:
                self.site = Site(session, self.nginx.url)
                yield self
        finally:
            self.nginx.stop()

    def close(self):
        for node in filter(_is_running, self.nodes):
            node.kill()

    async def owner_of(self, code):
        """The one node that would take the room's sockets."""
        answers = [await self.site.session.get(f"{node.url}route?room={code}") for node in self.nodes]
        (owner,) = (node for node, answer in zip(self.nodes, answers, strict=True) if answer.ok)
        return owner


def _is_running(node):
    return node.process is not None and node.process.returncode is None


@contextmanager
def frozen(node):
    node.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        node.process.send_signal(signal.SIGCONT)
