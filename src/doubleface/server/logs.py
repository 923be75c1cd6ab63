"""Structured logs: one JSON object a line, on standard error."""

import logging

from pythonjsonlogger.msgspec import MsgspecFormatter

log = logging.getLogger("doubleface")


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    names = {"levelname": "level", "message": "event", "name": "logger"}
    handler.setFormatter(
        MsgspecFormatter("{levelname}{name}{message}", style="{", rename_fields=names, timestamp=True)
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(level.upper())
