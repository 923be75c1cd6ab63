"""What the critic sees and the learner does not. It only makes the learning signal less noisy."""

from doubleface.bots.expert.situation import clockwise
from doubleface.bots.expert.thought import put, real
from doubleface.kernel.bitsets import contains, nth, size
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import deal_of, factions, row_spots
from doubleface.kernel.layout import SPY, UNDERCOVER, Record
from doubleface.kernel.turn import role_card_of

HINDSIGHT_FEATURES = 72


@compiled
def describe_hidden(game: Record, me: int, learners: int, kind: int, features: Record) -> int:
    """`learners` is a set of seats. Returns the number of features that it set."""
    table, mine = game["table"], factions(game["secrets"][me])
    deletes = game["hidden"]["deletes"][table["phase"]] & table["face_down"]
    leaks = game["hidden"]["leaks"][table["phase"]] & table["face_down"]
    intercepted = believed_leak = allies = 0.0
    for index in range(size(leaks)):
        spot = nth(leaks, index)
        believed_leak += deal_of(table, spot)["claimed_leak"]
        if contains(table["locked"], spot):
            intercepted += role_card_of(game, table["lock_moves"][spot]) == UNDERCOVER
    for seat in range(table["rules"]["players"]):
        allies += factions(game["secrets"][seat]) & mine != 0
    values = (
        real(kind),
        2.0 * size(leaks & table["locked"]),
        2 * intercepted,
        believed_leak,
        real(size(deletes & table["locked"])),
        real(size(learners) == 1),
        size(learners) / table["rules"]["players"],
        allies / 2 - 1,
        real(leaks & row_spots(table, table["turn"]) != 0),
    )
    at = put(features, 0, values)
    for steps in range(table["rules"]["players"]):
        seat = clockwise(table, me, steps)
        secrets, row = game["secrets"][seat], row_spots(table, seat)
        at = put(
            features,
            at,
            (
                real(contains(learners, seat)),
                real(secrets["owned"][SPY]),
                real(secrets["owned"][UNDERCOVER]),
                real(secrets["hand"][SPY]),
                real(secrets["hand"][UNDERCOVER]),
                size(deletes & row) / 2,
                real(size(leaks & row)),
                real(size(leaks & row) * secrets["owned"][SPY]),
                real(size(leaks & row) * secrets["owned"][UNDERCOVER]),
                size(deletes & row) / 2 * (secrets["owned"][SPY] + secrets["owned"][UNDERCOVER]),
            ),
        )
    return at
