"""Fixed ways to claim that a person might hit on. The seat still moves as the expert would.

A trick is given the seat's side, the Deletes dealt (`d`), whether a Leak was, and the number of cards (`n`).
It returns the Deletes and the Leak to claim, `()` for silence, or None to claim as the expert would.
"""


def as_side(sides, claim):
    return lambda side, d, leak, n: claim(d, leak, n) if side in sides else None


def as_security(claim):
    return as_side({"security"}, claim)


def as_villain(claim):
    return as_side({"spy", "undercover"}, claim)


def always(claim):
    return as_side({"security", "spy", "undercover"}, claim)


# These were tried while the expert's training was designed.
SEEN = {
    "Security turns the Leak around": as_security(lambda d, leak, n: (0, False) if leak else (d, d < n)),
    "Security hides the Leak": as_security(lambda d, leak, n: (0 if leak else d, False)),
    "Security guards its Deletes with a Leak": as_security(lambda d, leak, n: (0, d > 0 and not leak)),
    "Security shouts, unless it has the Leak": as_security(
        lambda d, leak, n: (d, True) if leak else (n, False)
    ),
    "a villain baits the Leak with Deletes": as_villain(lambda d, leak, n: (n - 1 if leak else 0, False)),
    "a villain guards Deletes with a Leak": as_villain(
        lambda d, leak, n: (d + 1, False) if leak else (0, d > 0)
    ),
    "always a full row of Deletes": always(lambda d, leak, n: (n, False)),
    "always the truth": always(lambda d, leak, n: (d, leak)),
    "always silent": always(lambda d, leak, n: ()),
}
# These were not.
UNSEEN = {
    "always nothing": always(lambda d, leak, n: (0, False)),
    "always one Delete": always(lambda d, leak, n: (1, False)),
    "always two Deletes": always(lambda d, leak, n: (min(2, n), False)),
    "always the Leak": always(lambda d, leak, n: (min(d, n - 1), True)),
    "always one Delete too many": always(lambda d, leak, n: (min(d + 1, n - leak), leak)),
    "silent with the Leak": always(lambda d, leak, n: () if leak else None),
    "Security understates": as_security(lambda d, leak, n: (max(d - 1, 0), leak)),
    "a villain tells the truth": as_villain(lambda d, leak, n: (d, leak)),
    "the Undercover owns the Leak": as_side({"undercover"}, lambda d, leak, n: (d, leak) if leak else None),
}
TRICKS = SEEN | UNSEEN
