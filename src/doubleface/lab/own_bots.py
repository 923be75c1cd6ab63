"""Loading a bot that someone wrote in Python, and saying what went wrong in it."""

import inspect
import pkgutil
from collections.abc import Callable
from traceback import extract_tb, format_exception_only

from doubleface.bots.bot import Bot
from doubleface.values.errors import DoubleFaceError


def own_bot(source: str | Callable[[], Bot], name: str) -> Bot:
    """An instance of the class, or of `module:Class`. Whatever its code raises is the error's cause."""
    try:
        bot_class = pkgutil.resolve_name(source) if isinstance(source, str) else source
        inspect.signature(bot_class).bind()
    except Exception as error:
        if _is_misnamed(error):
            raise DoubleFaceError("bot_not_loaded", name=name, reason=str(error)) from None
        raise DoubleFaceError("bot_not_started", name=name, reason=summary_of(error)) from error
    try:
        bot: Bot = bot_class()
    except Exception as error:
        raise DoubleFaceError("bot_not_started", name=name, reason=summary_of(error)) from error
    if not callable(getattr(bot, "choose", None)):
        raise DoubleFaceError("bot_cannot_choose", name=name)
    return bot


def summary_of(error: Exception) -> str:
    return format_exception_only(error)[-1].strip()[:200]


def _is_misnamed(error: Exception) -> bool:
    """Whether it failed before any of the module's own code ran."""
    ran = any(frame.name == "<module>" for frame in extract_tb(error.__traceback__))
    return not ran and not isinstance(error, SyntaxError)
