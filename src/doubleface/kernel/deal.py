"""Setting a game up, and dealing PC cards."""

from doubleface.kernel.bitsets import lowest, only, size
from doubleface.kernel.chance import draw
from doubleface.kernel.jit import compiled, inlined
from doubleface.kernel.knowledge import next_seat, row_spots
from doubleface.kernel.layout import NONE, SECURITY, SPY, UNDERCOVER
from doubleface.kernel.record_types import ChanceRecord, TableRecord, WholeGame
from doubleface.values.cards import DELETES, ROLE_CARDS_EACH


@compiled
def start_game(game: WholeGame, first_player: int) -> None:
    """Deal a blank game whose chance is set. `first_player` is a seat, or NONE to draw one."""
    table, rules = game["table"], game["table"]["rules"]
    seats = only(rules["players"]) - 1
    deal_role_cards(game, seats)
    drawn = draw(game["hidden"]["chance"], seats)
    table["first_player"] = table["turn"] = drawn if first_player == NONE else first_player
    deal_pc_cards(game, only(rules["players"] * rules["cards_each"]) - 1, DELETES, int(rules["leaks"]))


@inlined
def deal_role_cards(game: WholeGame, seats: int) -> None:
    chance = game["hidden"]["chance"]
    spies = draw_several(chance, seats, int(game["table"]["rules"]["spies"]))
    undercover = draw(chance, seats & ~spies) if game["table"]["rules"]["undercover"] else NONE
    for seat in range(game["table"]["rules"]["players"]):
        role = UNDERCOVER if seat == undercover else SPY if spies & only(seat) else SECURITY
        secrets = game["secrets"][seat]
        secrets["first_role"] = role
        for cards in (secrets["hand"], secrets["owned"]):
            cards[SECURITY] = ROLE_CARDS_EACH - 1
            cards[role] += 1
        game["table"]["hand_sizes"][seat] = ROLE_CARDS_EACH
    if undercover != NONE:
        game["secrets"][undercover]["spies_seen"] = spies


@inlined
def redeal(game: WholeGame) -> None:
    """Begin the next phase: locked cards stay, and the other face-down cards are shuffled and dealt."""
    table, hidden = game["table"], game["hidden"]
    loose = table["face_down"] & ~table["locked"]
    deletes, leaks = hidden["deletes"][table["phase"]], hidden["leaks"][table["phase"]]
    table["phase"] += 1
    table["openings"] = 0
    hidden["deletes"][table["phase"]] = deletes & table["locked"]
    hidden["leaks"][table["phase"]] = leaks & table["locked"]
    deal_pc_cards(game, spots_for_new_cards(table, size(loose)), size(deletes & loose), size(leaks & loose))


@inlined
def spots_for_new_cards(table: TableRecord, cards: int) -> int:
    """One card at a time to the shortest row; among equals, the first clockwise from the seat to move."""
    filled = int(table["locked"])
    seat, shortest = int(table["turn"]), 0
    while cards:
        row = row_spots(table, seat)
        if size(filled & row) == shortest:
            filled |= only(lowest(row & ~filled))
            cards -= 1
        seat = next_seat(table, seat)
        shortest += int(seat == table["turn"])
    return filled & ~int(table["locked"])


@compiled
def deal_pc_cards(game: WholeGame, spots: int, delete_count: int, leak_count: int) -> None:
    """Shuffle cards into `spots`. Each seat learns which it got, and nobody where they lie."""
    table, hidden = game["table"], game["hidden"]
    phase = table["phase"]
    deletes = draw_several(hidden["chance"], spots, delete_count)
    leaks = draw_several(hidden["chance"], spots & ~deletes, leak_count)
    hidden["deletes"][phase] |= deletes
    hidden["leaks"][phase] |= leaks
    table["dealt_spots"][phase] = spots
    table["face_down"] = table["locked"] | spots
    for seat in range(table["rules"]["players"]):
        row = row_spots(table, seat)
        table["deals"][phase, seat]["size"] = size(spots & row)
        game["secrets"][seat]["deletes_dealt"][phase] = size(deletes & row)
        game["secrets"][seat]["leaks_dealt"][phase] = size(leaks & row)
    while phase > 0 and spots:  # `dealt_in` starts as zeros, which is right for the first phase
        table["dealt_in"][lowest(spots)] = phase
        spots &= spots - 1


@inlined
def draw_several(chance: ChanceRecord, among: int, count: int) -> int:
    drawn = 0
    for _ in range(count):
        drawn |= only(draw(chance, among & ~drawn))
    return drawn
