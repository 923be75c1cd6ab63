"""The built-in bots, by name."""

from doubleface.bots.bot import Bot, CompiledBot
from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.bots.uniform import random_action, random_claim
from doubleface.rules.errors import DoubleFaceError

_POLICIES = {
    "random": (random_action, random_claim),
    "trusting": (trusting_action, trusting_claim),
}
BOT_NAMES = tuple(_POLICIES)

# The bot behind each level that the lobby and the terminal offer.
LEVELS = {"easy": "trusting", "normal": "trusting", "expert": "trusting"}
DEFAULT_LEVEL = "expert"


def make_bot(name: str, seed: int | None = None) -> Bot:
    if name not in _POLICIES:
        raise DoubleFaceError("bot_unknown", name=repr(name), names=", ".join(BOT_NAMES))
    return CompiledBot(*_POLICIES[name], seed)
