"""Events and the game's nouns in words."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from rich.text import Text

from doubleface.bots.talk.wording import worded
from doubleface.cli.output import printable
from doubleface.game.record import Player
from doubleface.text.catalogue import Language, catalogue, word
from doubleface.values.cards import Deal, PcCard, Role
from doubleface.values.events import Dealt, Ended, Event, Opened, Placed, Started, Swapped
from doubleface.values.talk import Remark

SEAT_STYLES = ("cyan", "yellow", "magenta", "green", "blue", "red")
CARD_STYLES = {PcCard.EMPTY: "dim", PcCard.DELETE: "bold green", PcCard.LEAK: "bold red"}
PRIVATE_STYLE = "italic"


def card_label(row: int, slot: int) -> str:
    """As a player types it: B2."""
    return f"{ascii_uppercase[row]}{slot + 1}"


class Narrator:
    """Its lines are `Text`, never Rich's markup, so a name or a chat line is shown as it is."""

    def __init__(self, language: Language, players: Sequence[Player]) -> None:
        self.language, self.players = language, players
        self.names = [self._name(seat, player) for seat, player in enumerate(players)]

    def word(self, key: str, **values: object) -> str:
        return word(self.language, key, variant=0, **values)

    def listed(self, words: Iterable[str]) -> str:
        return self.word("list.separator").join(words)

    def roles(self, roles: Iterable[Role]) -> str:
        return self.listed(self.word(f"role.{role}") for role in roles)

    def seats(self, seats: Iterable[int]) -> str:
        return self.listed(self.names[seat] for seat in seats)

    def remark(self, seat: int, remark: Remark, index: int) -> Text:
        line = printable(worded(self.language, remark, self.players[seat].voice, self.names, index))
        return Text.assemble("  ", (f"{self.names[seat]}: ", SEAT_STYLES[seat]), line)

    def lines(self, event: Event) -> Iterator[Text]:
        """For any event but a remark."""
        match event:
            case Started(first_player, role, spies):
                yield Text(self.word("event.started", seat=self.names[first_player]))
                if role is not None:
                    yield self._private("event.started.role", role=self.roles([role]))
                if spies:
                    yield self._private("event.started.spies", seats=self.seats(spies))
            case Dealt(phase, _, deal):
                yield Text(self.word("event.dealt", phase=phase), "bold")
                if deal is not None:
                    yield self.deal(deal)
            case Placed():
                yield self.placement(event, "event.placed.role" if event.role else "event.placed")
            case Opened(row, slot, card):
                where = {"row": self.names[row], "slot": slot + 1, "card": self.word(f"card.{card}")}
                style = "bold" if card is PcCard.EMPTY else CARD_STYLES[card]
                yield Text(self.word("event.opened", **where), style)
            case Swapped(first, second, gave, got):
                key = "event.swapped.alone" if first == second else "event.swapped"
                yield Text(self.word(key, first=self.names[first], second=self.names[second]))
                # One who placed both cards gave nothing away, as the public sentence says.
                if gave and first != second:
                    yield self._private("event.swapped.mine", gave=self.roles(gave), got=self.roles(got))
            case Ended(outcome):
                yield Text(self.word(f"ending.{outcome.ending}.why"), "bold")
                winners = {"seats": self.seats(outcome.winners), "factions": self.roles(outcome.factions)}
                yield Text(self.word("event.ended", **winners), "bold")

    def placement(self, placed: Placed, key: str) -> Text:
        role = self.roles([placed.role] if placed.role else [])
        where = {"row": self.names[placed.row], "slot": placed.slot + 1}
        return Text(self.word(key, seat=self.names[placed.seat], role=role, **where))

    def deal(self, deal: Deal) -> Text:
        return self._private("event.dealt.deal", deletes=deal.deletes, leaks=deal.leaks, empties=deal.empties)

    def _private(self, key: str, **values: object) -> Text:
        return Text(self.word(key, **values), PRIVATE_STYLE)

    def _name(self, seat: int, player: Player) -> str:
        if player.name:
            return printable(player.name)
        if f"voice.{player.voice}.name" in catalogue(self.language):
            return self.word(f"voice.{player.voice}.name")
        return self.word("seat.unnamed", number=seat + 1)
