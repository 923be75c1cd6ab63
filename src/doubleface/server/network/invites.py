"""Links for other devices, and their QR codes."""

from io import BytesIO
from urllib.parse import urlencode

import segno

from doubleface.server.network.clients import url_or_none
from doubleface.server.network.interfaces import is_this_machine
from doubleface.server.network.listeners import Listeners
from doubleface.server.settings import Settings


def shared_base(page: str | None, listeners: Listeners, settings: Settings) -> str | None:
    """The page's folder as another device would reach it. None rather than an address that would fail."""
    url = None if page is None else url_or_none(page)
    if settings.public_url is None and url is not None and not is_this_machine(url.host or ""):
        return page
    return listeners.shared_url


def room_url(base: str, code: str, **keys: str | None) -> str:
    """Keys go in the fragment, which reaches no log."""
    fragment = urlencode({name: key for name, key in keys.items() if key is not None})
    return f"{base}?room={code}#{fragment}".removesuffix("#")


def qr_svg(url: str) -> bytes:
    """It has a light ground of its own, so that a camera can read it on a dark page."""
    image = BytesIO()
    segno.make_qr(url, error="m").save(image, "svg", light="#fff", border=3, omitsize=True, xmldecl=False)
    return image.getvalue()
