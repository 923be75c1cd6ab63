"""Opponents that the expert never trains against, as compiled policies."""

from doubleface.bots.trusting import trusting_action, trusting_claim
from doubleface.bots.uniform import random_claim
from doubleface.kernel.bitsets import contains, only
from doubleface.kernel.chance import pick
from doubleface.kernel.claims import claim_of
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import action_of, factions, roles_in_hand, row_spots, targets
from doubleface.kernel.layout import SECURITY
from doubleface.values.cards import DELETES


@compiled
def _false_claim(table, secrets, generator):
    """Any claim that fits the size of the deal, but the true one."""
    phase = table["phase"]
    cards, lies = table["deals"][phase, secrets["seat"]]["size"], 0
    for deletes in range(min(cards, DELETES - table["deletes_found"]) + 1):
        lies |= only(claim_of(deletes, False)) | only(claim_of(deletes, True)) * (deletes < cards)
    lies &= ~only(claim_of(secrets["deletes_dealt"][phase], secrets["leaks_dealt"][phase] > 0))
    return pick(generator, lies) if lies else random_claim(table, secrets, generator)


@compiled
def _stalling_action(table, secrets, generator):
    """Hands the turn to an empty hand if it can, and otherwise opens nothing unless it must."""
    allowed, stalls = targets(table, secrets["seat"]), 0
    for seat in range(table["rules"]["players"]):
        stalls |= allowed & table["locked"] & row_spots(table, seat) * (table["hand_sizes"][seat] == 0)
    unlocked, hand = allowed & ~table["locked"], roles_in_hand(secrets)
    spot = pick(generator, stalls if stalls else unlocked if unlocked else allowed)
    return action_of(SECURITY if contains(hand, SECURITY) else pick(generator, hand), spot)


@compiled
def _greedy_action(table, secrets, generator):
    """Opens a card whenever it can, and stakes its special cards at once."""
    allowed, hand = targets(table, secrets["seat"]), roles_in_hand(secrets)
    special, locks = hand & ~only(SECURITY), allowed & table["locked"]
    return action_of(pick(generator, special or hand), pick(generator, locks or allowed))


@compiled
def _time_bomb_claim(table, secrets, generator):
    """Security tells the truth. A villain hides its Deletes, and offers the Leak as a Delete."""
    deletes, has_leak = secrets["deletes_dealt"][table["phase"]], secrets["leaks_dealt"][table["phase"]] > 0
    if factions(secrets) == only(SECURITY):
        return claim_of(deletes, has_leak)
    return claim_of(int(has_leak), deletes > 0 and not has_leak)


SILENT = (trusting_action, random_claim)
LYING = (trusting_action, _false_claim)
STALLING = (_stalling_action, trusting_claim)
GREEDY = (_greedy_action, trusting_claim)
TIME_BOMB = (trusting_action, _time_bomb_claim)
