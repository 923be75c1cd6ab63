"""Bots written as people would write them, and as they should not."""

from doubleface import Chat, Claim, Move, Role


class First:
    def choose(self, view):
        return view.legal_moves[0]

    def claim(self, view):
        return Claim(2, leak=False)


class Silent:
    def choose(self, view):
        print("thinking")
        return view.legal_moves[-1]


class OwnRow(First):
    def choose(self, view):
        return Move(Role.SECURITY, view.seat, 0)


class Forgetful(First):
    def choose(self, view):
        pass


class Chatty(First):
    def claim(self, view):
        return Chat("hello")


class Needy(First):
    def __init__(self, weights):
        self.weights = weights


class Idle:
    pass


class Crashing(First):
    def choose(self, view):
        return view.legal_moves[99]


class Unready(First):
    def __init__(self):
        raise FileNotFoundError("weights.bin")
