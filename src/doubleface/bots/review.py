"""A finished game, step by step: what was true, what each seat knew, and who was winning."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from doubleface.bots.deduction import estimate
from doubleface.bots.win_chances import win_chances
from doubleface.game.game import Game
from doubleface.game.record import GameRecord, Player
from doubleface.game.record_check import replay
from doubleface.game.secrets import Secrets
from doubleface.game.table import Table
from doubleface.game.truth import Layout
from doubleface.game.view import View
from doubleface.values.cards import Faction
from doubleface.values.events import Event, Said
from doubleface.values.moves import Proxy
from doubleface.values.outcome import Outcome
from doubleface.values.ruleset import Ruleset
from doubleface.values.talk import Accuse, Claim, Remark, RoleClaim

# The last move lifts the winners' chance to 1, so it would nearly always be the turning point. If they were
# ahead before it, its gain counts as this at most.
_LAST_GAIN = 0.15


class JudgedRemark(Struct, frozen=True):
    """`index` is its place in the game's talk. `true` is None for a remark that states no fact."""

    index: int
    seat: int
    remark: Remark
    true: bool | None


class SeatStep(Struct, frozen=True):
    """One seat's side of a step, and the chance it gave each seat of owning each special card."""

    secrets: Secrets
    events: tuple[Event, ...]
    spy: tuple[float, ...]
    undercover: tuple[float, ...]


class Step(Struct, frozen=True):
    """The deal or one move (`events`), the `talk` that followed, and the table after both."""

    events: tuple[Event, ...]
    talk: tuple[JudgedRemark, ...]
    table: Table
    cards: Layout
    seats: tuple[SeatStep, ...]
    chances: dict[Faction, float]
    proxy: Proxy | None  # why a bot made this move for a person


class Review(Struct, frozen=True):
    """`steps[n]` follows move n, and `turning_point` is such an n."""

    players: tuple[Player, ...]
    rules: Ruleset
    commitment: str | None
    outcome: Outcome
    steps: tuple[Step, ...]
    turning_point: int


def review(record: GameRecord) -> Review:
    """Of a record that has been verified."""
    positions = _positions(record)
    talk: list[list[JudgedRemark]] = [[] for _ in positions]
    for index, said in enumerate(record.talk):
        is_true = _is_true(positions[said.moves], said)
        talk[said.moves].append(JudgedRemark(index, said.seat, said.remark, is_true))
    steps, remarks = [], 0
    for game, judged in zip(positions, talk, strict=True):
        remarks += len(judged)
        steps.append(_step(record, game, tuple(judged), record.talk[:remarks]))
    outcome = Outcome(record.ending, record.factions, record.winners)
    turn = turning_point([step.chances for step in steps], record.factions)
    return Review(record.players, record.rules, record.commitment, outcome, tuple(steps), turn)


def turning_point(chances: Sequence[Mapping[Faction, float]], winners: Sequence[Faction]) -> int:
    """The move that raised a winner's chance most. A gain that was lost again counts against the move."""
    last = len(chances) - 1

    def worth(move: int) -> float:
        before, after = chances[move - 1], chances[move]
        side = max(winners, key=lambda side: after[side] - before[side])
        lowest = min(later[side] for later in chances[move:])
        kept, lost = lowest - before[side], after[side] - lowest
        if chances[last - 1][side] < 0.5:
            # Still behind at the end, that side was saved by the last move and by no other.
            return 1 if move == last else 0
        return min(kept, _LAST_GAIN) if move == last else kept - lost

    return max(range(last, 0, -1), key=worth)


def _positions(record: GameRecord) -> list[Game]:
    """After the deal and after each move, with the claims that followed it.

    A `Game` copies its talk at each remark, so only the last claim of a seat between two moves is replayed.
    """
    claims = {(said.moves, said.seat): said for said in record.talk if isinstance(said.remark, Claim)}
    games = replay(replace(record, talk=tuple(claims.values())))
    return list({game.moves_played: game.copy() for game in games}.values())


def _is_true(game: Game, said: Said) -> bool | None:
    match said.remark:
        case Claim(deletes, leak):
            deal = _secrets(game.view(said.seat)).deal
            return (deletes, leak) == (deal.deletes, deal.leaks > 0)
        case RoleClaim(role):
            return role in _secrets(game.view(said.seat)).factions
        case Accuse(seat, role):
            return role in _secrets(game.view(seat)).factions
    return None


def _step(record: GameRecord, game: Game, talk: tuple[JudgedRemark, ...], heard: tuple[Said, ...]) -> Step:
    public = game.view(None)
    seats = tuple(_seat_step(game.view(seat), heard) for seat in range(game.players))
    cards = record.deals[public.table.phase - 1]
    proxy = record.moves[game.moves_played - 1].proxy if game.moves_played else None
    return Step(_latest_events(public), talk, public.table, cards, seats, win_chances(game), proxy)


def _seat_step(view: View, heard: tuple[Said, ...]) -> SeatStep:
    guess = estimate(replace(view, talk=heard))
    spy, undercover = (tuple(round(chance, 2) for chance in each) for each in (guess.spy, guess.undercover))
    return SeatStep(_secrets(view), _latest_events(view), spy, undercover)


def _latest_events(view: View) -> tuple[Event, ...]:
    if view.table.moves == 0:
        return tuple(event for event in view.events if not isinstance(event, Said))
    return tuple(view.events_since(view.table.moves - 1, len(view.talk)))


def _secrets(view: View) -> Secrets:
    assert view.secrets is not None
    return view.secrets
