"""Pairs of games that one seat cannot tell apart."""

import random

from doubleface import Ended, Game, Move


def twin_of(game, seat, seed, tries=4000):
    """A game with other chance and other hidden choices, in which `seat` saw the same things happen.

    It is found by playing other seeds along the same events, so it does not rely on how views are stored.
    """
    choices = random.Random(seed)
    events = game.view(seat).events
    for _ in range(tries):
        twin = Game(game.players, choices.getrandbits(64), game.rules, first_player=events[0].first_player)
        if _follows(twin, seat, events, choices):
            return twin
    return None


def _follows(twin, seat, events, choices):
    for index, event in enumerate(events):
        kind = type(event).__name__
        if kind in ("Placed", "Said") and twin.view(seat).events != events[:index]:
            return False
        if kind == "Said":
            twin.say(event.seat, event.remark)
        elif kind == "Placed":
            role = event.role or choices.choice(twin.view(event.seat).secrets.hand)
            twin.play(Move(role, event.row, event.slot))
    return twin.view(seat).events == events and not isinstance(events[-1], Ended)
