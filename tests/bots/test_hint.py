import random
from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest

from doubleface import Claim, Game, Move, PcCard, Role, Ruleset, Winners, make_bot
from doubleface.bots import hint as hints
from doubleface.bots.deduction import estimate
from doubleface.bots.hint import hint
from doubleface.game.truth import truth_of
from doubleface.text.catalogue import LANGUAGES, catalogue, word
from tests.helpers.tables import dealt, place, state_of
from tests.helpers.tables_of_bots import let_talk, seat_bots

RULESETS = (
    "standard",
    "clock",
    Ruleset(spies=2, leaks=2),
    Ruleset(winners=Winners(["spy"], ["security"], ["spy"], ["undercover"], ["security"])),
    Ruleset(winners=Winners(intercepted=["security", "spy"], timeout=["security"], stalled=["security"])),
    Ruleset(leaks=2, interception=False, phases=(2, 2, 1, 1), cards_each=(2, 2, 2, 1)),
    Ruleset(spies=(1, 1, 2, 2), undercover=False),
)


class Position:
    """A hinted move, judged by playing it in copies of the real game."""

    def __init__(self, game, advice):
        self.game, self.move, self.values = game, advice.move, advice.values
        self.view = game.view(game.turn)
        self.table, self.secrets, self.rules = self.view.table, self.view.secrets, game.rules
        (card,) = (card for card in self.table.rows[self.move.row].cards if card.slot == self.move.slot)
        self.locker = card.placed_by[0] if card.placed_by else None
        self.face = truth_of(game).deals[-1][self.move.row][self.move.slot]
        placed = () if self.locker is None else game.view(self.locker).secrets.placed
        self.lock = next((each.role for each in placed if (each.row, each.slot) == self.spot), None)
        self.has_undercover = self.rules.undercover_for(game.players)
        self.can_intercept = self.rules.interception and self.has_undercover
        self.is_last_opening = (self.table.phase, self.table.openings_left) == (self.table.phases, 1)
        self.keeps_undercover = Role.UNDERCOVER in self.secrets.hand and self.move.role != Role.UNDERCOVER

    @property
    def spot(self):
        return self.move.row, self.move.slot

    def wins(self, ending):
        is_possible = ending != "intercepted" or self.can_intercept
        return is_possible and bool(set(self.rules.winners.of(ending)) & set(self.secrets.factions))

    def ending(self, face=None, move=None):
        """Had the card been `face`."""
        game = self.game.copy()
        if face:
            hidden, spot = state_of(game)["hidden"], self.move.row * self.rules.cards_each_for(game.players)
            for name, card in (("deletes", PcCard.DELETE), ("leaks", PcCard.LEAK)):
                hidden[name][game.phase - 1] = (face == card) << spot + self.move.slot
        game.play(move or self.move)
        return game.outcome and game.outcome.ending

    def may_swap(self):
        return self.locker != self.game.turn and self.may_go_on()

    def may_go_on(self):
        return any(self.values[face] and not self.ending(face) for face in ("empty", "delete"))

    def locks(self):
        rows = self.table.rows
        locked = {(row, card.slot) for row, each in enumerate(rows) for card in each.cards if card.placed_by}
        return [move for move in self.game.legal_moves() if (move.row, move.slot) not in locked]

    def stakes_a_side(self):
        owned = [*self.secrets.hand, *(move.role for move in self.secrets.placed)]
        return self.move.role != Role.SECURITY and owned.count(self.move.role) == 1


# What each sentence says, besides its numbers and whether the move locks or opens.
SAYS = {
    "lock.stall": lambda at: at.ending() == "stalled" and at.wins("stalled"),
    "lock.intercept": lambda at: at.move.role == Role.UNDERCOVER and at.wins("intercepted"),
    "lock.intercept.later": lambda at: at.keeps_undercover and at.wins("intercepted"),
    "lock.leak": lambda at: at.wins("leaked") and (at.wins("intercepted") or not at.can_intercept),
    "lock.leak.unless": lambda at: at.wins("leaked") and at.can_intercept and at.move.role != Role.UNDERCOVER,
    "lock.delete": lambda at: at.wins("deleted") and at.values["delete"] >= 5,
    "lock.shed": lambda at: at.stakes_a_side() and not at.is_last_opening,
    "lock.waste": lambda at: at.wins("timeout") and at.values["empty"] >= 50,
    "lock.safe": lambda at: not at.ending() and at.values["leak"] <= 5,
    "lock.wait": lambda at: not at.ending(),
    "open.intercept": lambda at: at.ending("leak") == "intercepted" and at.wins("intercepted"),
    "open.leak": lambda at: at.wins(at.ending("leak")),
    "open.leak.unless": lambda at: at.wins(at.ending("leak")) == (at.lock != Role.UNDERCOVER),
    "open.leak.if": lambda at: at.wins(at.ending("leak")) == (at.lock == Role.UNDERCOVER),
    "open.delete": lambda at: at.wins("deleted") and at.wins(at.ending("delete") or "deleted"),
    "open.last_delete": lambda at: at.ending("delete") == "deleted" and at.wins("deleted"),
    "open.timeout": lambda at: at.ending("empty") == "timeout" and at.wins("timeout"),
    "open.stalled": lambda at: at.ending("empty") == "stalled" and at.wins("stalled"),
    "open.avoid_stall": lambda at: (
        at.may_go_on()
        and not at.wins("stalled")
        and all(at.ending(move=move) == "stalled" for move in at.locks())
    ),
    "open.fish": lambda at: at.may_swap() and at.secrets.factions == (Role.SECURITY,) and at.has_undercover,
    "open.fish.spy": lambda at: (
        at.may_swap() and at.secrets.factions == (Role.SECURITY,) and not at.has_undercover
    ),
    "open.shed": lambda at: at.may_swap() and at.stakes_a_side(),
    "open.waste": lambda at: at.wins("timeout") and at.may_go_on(),
    "open.take_back": lambda at: at.locker == at.game.turn and at.may_go_on(),
    "open.redeal": lambda at: at.table.phase < at.table.phases and at.may_go_on(),
    "open.safe": lambda at: at.may_go_on(),
    "save_undercover": lambda at: at.keeps_undercover and at.wins("intercepted") and at.values["leak"] <= 5,
    "safest": lambda at: at.values["risk"] == 0 or all(at.ending(move=move) for move in at.locks()),
}


def check(game, advice):
    assert advice.move in game.legal_moves()
    at, values = Position(game, advice), advice.values
    assert SAYS[advice.reason](at), advice
    assert not advice.reason.startswith("open." if at.locker is None else "lock.")
    assert all(type(value) is int for value in values.values())
    chances = estimate(at.view)
    assert abs(values["delete"] - 100 * chances.delete[at.spot]) <= 1
    assert abs(values["leak"] - 100 * chances.leak[at.spot]) <= 1
    ending = at.ending()
    facts = {face: at.face == face for face in PcCard} | {
        "undercover": at.lock == Role.UNDERCOVER,
        "special": at.lock in (Role.SPY, Role.UNDERCOVER),
        "risk": bool(ending) and not at.wins(ending),
    }
    # What is so is never given 0%, and what is not is never given 100%.
    assert [name for name, is_so in facts.items() if values[name] == (0 if is_so else 100)] == []


def survey(games):
    """Positions of every ruleset and table size, reached by good moves or by random ones."""
    for seed in range(games):
        rules, choices = RULESETS[seed % len(RULESETS)], random.Random(seed)
        game = Game(choices.randint(4 if rules is RULESETS[2] else 3, 6), seed, rules)
        bots, care = seat_bots(game), choices.random()
        while game.outcome is None:
            let_talk(game, bots)
            yield game
            is_careful = choices.random() < care
            game.play(hint(game.view(game.turn)).move if is_careful else choices.choice(game.legal_moves()))


@cache
def positions():
    return [game.copy() for game in survey(70)]


def test_every_hint_is_true_and_nearly_always_the_experts_move():
    agreed = Counter()
    for game in positions():
        view = game.view(game.turn)
        check(game, advice := hint(view))
        agreed[advice.move == make_bot("expert", seed=0).choose(view)] += 1
    assert agreed[True] > 30 * agreed[False]


def replace_expert(monkeypatch, choose):
    monkeypatch.setattr(hints, "make_bot", lambda *_, seed: SimpleNamespace(choose=choose))


def test_every_reason_is_true_whatever_move_the_expert_picks(monkeypatch):
    games, choices, reasons = positions(), random.Random(0), set()
    replace_expert(monkeypatch, lambda view: choices.choice(view.legal_moves))
    for game in games * 2:
        check(game, advice := hint(game.view(game.turn)))
        reasons.add(advice.reason)
    assert reasons | {"open.fish.spy"} == SAYS.keys()


def test_without_an_undercover_a_likely_spy_card_is_a_reason_to_open(monkeypatch):
    # Seat 4 loses its Spy card to seat 1, which then places its whole hand.
    game = dealt("----S", "DL. ... ... ... DDD", Ruleset(undercover=False), first_player=4)
    place(game, 2, 0, Role.SPY)
    place(game, 2, 1)
    place(game, 2, 0, crosses=True)
    for slot in range(3):
        place(game, 1, slot)
        place(game, 1, slot)
        place(game, 3, slot, game.view(1).secrets.hand[0], by=1)
    place(game, 4, 0)
    place(game, 4, 1)
    replace_expert(monkeypatch, lambda view: Move(Role.SECURITY, 3, 2))
    check(game, advice := hint(game.view(4)))
    assert advice.reason == "open.fish.spy"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_is_worded_briefly(language):
    assert {key for key in catalogue(language) if key.startswith("hint.")} == {f"hint.{key}" for key in SAYS}
    values = dict.fromkeys(hint(Game(seed=0, first_player=0).view(0)).values, 100)
    assert max(len(word(language, f"hint.{reason}", **values)) for reason in SAYS) <= 130


@pytest.mark.parametrize(
    ("lock", "role", "row", "reason"),
    [
        (Role.SECURITY, Role.UNDERCOVER, 3, "open.take_back"),
        (Role.UNDERCOVER, Role.SECURITY, 2, "open.intercept"),
    ],
)
def test_ones_own_lock_brings_no_swap_but_may_intercept(monkeypatch, lock, role, row, reason):
    game = dealt("US--", "DD.. DD.. L... ....")
    for seat, claim in enumerate([Claim(2, False), Claim(2, False), Claim(0, True), Claim(0, False)]):
        game.say(seat, claim)
    place(game, row, 1, lock)
    for slot in range(3):
        place(game, 0, slot)
    replace_expert(monkeypatch, lambda view: Move(role, row, 1))
    assert hint(game.view(0)).reason == reason


def test_a_hint_comes_from_the_seats_own_knowledge():
    pair = dealt("-SU-", "D... DDD. L... ...."), dealt("--SU", ".D.. ...L .... DDD.")
    for game in pair:
        game.say(1, Claim(3, leak=False))
    assert hint(pair[0].view(0)) == hint(pair[1].view(0))
