"""Features of the whole table, as one seat believes it to be."""

import numpy as np

from doubleface.bots.expert.features import GAIN, SITUATION, USUAL
from doubleface.bots.expert.thought import Thought
from doubleface.bots.inference.belief import (
    LOYAL,
    OWNS_SPY,
    OWNS_UNDERCOVER,
    Belief,
    chance_of_owning,
    side_of,
)
from doubleface.bots.inference.conduct import COULD_OPEN, OPENS, SUITS_SECURITY, SUITS_SPY
from doubleface.kernel.bitsets import contains, size
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import factions, row_range, row_spots
from doubleface.kernel.layout import DELETED, LEAKED, SECURITY, SPY, STALLED, TIMEOUT, UNDERCOVER
from doubleface.kernel.record_types import SecretsRecord, TableRecord
from doubleface.values.cards import DELETES, MIN_PLAYERS


@inlined
def payoff(table: TableRecord, secrets: SecretsRecord, ending: int) -> float:
    """1 if the seat would win that ending as it stands, and otherwise -1."""
    return 1.0 if table["rules"]["winning_factions"][ending] & factions(secrets) else -1.0


@inlined
def clockwise(table: TableRecord, seat: int, steps: int) -> int:
    players = int(table["rules"]["players"])
    return seat + steps - players * (seat + steps >= players)


@inlined
def steps_between(table: TableRecord, seat: int, other: int) -> int:
    return other - seat + int(table["rules"]["players"]) * (other < seat)


@compiled
def describe_situation(table: TableRecord, secrets: SecretsRecord, thought: Thought) -> None:
    situation, belief = thought["situation"].view(SITUATION)[0], thought["belief"]
    _describe_rules(table, situation["rules"])
    _describe_progress(table, situation["progress"])
    _describe_myself(table, secrets, belief, situation["myself"])
    _describe_company(table, secrets, belief, situation["company"])
    for steps in range(table["rules"]["players"]):
        _describe_seat(table, belief, clockwise(table, secrets["seat"], steps), situation["seats"][steps])
    _describe_setup(table, situation["setup"])


@inlined
def _describe_rules(table: TableRecord, features: np.void) -> None:
    rules, winners = table["rules"], table["rules"]["winning_factions"]
    features["players"][rules["players"] - MIN_PLAYERS] = 1
    features["two_spies"], features["two_leaks"] = rules["spies"] == 2, rules["leaks"] == 2
    features["no_interception"] = not rules["interception"]
    features["stall_is_securitys"] = contains(winners[STALLED], SECURITY)
    features["stall_is_undercovers"] = contains(winners[STALLED], UNDERCOVER)
    features["timeout_is_securitys"] = contains(winners[TIMEOUT], SECURITY)
    features["timeout_is_undercovers"] = contains(winners[TIMEOUT], UNDERCOVER)
    features["deletion_is_undercovers"] = contains(winners[DELETED], UNDERCOVER)
    features["leak_is_undercovers"] = contains(winners[LEAKED], UNDERCOVER)


@inlined
def _describe_setup(table: TableRecord, features: np.void) -> None:
    rules, silent = table["rules"], 0
    for seat in range(rules["players"]):
        silent += not table["deals"][table["phase"], seat]["has_claimed"]
    features["no_undercover"] = not rules["undercover"]
    features["cards_each"] = rules["cards_each"] / USUAL.unlocked_cards - 1
    features["phases_left"] = (rules["phases"] - table["phase"] - 1) / USUAL.phases
    features["seats_yet_to_claim"] = silent / USUAL.seats


@inlined
def _describe_progress(table: TableRecord, features: np.void) -> None:
    players = table["rules"]["players"]
    phases_left, openings_left = table["rules"]["phases"] - table["phase"] - 1, players - table["openings"]
    all_openings_left, needed = phases_left * players + openings_left, DELETES - table["deletes_found"]
    claimed_deletes = claimed_leaks = 0
    for seat in range(players):
        deal = table["deals"][table["phase"], seat]
        claimed_deletes += deal["claimed_deletes"] - deal["deletes_opened"]
        claimed_leaks += deal["claimed_leak"]
    features["deletes_needed"][max(needed - 1, 0)] = 1
    features["is_last_phase"], features["is_last_phase_but_one"] = phases_left == 0, phases_left == 1
    features["is_first_phase"] = table["phase"] == 0
    features["one_opening_left"], features["two_openings_left"] = openings_left == 1, openings_left == 2
    features["openings_left"] = openings_left / USUAL.openings - 1
    features["all_openings_left"] = all_openings_left / USUAL.all_openings - 1
    features["too_few_openings"] = all_openings_left < needed
    features["just_enough_openings"] = all_openings_left == needed
    features["locks"] = size(table["locked"]) / USUAL.locks
    features["excess_deletes_claimed"] = (claimed_deletes - needed) / USUAL.cards
    features["no_leak_claimed"] = claimed_leaks == 0
    features["too_many_leaks_claimed"] = claimed_leaks > table["rules"]["leaks"]


@inlined
def _describe_myself(table: TableRecord, secrets: SecretsRecord, belief: Belief, features: np.void) -> None:
    me, phase, hand = secrets["seat"], table["phase"], secrets["hand"]
    deal = table["deals"][phase, me]
    deletes, has_leak = secrets["deletes_dealt"][phase], secrets["leaks_dealt"][phase] > 0
    spies_placed = undercover_placed = undercover_on_leak = locked_deletes = locked_leaks = 0.0
    for spot in range(len(belief["leak"])):
        if contains(table["locked"], spot):
            spies_placed += belief["spy_placed"][spot]
            undercover_placed += belief["undercover_placed"][spot]
            undercover_on_leak += belief["undercover_placed"][spot] * belief["leak"][spot]
            locked_deletes += belief["delete"][spot]
            locked_leaks += belief["leak"][spot]
    loyal_moves = disloyal_moves = cards_caught = 0
    for move in range(table["moves"]):
        if table["history"][move]["seat"] == me:
            got, suits = secrets["got"][move], belief["conduct"][move] & (SUITS_SECURITY | SUITS_SPY)
            cards_caught += (got != SECURITY) & (got != secrets["gave"][move])
            loyal_moves += suits == SUITS_SECURITY
            disloyal_moves += suits == SUITS_SPY
    features["side"][side_of(secrets["owned"])] = 1
    for ending in range(len(features["payoffs"])):
        features["payoffs"][ending] = payoff(table, secrets, ending)
    features["no_security_in_hand"] = hand[SECURITY] == 0
    features["spies_in_hand"], features["undercover_in_hand"] = hand[SPY], hand[UNDERCOVER]
    features["deletes_held"] = (deletes - deal["deletes_opened"]) / USUAL.cards
    features["has_leak"] = has_leak
    features["deletes_overclaimed"] = (deal["claimed_deletes"] - deletes) * deal["has_claimed"] / USUAL.cards
    features["lied_about_leak"] = deal["has_claimed"] & (deal["claimed_leak"] != has_leak)
    features["turns_to_wait"] = steps_between(table, table["turn"], me) / USUAL.turns
    features["is_to_move"] = table["turn"] == me
    features["loyal_moves"] = loyal_moves / USUAL.own_moves
    features["disloyal_moves"] = disloyal_moves / USUAL.own_moves
    features["spies_placed"], features["undercover_placed"] = spies_placed, undercover_placed
    features["undercover_on_leak"] = GAIN.uncommon * undercover_on_leak
    features["locked_deletes"], features["locked_leaks"] = locked_deletes, GAIN.uncommon * locked_leaks
    features["moves"] = table["moves"] / USUAL.moves - 1
    features["began_as_spy"] = secrets["first_role"] == SPY
    features["began_as_undercover"] = secrets["first_role"] == UNDERCOVER
    features["disloyal_at_deal"] = 1 - belief["sides"][phase, me, LOYAL]
    features["cards_caught"] = min(cards_caught / USUAL.cards, 1)


@inlined
def _is_subtle(conduct: int) -> bool:
    """A move that looks best for neither side shows a seat that does not simply go by the claims."""
    return conduct & (SUITS_SECURITY | SUITS_SPY) == 0


@inlined
def _describe_company(table: TableRecord, secrets: SecretsRecord, belief: Belief, features: np.void) -> None:
    """How the other seats play. Which side is worth being on depends on that."""
    moves = subtle = could_open = declined = 0
    for move in range(table["moves"]):
        if table["history"][move]["seat"] != secrets["seat"]:
            conduct = belief["conduct"][move]
            moves += 1
            subtle += _is_subtle(conduct)
            could_open += conduct & COULD_OPEN != 0
            declined += conduct & (COULD_OPEN | OPENS) == COULD_OPEN
    features["subtle_share"] = GAIN.uncommon * subtle / (moves + 1)
    features["plain_moves"] = min(moves / USUAL.others_moves, 2) if subtle == 0 else 0
    features["declined_share"] = GAIN.uncommon * declined / (could_open + 1)
    features["declined_openings"] = declined / USUAL.others_moves


@inlined
def _describe_seat(table: TableRecord, belief: Belief, seat: int, features: np.void) -> None:
    cards, deal = table["face_down"] & row_spots(table, seat), table["deals"][table["phase"], seat]
    deletes = leaks = claimed_delete = claimed_leak = 0.0
    for spot in row_range(table, seat):
        if contains(cards, spot):
            deletes += belief["delete"][spot]
            leaks += belief["leak"][spot]
            claimed_delete = max(claimed_delete, belief["claimed_delete"][spot])
            claimed_leak = max(claimed_leak, belief["claimed_leak"][spot])
    subtle_moves, hand = 0, table["hand_sizes"][seat]
    for move in range(table["moves"]):
        subtle_moves += _is_subtle(belief["conduct"][move]) & (table["history"][move]["seat"] == seat)
    features["holds_none"], features["holds_one"], features["holds_two"] = hand == 0, hand == 1, hand == 2
    features["owns_spy"] = GAIN.common * chance_of_owning(belief, seat, OWNS_SPY)
    features["owns_undercover"] = GAIN.common * chance_of_owning(belief, seat, OWNS_UNDERCOVER)
    features["deletes"], features["leaks"] = deletes / USUAL.cards, GAIN.common * leaks
    features["claimed_delete"], features["claimed_leak"] = claimed_delete, GAIN.common * claimed_leak
    features["claim_is_void"] = 1 - deal["has_claimed"] * (1 - belief["noise"])
    features["locked_cards"] = size(cards & table["locked"]) / USUAL.cards
    features["unlocked_cards"] = size(cards & ~table["locked"]) / USUAL.unlocked_cards
    features["subtle_moves"] = min(subtle_moves / USUAL.own_moves, 1)
    features["claims_leak"] = deal["claimed_leak"]
