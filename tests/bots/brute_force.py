"""Slow, plain enumerations of what a seat's events allow, to check the deduction against."""

from collections import Counter
from itertools import permutations

from doubleface import Dealt, Opened, PcCard, Placed, Role, Swapped


def card_chances(view):
    """(card, row, slot) -> chance, by counting every shuffle that fits. Claims are ignored."""
    cards = view.players * view.rules.cards_each_for(view.players)
    box = [PcCard.DELETE] * 4 + [PcCard.LEAK] * view.rules.leaks_for(view.players)
    box += [PcCard.EMPTY] * (cards - len(box))
    worlds, locked = {frozenset(enumerate(box)): 1.0}, set()
    for event in view.events:
        match event:
            case Placed(row=row, slot=slot):
                locked ^= {(row, slot)}
            case Opened(row=row, slot=slot, card=card):
                shown = ((row, slot), card)
                worlds = {world - {shown}: weight for world, weight in worlds.items() if shown in world}
            case Dealt():
                worlds = _redealt(worlds, locked, event, view.seat)
    chances, total = Counter(), sum(worlds.values())
    for world, weight in worlds.items():
        for place, card in world:
            chances[card, *place] += weight / total
    return chances


def _redealt(worlds, locked, event, seat):
    pools = Counter()
    for world, weight in worlds.items():
        kept = frozenset(pair for pair in world if pair[0] in locked)
        pools[kept, tuple(sorted(card for _, card in world - kept))] += weight
    places = [(row, slot) for row, slots in enumerate(event.slots) for slot in slots]
    dealt = Counter()
    for (kept, pool), weight in pools.items():
        orders = list(_orders(Counter(pool)))
        for order in orders:
            new = frozenset(zip(places, order, strict=True))
            mine = Counter(card for (row, _), card in new if row == seat)
            if seat is None or (mine[PcCard.DELETE], mine[PcCard.LEAK]) == (
                event.deal.deletes,
                event.deal.leaks,
            ):
                dealt[kept | new] += weight / len(orders)
    return dealt


def _orders(cards):
    if not cards:
        yield ()
    for card in cards:
        for rest in _orders(cards - Counter([card])):
            yield (card, *rest)


def possible_owners(view):
    """Each world that is still possible, as a set of (seat, role card) pairs."""
    start, *events = view.events
    first_cards = [Role.SPY] * view.rules.spies_for(view.players)
    first_cards += [Role.UNDERCOVER] * view.rules.undercover_for(view.players)
    first_cards += [Role.SECURITY] * (view.players - len(first_cards))
    worlds = set()
    for roles in set(permutations(first_cards)):
        spies = tuple(seat for seat, role in enumerate(roles) if role is Role.SPY)
        if view.seat is None or (roles[view.seat] is start.role and start.spies in ((), spies)):
            worlds.add(_world((seat, (), card) for seat, role in enumerate(roles) for card in _hand(role)))
    for event in events:
        match event:
            case Placed():
                place = (event.row, event.slot)
                worlds = {after for world in worlds for after in _placements(world, event, place)}
            case Swapped():
                worlds = {after for world in worlds for after in _swaps(world, event, place, view.seat)}
    return [{(seat, card) for seat, _, card in world} for world in worlds]


def _hand(role):
    return role, Role.SECURITY, Role.SECURITY


def _world(cards):
    """Each card is (owner, place or () in hand, kind)."""
    return tuple(sorted(cards))


def _placements(world, event, place):
    for index, (seat, where, card) in enumerate(world):
        if seat == event.seat and not where and event.role in (None, card):
            yield _world([*world[:index], (seat, place, card), *world[index + 1 :]])


def _swaps(world, event, place, viewer):
    rest = [card for card in world if card[1] != place]
    (one, _, ones_card), (other, _, others_card) = (card for card in world if card[1] == place)
    for kinds in ((ones_card, others_card), (others_card, ones_card)):
        back = list(zip((one, other), kinds, strict=True))
        if sorted(kind for seat, kind in back if seat == viewer) == sorted(event.got):
            yield _world([*rest, *((seat, (), kind) for seat, kind in back)])
