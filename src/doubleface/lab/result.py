"""What a simulation found."""

from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from doubleface.kernel.layout import ENDINGS, ROLES
from doubleface.lab.intervals import Interval, mean_interval, share_interval, total_of
from doubleface.lab.tally import Tally
from doubleface.values.cards import Faction, Role
from doubleface.values.outcome import Ending
from doubleface.values.ruleset import Ruleset


class Result(Struct, frozen=True, kw_only=True):
    """Every float but `seconds` is a share, from 0 to 1. A role that is not in play has no entry."""

    players: int
    rules: Ruleset
    bots: tuple[str, ...]
    seed: int
    games: int
    moves: int
    exchanges: int
    seconds: float  # of play, without start-up
    endings: dict[Ending, float]
    factions: dict[Faction, float]
    seats: tuple[float, ...]  # wins
    turn_order: tuple[float, ...]  # wins, from the first player clockwise
    first_roles: dict[Role, float]  # wins of a seat that was first dealt this role card
    games_with_side_change: float  # some seat ended in other factions than it began in
    seats_changing_side: float
    games_by_moves: tuple[int, ...]
    games_by_exchanges: tuple[int, ...]

    def interval(self, share: float) -> Interval:
        """The 95% interval of one of this result's shares."""
        return share_interval(share, self.games)

    def to_builtins(self) -> dict[str, Any]:
        """What `simulate --json` prints: the fields, and their 95% `intervals`."""
        values: dict[str, Any] = msgspec.to_builtins(self)
        intervals: dict[str, object] = {
            "moves_a_game": mean_interval(self.games_by_moves),
            "exchanges_a_game": mean_interval(self.games_by_exchanges),
        }
        for field in ("endings", "factions", "first_roles"):
            intervals[field] = {name: self.interval(share) for name, share in values[field].items()}
        for field in ("seats", "turn_order"):
            intervals[field] = [self.interval(share) for share in values[field]]
        for field in ("games_with_side_change", "seats_changing_side"):
            intervals[field] = self.interval(values[field])
        return values | {"intervals": intervals}


def result_of(tally: Tally, rules: Ruleset, bots: tuple[str, ...], seed: int, seconds: float) -> Result:
    players, games = len(bots), int(tally["endings"].sum())
    endings = dict(zip(ENDINGS, tally["endings"].tolist(), strict=True))
    winning_sets = np.arange(tally["winners"].shape[1])
    # By first player and seat.
    wins = tally["winners"][:players] @ (winning_sets[:, None] >> np.arange(players) & 1)
    dealt = rules.first_roles_for(players)
    return Result(
        players=players,
        rules=rules,
        bots=bots,
        seed=seed,
        games=games,
        moves=total_of(tally["moves"].tolist()),
        exchanges=total_of(tally["exchanges"].tolist()),
        seconds=seconds,
        endings={ending: count / games for ending, count in endings.items()},
        factions={
            faction: sum(count for end, count in endings.items() if faction in rules.winners.of(end)) / games
            for faction in dealt
        },
        seats=tuple((wins.sum(axis=0) / games).tolist()),
        turn_order=tuple(
            (np.sum([np.roll(row, -first) for first, row in enumerate(wins)], 0) / games).tolist()
        ),
        first_roles={
            role: won / dealt[role] / games
            for role, won in zip(ROLES, tally["wins_by_first_role"].tolist(), strict=True)
            if role in dealt
        },
        games_with_side_change=int(tally["side_changes"][1:].sum()) / games,
        seats_changing_side=total_of(tally["side_changes"].tolist()) / players / games,
        games_by_moves=tuple(tally["moves"].tolist()),
        games_by_exchanges=tuple(tally["exchanges"].tolist()),
    )
