"""`doubleface serve`."""

import sys
import threading
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from doubleface.cli.language import default_language
from doubleface.server.settings import Settings
from doubleface.text.catalogue import word

if TYPE_CHECKING:
    from doubleface.server.node import Node

_SLOW_START_SECONDS = 2


class LogLevel(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def _option(name: str, help: str, **details: Any) -> Any:
    """Every option is also an environment variable."""
    variable = f"DOUBLEFACE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=help, **details)


def serve(
    host: Annotated[str, _option("host", "The address to listen on.")] = Settings.host,
    port: Annotated[int, _option("port", "The port; 0 picks a free one.", min=0, max=65535)] = Settings.port,
    lan: Annotated[bool, _option("lan", "Listen on the local network too, and print its QR code.")] = False,
    database: Annotated[
        str | None,
        _option("database", "An SQLite file or a database URL. [default: a file in your data folder]"),
    ] = None,
    no_browser: Annotated[bool, _option("no-browser", "Do not open the page.")] = False,
    public_url: Annotated[
        str | None, _option("public-url", "The address of the tunnel or proxy in front, for invites.")
    ] = None,
    trusted_proxies: Annotated[
        str,
        _option("trusted-proxies", "Addresses or networks, with commas, whose X-Forwarded-* is believed."),
    ] = "",
    metrics_token: Annotated[
        str | None, _option("metrics-token", "A bearer token that opens /metrics to other machines.")
    ] = None,
    retention_days: Annotated[
        float,
        _option(
            "retention-days", "Delete a room unused this long, unless a game is in play; 0 never.", min=0
        ),
    ] = Settings.retention_days,
    max_rooms: Annotated[
        int, _option("max-rooms", "The most rooms stored; then each new one displaces an unused one.", min=1)
    ] = Settings.max_rooms,
    max_sockets: Annotated[int, _option("max-sockets", "The most sockets.", min=1)] = Settings.max_sockets,
    max_sockets_per_address: Annotated[
        int, _option("max-sockets-per-address", "The most sockets from one address.", min=1)
    ] = Settings.max_sockets_per_address,
    rate_factor: Annotated[
        float, _option("rate-factor", "Multiplies every rate limit.", min=0.01)
    ] = Settings.rate_factor,
    pace: Annotated[float, _option("pace", "Multiplies the bots' pauses.", min=0)] = Settings.pace,
    host_grace: Annotated[
        float, _option("host-grace", "Seconds that a host may be offline before another acts as host.", min=0)
    ] = Settings.host_grace,
    overdue: Annotated[
        float, _option("overdue", "Seconds after which the table may go on without an idle player.", min=0)
    ] = Settings.overdue,
    idle: Annotated[
        float, _option("idle", "Seconds after which a room with no sockets leaves memory.", min=0.1)
    ] = Settings.idle,
    asleep: Annotated[
        float, _option("asleep", "Seconds after which an empty room admits only its own people.", min=1)
    ] = Settings.asleep,
    log_level: Annotated[
        LogLevel | None,
        _option(
            "log-level",
            "What to log, as JSON. [default: warning at a terminal, else info]",
            case_sensitive=False,
        ),
    ] = None,
) -> None:
    """Serve the game to browsers."""
    slow_start = _notice_if_slow()
    from doubleface.server.monitoring import start_logging
    from doubleface.server.running import serve_until_stopped

    start_logging(log_level or (LogLevel.WARNING if sys.stderr.isatty() else LogLevel.INFO))
    settings = Settings(
        host=host,
        port=port,
        lan=lan,
        database=database,
        public_url=f"{public_url.rstrip('/')}/" if public_url else None,
        trusted_proxies=tuple(trusted_proxies.replace(",", " ").split()),
        metrics_token=metrics_token,
        retention_days=retention_days,
        max_rooms=max_rooms,
        max_sockets=max_sockets,
        max_sockets_per_address=max_sockets_per_address,
        rate_factor=rate_factor,
        pace=pace,
        host_grace=host_grace,
        overdue=overdue,
        idle=idle,
        asleep=asleep,
    )
    serve_until_stopped(settings, lambda node: _announce(node, slow_start, open_page=not no_browser))


def _notice_if_slow() -> threading.Timer:
    """On the first start Python byte-compiles the libraries, which would otherwise look stuck."""
    notice = threading.Timer(_SLOW_START_SECONDS, print, [word(default_language(), "serve.slow")])
    notice.daemon = True
    if sys.stdout.isatty():
        notice.start()
    return notice


def _announce(node: "Node", slow_start: threading.Timer, *, open_page: bool) -> None:
    import segno

    slow_start.cancel()
    language, own, shared = default_language(), node.listeners.own_url, node.listeners.shared_url
    typer.echo(word(language, "serve.listening", url=own))
    if shared is not None:
        typer.echo(word(language, "serve.shared", url=shared))
        if node.settings.lan or sys.stdout.isatty():
            segno.make_qr(shared).terminal(compact=True, border=2)
    typer.echo(word(language, "serve.stop"))
    if open_page:
        threading.Thread(target=_open_page, args=(own,), daemon=True).start()


def _open_page(url: str) -> None:
    import os
    import webbrowser

    # With no desktop, `webbrowser` would start a text browser in this very terminal.
    if sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        webbrowser.open(url)
