"""What can be believed about where a request comes from."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web
from yarl import URL

from doubleface.server.network.interfaces import is_this_machine
from doubleface.server.settings import Settings
from doubleface.values.errors import DoubleFaceError

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def url_or_none(text: str) -> URL | None:
    with suppress(ValueError):
        if (url := URL(text)).scheme in ("http", "https") and url.host and url.port:
            return url
    return None


class Clients:
    def __init__(self, settings: Settings) -> None:
        try:
            self._proxies = [ip_network(each, strict=False) for each in settings.trusted_proxies]
        except ValueError as error:
            raise DoubleFaceError("proxy_invalid", reason=str(error)) from None
        self._public_url = None if settings.public_url is None else url_or_none(settings.public_url)
        if settings.public_url is not None and self._public_url is None:
            raise DoubleFaceError("public_url_invalid", url=settings.public_url)

    def address(self, request: web.Request) -> str:
        """What the limits count by. Only hops that a trusted proxy added are believed."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        address = _parsed(request.remote)
        while self._is_proxy(address) and hops and (hop := _parsed(hops.pop().strip())) is not None:
            address = hop
        # One subscriber has a whole /64.
        return str(
            IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address
        )

    def is_from_own_page(self, request: web.Request) -> bool:
        """A browser names the page behind a request in `Origin`. Other programs have no page to check."""
        if "Origin" not in request.headers:
            return True
        if (origin := url_or_none(request.headers["Origin"])) is None:
            return False
        hosts = [request.host]
        if self._is_proxy(_parsed(request.remote)):
            hosts += request.headers.getall("X-Forwarded-Host", ())
        own = [self._public_url, *(url_or_none(f"{origin.scheme}://{host}") for host in hosts)]
        return any(
            url and (url.scheme, url.host, url.port) == (origin.scheme, origin.host, origin.port)
            for url in own
        )

    def is_owner(self, request: web.Request) -> bool:
        """Whether the request is from the machine that runs the server.

        A loopback peer is not enough: tunnels and proxies connect from there, and so does a foreign page
        whose name has been pointed at 127.0.0.1. Each of them shows in a header.
        """
        if self._proxies or self._public_url or any(name in request.headers for name in _PROXY_HEADERS):
            return False
        host = url_or_none(f"http://{request.headers.get('Host', '')}")
        names = (request.remote, host and host.host)
        return all(name and is_this_machine(name) for name in names) and self.is_from_own_page(request)

    def _is_proxy(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._proxies)


def _parsed(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text or "")
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
