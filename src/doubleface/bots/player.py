"""A bot at a table with people: it plays at a level, and talks."""

from doubleface.bots.registry import LEVELS, make_bot
from doubleface.bots.talk.moment import Moment
from doubleface.bots.talk.opinions import defence, opinion
from doubleface.bots.talk.questions import answer, question
from doubleface.game.view import View
from doubleface.values.moves import Move
from doubleface.values.talk import Ask, Claim, React, Remark


class BotPlayer:
    """It keeps nothing between calls, so a new one carries on where another stopped."""

    def __init__(self, level: str, voice: str, seed: int | None = None) -> None:
        self.level, self.voice = level, voice
        self._bot = make_bot(LEVELS[level], seed, voice)

    def choose(self, view: View) -> Move:
        return self._bot.choose(view)

    def speak(self, view: View) -> Remark | None:
        """The next thing to say now. Ask again after each remark or move, until there is nothing."""
        if view.table.outcome is not None:
            return None
        moment = Moment(view, self.voice)
        return question(moment) or answer(moment, self._bot) or defence(moment) or opinion(moment)


def pause_before(remark: Remark | None) -> float:
    """Seconds to wait before a remark, or before a move if None. Only the kind of remark counts."""
    match remark:
        case None:
            return 1.6
        case Ask() | React():
            return 0.9
        case Claim():
            return 0.7
        case _:
            return 1.4
