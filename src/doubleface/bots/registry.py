"""The built-in bots, by name. The expert is imported only when it is asked for."""

from functools import cache

from doubleface.bots.bot import Bot, CompiledBot, Policy
from doubleface.bots.temper import EVEN, NOVICE, VOICE_TEMPERS, Temper
from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.bots.uniform import random_action, random_claim
from doubleface.bots.voices import PLAIN
from doubleface.game.game import Game
from doubleface.kernel.record_types import Records
from doubleface.values.errors import DoubleFaceError

_POLICIES = {
    "random": (random_action, random_claim),
    "trusting": (trusting_action, trusting_claim),
}
_EXPERTS = {"casual": NOVICE, "expert": EVEN}
BOT_NAMES = (*_POLICIES, *_EXPERTS)

# The bot behind each level that the lobby and the terminal offer.
LEVELS = {"easy": "trusting", "normal": "casual", "expert": "expert"}
DEFAULT_LEVEL = "normal"


def is_built_in(name: str) -> bool:
    """A name in `BOT_NAMES`, or `expert:FILE` for weights that `doubleface train` made."""
    return name in _POLICIES or name.partition(":")[0] in _EXPERTS


def make_bot(name: str, seed: int | None = None, voice: str = PLAIN) -> Bot:
    """A `voice` gives `casual` and `expert` its temper."""
    if name in _POLICIES:
        return CompiledBot(*_POLICIES[name], seed)
    from doubleface.bots.expert.bot import ExpertBot

    return ExpertBot(*_weights_and_temper(name, voice), seed)


def policies_of(name: str, voice: str = PLAIN) -> tuple[Policy, Policy]:
    """Compiled policies for moves and for claims. They hear claims, and no other remark."""
    if name in _POLICIES:
        return _POLICIES[name]
    weights, temper = _weights_and_temper(name, voice)
    return _expert_policies(weights.tobytes(), temper)


def warm_up() -> None:
    """Compile every level, or load it from the cache, so that no player waits for that."""
    game = Game(seed=0)
    for name in LEVELS.values():
        bot = make_bot(name, seed=0)
        for seat in range(game.players):
            bot.claim(game.view(seat))
        bot.choose(game.view(game.turn))


def _weights_and_temper(name: str, voice: str) -> tuple[Records, Temper]:
    if not is_built_in(name):
        raise DoubleFaceError("bot_unknown", name=repr(name), names=", ".join(BOT_NAMES))
    if voice != PLAIN and voice not in VOICE_TEMPERS:
        raise DoubleFaceError("voice_unknown", voice=repr(voice), voices=", ".join(VOICE_TEMPERS))
    from doubleface.bots.expert.weights import load_weights, shipped_weights

    kind, colon, path = name.partition(":")
    return load_weights(path) if colon else shipped_weights(), _EXPERTS[kind].plus(
        VOICE_TEMPERS.get(voice, EVEN)
    )


# The lab calls a policy by its address, so each is kept for as long as the process lives.
@cache
def _expert_policies(weights: bytes, temper: Temper) -> tuple[Policy, Policy]:
    from doubleface.bots.expert.bot import expert_policies

    return expert_policies(weights, temper)
