"""A good move for a seat, with a true reason that the seat could have worked out itself."""

from collections.abc import Iterator

from msgspec import Struct

from doubleface.bots.prospects import Prospect, prospects
from doubleface.bots.registry import LEVELS, make_bot
from doubleface.game.view import View
from doubleface.values.cards import Faction, PcCard, Role
from doubleface.values.moves import Move
from doubleface.values.outcome import Ending

# A chance of `_LIKELY` is a good reason for a move. One of `_POSSIBLE` is named only if there is no better.
_LIKELY, _POSSIBLE = 0.2, 0.05


class Hint(Struct, frozen=True):
    """The catalogue words it under `hint.<reason>`, with `values`."""

    move: Move
    reason: str
    values: dict[str, int]


def hint(view: View) -> Hint:
    """The expert's move. If that loses for sure or has no reason to give, the move least likely to lose."""
    # A fixed seed: asking twice gives one answer.
    move = make_bot(LEVELS["expert"], seed=0).choose(view)
    cases = {each: _Case(view, prospect) for each, prospect in prospects(view).items()}
    case = cases[move]
    if not case.reason():
        case = min((case, *cases.values()), key=lambda each: each.risk)
    return Hint(case.prospect.move, case.reason() or "safest", case.values())


class _Case:
    """The reasons for one move, the strongest first. A win means a win for the seat's present factions."""

    def __init__(self, view: View, prospect: Prospect) -> None:
        secrets = view.secrets
        assert secrets is not None and view.seat is not None
        self.seat, self.secrets, self.table, self.prospect = view.seat, secrets, view.table, prospect
        self.empty, self.delete, self.leak = (prospect.face[card] for card in PcCard)
        self.has_undercover = view.rules.undercover_for(view.players)
        self.interception = view.rules.interception and self.has_undercover
        self.wins = view.rules.endings_won(secrets.factions, view.players)
        self.risk = prospect.chance_of(set(Ending) - self.wins)

    def values(self) -> dict[str, int]:
        chances = {
            "empty": self.empty,
            "delete": self.delete,
            "leak": self.leak,
            "undercover": self.prospect.lock[Role.UNDERCOVER],
            "special": self._special(),
            "risk": self.risk,
        }
        return {name: _percent(chance) for name, chance in chances.items()}

    def reason(self) -> str | None:
        reasons = self._for_locking() if self.prospect.locker is None else self._for_opening()
        return next(reasons, None) if self.risk < 1 else None

    def _for_locking(self) -> Iterator[str]:
        if self.prospect.chance_of({Ending.STALLED}):
            yield "lock.stall"
        yield from self._locking_aims(_LIKELY)
        yield from self._locking_aims(_POSSIBLE)
        # No swap follows the game's last opening.
        if self._sheds() and (self.table.phase < self.table.phases or self.table.openings_left > 1):
            yield "lock.shed"
        if Ending.TIMEOUT in self.wins and self.empty >= 0.5:
            yield "lock.waste"
        if self._saves_undercover():
            yield "save_undercover"
        yield "lock.safe" if self.leak < _POSSIBLE and Ending.LEAKED not in self.wins else "lock.wait"

    def _locking_aims(self, enough: float) -> Iterator[str]:
        if self.leak >= enough:
            if self.interception and self.prospect.move.role is Role.UNDERCOVER:
                if Ending.INTERCEPTED in self.wins:
                    yield "lock.intercept"
            elif Ending.LEAKED in self.wins:
                fears_interception = self.interception and Ending.INTERCEPTED not in self.wins
                yield "lock.leak.unless" if fears_interception else "lock.leak"
            elif self._can_intercept():
                yield "lock.intercept.later"
        if self.delete >= enough and Ending.DELETED in self.wins:
            yield "lock.delete"

    def _for_opening(self) -> Iterator[str]:
        yield from self._opening_aims(_LIKELY)
        for ending in self.prospect.endings[PcCard.EMPTY].keys() & self.wins:
            if self.empty:
                yield f"open.{ending}"
        goes_on = self.prospect.chance_of({None}) > 0
        swaps = goes_on and self.prospect.locker != self.seat
        next_hand = self.table.rows[(self.seat + 1) % len(self.table.rows)].hand_size
        if goes_on and next_hand == 0 and Ending.STALLED not in self.wins:
            yield "open.avoid_stall"
        if swaps and self.secrets.factions == (Faction.SECURITY,) and self._special() >= _LIKELY:
            yield "open.fish" if self.has_undercover else "open.fish.spy"
        yield from self._opening_aims(_POSSIBLE)
        if swaps and self._sheds():
            yield "open.shed"
        if goes_on and self.risk < _LIKELY:
            yield from self._quiet_openings()

    def _opening_aims(self, enough: float) -> Iterator[str]:
        endings = self.prospect.endings[PcCard.LEAK].keys()
        if self.prospect.chance_of(endings & self.wins) >= enough:
            if endings <= self.wins:
                yield "open.leak" if Ending.LEAKED in endings else "open.intercept"
            else:
                yield "open.leak.unless" if Ending.LEAKED in self.wins else "open.leak.if"
        (if_delete,) = self.prospect.endings[PcCard.DELETE]
        if self.delete >= enough and Ending.DELETED in self.wins and if_delete in {None, *self.wins}:
            yield "open.last_delete" if if_delete is Ending.DELETED else "open.delete"

    def _quiet_openings(self) -> Iterator[str]:
        if Ending.TIMEOUT in self.wins:
            yield "open.waste"
        if self.prospect.locker == self.seat:
            yield "open.take_back"
        if self._saves_undercover():
            yield "save_undercover"
        yield "open.redeal" if self.table.phase < self.table.phases else "open.safe"

    def _special(self) -> float:
        """The chance that the role card already there is no Security card."""
        return min(sum(self.prospect.lock.values()), 1)

    def _sheds(self) -> bool:
        """Whether it chooses to place the seat's only Spy or Undercover card, which a swap may take away."""
        role, hand = self.prospect.move.role, self.secrets.hand
        owned = [*hand, *(move.role for move in self.secrets.placed)]
        is_staked = role is not Role.SECURITY and owned.count(role) == 1 and self.prospect.lock[role] < 1
        return is_staked and Role.SECURITY in hand

    def _can_intercept(self) -> bool:
        """Whether the move leaves the Undercover card in hand, for an interception that would win."""
        is_kept = Role.UNDERCOVER in self.secrets.hand and self.prospect.move.role is not Role.UNDERCOVER
        return is_kept and Ending.INTERCEPTED in self.wins

    def _saves_undercover(self) -> bool:
        return self._can_intercept() and self.leak < _POSSIBLE


def _percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
