"""A finished game, step by step: what was true, what each seat knew, and who was winning."""

from msgspec import Struct

from doubleface.bots.deduction import estimate
from doubleface.bots.win_chances import win_chances
from doubleface.game.game import Game
from doubleface.game.record import GameRecord, Player
from doubleface.game.record_check import replay
from doubleface.game.secrets import Secrets
from doubleface.game.table import Table
from doubleface.game.truth import Layout
from doubleface.game.view import View
from doubleface.rules.cards import Faction
from doubleface.rules.events import Event, Said
from doubleface.rules.outcome import Outcome
from doubleface.rules.ruleset import Ruleset
from doubleface.rules.talk import Accuse, Claim, Remark, RoleClaim

# The last move nearly always swings most, so it is the turning point only if none before swung this much.
_NOTABLE_SWING = 0.15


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


class Review(Struct, frozen=True):
    """`steps[n]` follows move n, and `turning_point` is such an n."""

    players: tuple[Player, ...]
    rules: Ruleset
    commitment: str | None
    outcome: Outcome
    steps: tuple[Step, ...]
    turning_point: int


def review(record: GameRecord) -> Review:
    # Each move's position as it stood when the talk after it had ended.
    positions: dict[int, Game] = {}
    talk: list[list[JudgedRemark]] = [[] for _ in range(len(record.moves) + 1)]
    remarks = 0
    for game in replay(record):
        positions[game.moves_played] = game.copy()
        if len(game.talk) > remarks:
            said = game.talk[-1]
            talk[said.moves].append(JudgedRemark(remarks, said.seat, said.remark, _is_true(game, said)))
            remarks += 1
    steps = tuple(_step(record, position, tuple(talk[moves])) for moves, position in positions.items())
    outcome = Outcome(record.ending, record.factions, record.winners)
    return Review(
        record.players, record.rules, record.commitment, outcome, steps, _turning_point(steps, outcome)
    )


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


def _step(record: GameRecord, game: Game, talk: tuple[JudgedRemark, ...]) -> Step:
    public = game.view(None)
    seats = tuple(_seat_step(game.view(seat)) for seat in range(game.players))
    cards = record.deals[public.table.phase - 1]
    return Step(_latest_events(public), talk, public.table, cards, seats, win_chances(game))


def _seat_step(view: View) -> SeatStep:
    guess = estimate(view)
    spy, undercover = (tuple(round(chance, 2) for chance in each) for each in (guess.spy, guess.undercover))
    return SeatStep(_secrets(view), _latest_events(view), spy, undercover)


def _latest_events(view: View) -> tuple[Event, ...]:
    if view.table.moves == 0:
        return tuple(event for event in view.events if not isinstance(event, Said))
    return tuple(view.events_since(view.table.moves - 1, len(view.talk)))


def _secrets(view: View) -> Secrets:
    assert view.secrets is not None
    return view.secrets


def _turning_point(steps: tuple[Step, ...], outcome: Outcome) -> int:
    def swing(move: int) -> float:
        return max(steps[move].chances[won] - steps[move - 1].chances[won] for won in outcome.factions)

    last = len(steps) - 1
    best = max(range(1, last), key=swing, default=last)
    return best if swing(best) >= _NOTABLE_SWING else last
