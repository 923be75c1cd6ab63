"""The browser shows what the server says of a move, and works nothing out."""

import random

import msgspec
import pytest
from playwright.async_api import expect

from doubleface import Game
from doubleface.cli.terminal.narrator import Narrator
from doubleface.game.record import Player
from doubleface.values.events import Swapped
from tests.web.learner import lesson_of, skip_to


def moves_of(game, seed):
    """Plays at random, and yields the public table before and after each move, with its events."""
    choose = random.Random(seed).choice
    while game.outcome is None:
        before = game.view(None)
        game.play(choose(game.legal_moves()))
        after = game.view(None)
        yield before.table, after.table, after.events[len(before.events) :]


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


async def at_title(arrive, **options):
    person = await arrive(**options)
    await person.find(".home").wait_for()
    return person


async def test_a_still_has_the_servers_counters_and_gives_nothing_away_early(arrive):
    moves = [move for seed in range(12) for move in moves_of(Game(3 + seed % 4, seed), seed)]
    # No rule leads to these numbers, so a counter that is worked out would differ from them.
    cases = as_json(moves)
    for _, after, _ in cases:
        after |= {"moves": 90, "deletes_found": 91, "openings_left": 92}
        for row in after["rows"]:
            row["hand_size"] = 93
    person = await at_title(arrive)

    stills = await person.page.evaluate(
        """async (cases) => {
          const { framesOf } = await load("play/frames.js");
          return cases.map(([before, after, events]) =>
            framesOf({ table: before, events: [] }, { table: after }, events, false)
              .flatMap(({ beat, still }) => (still ? [[beat.type, still.table]] : [])));
        }""",
        cases,
    )

    kinds_of_move = set()
    for (before, _, events), shown in zip(cases, stills, strict=True):
        kinds, placed = tuple(event["type"] for event in events), events[0]
        kinds_of_move.add(kinds)
        for beat, table in shown:
            to_come = kinds[kinds.index(beat) + 1 :]
            card = next(c for c in table["rows"][placed["row"]]["cards"] if c["slot"] == placed["slot"])
            assert (table["moves"], card["placed_by"][-1]) == (90, placed["seat"])
            assert card.get("face") == (None if beat == "placed" else events[1]["card"])
            gauges = table["deletes_found"], table["openings_left"]
            if "opened" in to_come:
                assert gauges == (before["deletes_found"], before["openings_left"])
            else:
                assert gauges == (91, 0 if "dealt" in to_come else 92)
            for row, row_before in zip(table["rows"], before["rows"], strict=True):
                assert row["hand_size"] == (row_before["hand_size"] if "swapped" in to_come else 93)
    assert {("placed", "opened", "swapped", "dealt"), ("placed", "opened", "ended")} <= kinds_of_move


async def test_a_swaps_report_says_whether_the_side_changed(arrive, web_server):
    aoi = await arrive(f"{web_server.url}?guide")
    await lesson_of(aoi)
    for lesson, key, role in (("swap", "stayed", "security"), ("turned", "turned", "undercover")):
        await skip_to(aoi, lesson)
        stamp = aoi.word(f"dossier.{key}", sides=aoi.word(f"role.{role}"))
        await expect(aoi.find(".swap-report .stamp")).to_have_text(stamp)


async def test_swaps_that_were_never_read_are_reported_against_the_side_last_known(arrive):
    person = await at_title(arrive)

    former = await person.page.evaluate(
        """async () => {
          const { SwapNews } = await load("play/swap-news.js");
          const { Seen } = await load("play/seen.js");
          const theirs = { type: "swapped", first: 2, second: 1 };
          const mine = { ...theirs, first: 0, gave: ["spy"] };
          const game = {
            seat: 0,
            events: [mine, theirs, mine, mine],
            past_factions: [["spy"], ["security"], ["undercover"]],
          };
          return [0, 1, 2, 3].map((read) => {
            const seen = new Seen({});
            seen.note("swaps", 0, read);
            return new SwapNews(seen).follow(game, true, false)?.formerFactions;
          });
        }"""
    )

    assert former == [["spy"], ["security"], ["undercover"], None]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_browser_words_swaps_as_the_terminal_does(arrive, language):
    both = ("security", "spy")
    swaps = [Swapped(0, 1), Swapped(0, 1, ("spy",), ("security",)), Swapped(0, 0), Swapped(0, 0, both, both)]
    person = await at_title(arrive, language=language)

    in_browser = await person.page.evaluate(
        """async (swaps) => {
          const { publicText, privateText } = await load("text/events.js");
          const { plainText } = await load("ui/dom.js");
          const players = [{ seat: 0, name: "A" }, { seat: 1, name: "B" }];
          return swaps.map((swap) =>
            [publicText(swap, players), privateText(swap, players)].filter(Boolean).map(plainText));
        }""",
        as_json(swaps),
    )

    narrator = Narrator(language, [Player("A"), Player("B")])
    assert in_browser == [[line.plain for line in narrator.lines(swap)] for swap in swaps]
