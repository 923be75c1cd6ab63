"""Games in which bots talk as they do with people."""

from doubleface.bots.player import BotPlayer
from doubleface.bots.voices import VOICES


def seat_bots(game, level="easy"):
    return [BotPlayer(level, VOICES[seat % len(VOICES)], seed=seat) for seat in range(game.players)]


def let_talk(game, bots):
    """Until nobody has more to say. A seat without a bot is None."""
    for _ in range(50):
        clockwise = [(game.turn + step) % game.players for step in range(game.players)]
        wishes = ((seat, bots[seat].speak(game.view(seat))) for seat in clockwise if bots[seat])
        seat, remark = next((wish for wish in wishes if wish[1]), (None, None))
        if remark is None:
            return
        game.say(seat, remark)
    raise AssertionError("the bots never stop talking")


def talked_out(game, level="easy"):
    bots = seat_bots(game, level)
    while game.outcome is None:
        let_talk(game, bots)
        game.play(bots[game.turn].choose(game.view(game.turn)))
    return game
