"""A result as worded, titled figures, which the terminal and the report both show."""

from collections.abc import Iterable

from msgspec import Struct

from doubleface.lab.intervals import Interval, mean_interval, total_of
from doubleface.lab.result import Result
from doubleface.text.catalogue import Language, word
from doubleface.values.cards import Faction
from doubleface.values.outcome import Ending


class Figure(Struct, frozen=True):
    label: str
    value: float
    interval: Interval
    is_share: bool = True
    subject: str = ""  # the faction or ending, which gives the figure its colour

    def shown(self) -> str:
        return f"{self.value:.1%}" if self.is_share else self._number(self.value)

    def shown_interval(self) -> str:
        low, high = self.interval
        return f"{100 * low:.1f}–{high:.1%}" if self.is_share else f"{self._number(low)}–{self._number(high)}"

    def _number(self, number: float) -> str:
        return f"{number:.2f}" if self.value >= 1 else f"{number:.3f}"


def sections(result: Result, language: Language) -> dict[str, list[Figure]]:
    """By name; the catalogue has each one's title under `lab.section.<name>`."""

    def share(key: str, value: float, subject: str = "", **values: object) -> Figure:
        return Figure(word(language, key, variant=0, **values), value, result.interval(value), True, subject)

    def named(prefix: str, shares: Iterable[tuple[str, float]]) -> list[Figure]:
        return [share(f"{prefix}.{name}", value, name) for name, value in shares]

    def mean(key: str, games_by_value: tuple[int, ...]) -> Figure:
        value = total_of(games_by_value) / result.games
        return Figure(word(language, key), value, mean_interval(games_by_value), is_share=False)

    possible_endings = result.rules.winners_for(result.players)
    found = {
        "factions": named("role", result.factions.items()),
        "first_roles": named("role", result.first_roles.items()),
        "turn_order": [
            share(f"lab.turn.{place + 1}", value) for place, value in enumerate(result.turn_order)
        ],
        "seats": [
            share("lab.seat", value, number=seat + 1, bot=result.bots[seat])
            for seat, value in enumerate(result.seats)
        ],
        "endings": named("ending", ((ending, result.endings[ending]) for ending in possible_endings)),
        "length": [mean("lab.moves_a_game", result.games_by_moves)],
        "sides": [
            share("lab.games_with_side_change", result.games_with_side_change),
            share("lab.seats_changing_side", result.seats_changing_side),
            mean("lab.exchanges_a_game", result.games_by_exchanges),
        ],
    }
    if len(set(result.bots)) == 1:  # the seats are then all alike
        del found["seats"]
    return found


def subjects(results: Iterable[Result], section: str, language: Language) -> dict[str, str]:
    """The label of each faction or ending that any of the results has, in the usual order."""
    labels = {each.subject: each.label for result in results for each in sections(result, language)[section]}
    return {subject: labels[subject] for subject in (*Faction, *Ending) if subject in labels}


def title(name: str, result: Result, language: Language) -> str:
    """`name` is the ruleset's."""
    return word(language, "lab.run", name=name, players=result.players)


def bots_named(result: Result) -> str:
    return result.bots[0] if len(set(result.bots)) == 1 else ", ".join(result.bots)


def method(result: Result, language: Language) -> str:
    return word(language, "lab.method", count=result.games, bots=bots_named(result), seed=result.seed)
