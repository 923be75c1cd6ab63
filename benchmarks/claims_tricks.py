"""Fixed ways to claim that a person might hit on. The seat still moves as the expert would.

A trick is given the seat's side, the Deletes dealt, whether a Leak was, the number of cards, and the phase. It
returns the Deletes and the Leak to claim, `()` for silence, or None to claim as the expert would.
"""


def as_security(claim):
    return lambda side, deletes, leak, cards, phase: (
        claim(deletes, leak, cards) if side == "security" else None
    )


def as_villain(claim):
    return lambda side, deletes, leak, cards, phase: (
        None if side == "security" else claim(deletes, leak, cards)
    )


def always(claim):
    return lambda side, deletes, leak, cards, phase: claim(deletes, leak, cards)


TRICKS = {
    "Security turns the Leak around": as_security(
        lambda d, leak, n: (0, False) if leak else (min(d, n - 1), True)
    ),
    "Security hides the Leak": as_security(lambda d, leak, n: (0 if leak else d, False)),
    "Security offers its Deletes as the Leak": as_security(lambda d, leak, n: (0, d > 0 and not leak)),
    "a villain baits the Leak with Deletes": as_villain(lambda d, leak, n: (n - 1 if leak else 0, False)),
    "a villain guards Deletes with a Leak": as_villain(
        lambda d, leak, n: (d + 1, False) if leak else (0, d > 0)
    ),
    "always the truth": always(lambda d, leak, n: (d, leak)),
    "always silent": always(lambda d, leak, n: ()),
}
