"""Features of the whole table, as one seat believes it to be."""

from doubleface.bots.expert.thought import put, real
from doubleface.bots.inference.belief import (
    COULD_OPEN,
    LOYAL,
    OPENS,
    OWNS_SPY,
    OWNS_UNDERCOVER,
    SIDES,
    SUITS_SECURITY,
    SUITS_SPY,
    chance_of_owning,
    side_of,
)
from doubleface.kernel.bitsets import contains, size
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import factions, row_range, row_spots
from doubleface.kernel.layout import (
    DELETED,
    ENDINGS,
    LEAKED,
    SECURITY,
    SPY,
    STALLED,
    TIMEOUT,
    UNDERCOVER,
    Record,
)
from doubleface.values.cards import DELETES, MAX_PLAYERS, MIN_PLAYERS

_ENDINGS = len(ENDINGS)


@inlined
def payoff(table: Record, secrets: Record, ending: int) -> float:
    """1 if the seat would win that ending as it stands, and otherwise -1."""
    return 1.0 if table["rules"]["winning_factions"][ending] & factions(secrets) else -1.0


@inlined
def clockwise(table: Record, seat: int, steps: int) -> int:
    players = int(table["rules"]["players"])
    return seat + steps - players * (seat + steps >= players)


@inlined
def steps_between(table: Record, seat: int, other: int) -> int:
    return other - seat + int(table["rules"]["players"]) * (other < seat)


@compiled
def describe_situation(table: Record, secrets: Record, thought: Record) -> int:
    """Returns the number of features that it set."""
    features, belief = thought["situation"], thought["belief"]
    at = _describe_rules(table, features)
    at = _describe_progress(table, features, at)
    at = _describe_myself(table, secrets, belief, features, at)
    at = _describe_company(table, secrets, belief, features, at)
    for steps in range(table["rules"]["players"]):
        at = _describe_seat(table, belief, clockwise(table, secrets["seat"], steps), features, at)
    return at


@inlined
def _describe_rules(table: Record, features: Record) -> int:
    rules = table["rules"]
    winners = rules["winning_factions"]
    features[rules["players"] - MIN_PLAYERS] = 1.0
    values = (
        rules["spies"] - 1.0,
        rules["leaks"] - 1.0,
        1.0 - rules["interception"],
        real(contains(winners[STALLED], SECURITY)),
        real(contains(winners[STALLED], UNDERCOVER)),
        real(contains(winners[TIMEOUT], SECURITY)),
        real(contains(winners[TIMEOUT], UNDERCOVER)),
        real(contains(winners[DELETED], UNDERCOVER)),
        real(contains(winners[LEAKED], UNDERCOVER)),
    )
    return put(features, MAX_PLAYERS - MIN_PLAYERS + 1, values)


@inlined
def _describe_progress(table: Record, features: Record, at: int) -> int:
    players = table["rules"]["players"]
    phases_left, openings_left = table["rules"]["phases"] - table["phase"] - 1, players - table["openings"]
    all_openings_left, needed = phases_left * players + openings_left, DELETES - table["deletes_found"]
    claimed_deletes = claimed_leaks = 0
    for seat in range(players):
        deal = table["deals"][table["phase"], seat]
        claimed_deletes += deal["claimed_deletes"] - deal["deletes_opened"]
        claimed_leaks += deal["claimed_leak"]
    features[at + max(needed - 1, 0)] = 1.0
    values = (
        real(phases_left == 0),
        real(phases_left == 1),
        real(table["phase"] == 0),
        real(openings_left == 1),
        real(openings_left == 2),
        openings_left / 3 - 1,
        all_openings_left / 6 - 1,
        real(all_openings_left < needed),
        real(all_openings_left == needed),
        size(table["locked"]) / 3,
        (claimed_deletes - needed) / 2,
        real(claimed_leaks == 0),
        real(claimed_leaks > table["rules"]["leaks"]),
    )
    return put(features, at + DELETES, values)


@inlined
def _describe_myself(table: Record, secrets: Record, belief: Record, features: Record, at: int) -> int:
    me, phase, hand = secrets["seat"], table["phase"], secrets["hand"]
    deal, deletes, has_leak = (
        table["deals"][phase, me],
        secrets["deletes_dealt"][phase],
        secrets["leaks_dealt"][phase] > 0,
    )
    features[at + side_of(secrets["owned"])] = 1.0
    at += SIDES
    for ending in range(_ENDINGS):
        features[at + ending] = payoff(table, secrets, ending)
    spy_placed = undercover_placed = undercover_on_leak = locked_deletes = locked_leaks = 0.0
    for spot in range(len(belief["leak"])):
        if contains(table["locked"], spot):
            spy_placed += belief["spy_placed"][spot]
            undercover_placed += belief["undercover_placed"][spot]
            undercover_on_leak += belief["undercover_placed"][spot] * belief["leak"][spot]
            locked_deletes += belief["delete"][spot]
            locked_leaks += belief["leak"][spot]
    loyal_moves = disloyal_moves = cards_caught = 0
    for move in range(table["moves"]):
        if table["history"][move]["seat"] == me:
            cards_caught += (secrets["got"][move] != SECURITY) & (
                secrets["got"][move] != secrets["gave"][move]
            )
            loyal_moves += belief["conduct"][move] & (SUITS_SECURITY | SUITS_SPY) == SUITS_SECURITY
            disloyal_moves += belief["conduct"][move] & (SUITS_SECURITY | SUITS_SPY) == SUITS_SPY
    values = (
        real(hand[SECURITY] == 0),
        real(hand[SPY]),
        real(hand[UNDERCOVER]),
        (deletes - deal["deletes_opened"]) / 2,
        real(has_leak),
        real((deal["claimed_deletes"] - deletes) * deal["has_claimed"]) / 2,
        real(deal["has_claimed"] & (deal["claimed_leak"] != has_leak)),
        steps_between(table, table["turn"], me) / 3,
        real(table["turn"] == me),
        loyal_moves / 2,
        disloyal_moves / 2,
        spy_placed,
        undercover_placed,
        3 * undercover_on_leak,
        locked_deletes,
        3 * locked_leaks,
        table["moves"] / 10 - 1,
        real(secrets["first_role"] == SPY),
        real(secrets["first_role"] == UNDERCOVER),
        1 - belief["sides"][phase, me, LOYAL],
        min(cards_caught, 2) / 2,
    )
    return put(features, at + _ENDINGS, values)


@inlined
def _is_subtle(conduct: int) -> bool:
    """A move that suits neither side at face value marks a seat that does not play by the claims."""
    return conduct & (SUITS_SECURITY | SUITS_SPY) == 0


@inlined
def _describe_company(table: Record, secrets: Record, belief: Record, features: Record, at: int) -> int:
    """What kind of players the others are, which decides the sides that can hope to win."""
    moves = subtle = could_open = declined = 0
    for move in range(table["moves"]):
        if table["history"][move]["seat"] != secrets["seat"]:
            conduct = belief["conduct"][move]
            moves += 1
            subtle += _is_subtle(conduct)
            could_open += conduct & COULD_OPEN != 0
            declined += conduct & (COULD_OPEN | OPENS) == COULD_OPEN
    values = (
        3 * subtle / (moves + 1),
        real(subtle == 0) * min(moves, 6) / 3,
        3 * declined / (could_open + 1),
        declined / 3,
    )
    return put(features, at, values)


@inlined
def _describe_seat(table: Record, belief: Record, seat: int, features: Record, at: int) -> int:
    cards = table["face_down"] & row_spots(table, seat)
    deletes = leaks = claimed_delete = claimed_leak = 0.0
    for spot in row_range(table, seat):
        if contains(cards, spot):
            deletes += belief["delete"][spot]
            leaks += belief["leak"][spot]
            claimed_delete = max(claimed_delete, belief["claimed_delete"][spot])
            claimed_leak = max(claimed_leak, belief["claimed_leak"][spot])
    subtle_moves = 0
    for move in range(table["moves"]):
        subtle_moves += _is_subtle(belief["conduct"][move]) & (table["history"][move]["seat"] == seat)
    values = (
        real(table["hand_sizes"][seat] == 0),
        real(table["hand_sizes"][seat] == 1),
        real(table["hand_sizes"][seat] == 2),
        2 * chance_of_owning(belief, seat, OWNS_SPY),
        2 * chance_of_owning(belief, seat, OWNS_UNDERCOVER),
        deletes / 2,
        2 * leaks,
        claimed_delete,
        2 * claimed_leak,
        1 - table["deals"][table["phase"], seat]["has_claimed"] * (1 - belief["noise"]),
        size(cards & table["locked"]) / 2,
        size(cards & ~table["locked"]) / 4,
        min(subtle_moves, 2) / 2,
        real(table["deals"][table["phase"], seat]["claimed_leak"]),
    )
    return put(features, at, values)
