import re
from itertools import combinations, product

import msgspec
import pytest
from playwright.async_api import expect

from doubleface import Ending, Game, Role, Ruleset, Winners, encode_record, record_of
from doubleface.cli.terminal.rulebook import goals_of, rules_markdown
from doubleface.values.ruleset import resolve_ruleset
from tests.helpers.person import DESKTOP
from tests.helpers.tables import played_out
from tests.web.records import open_record

HOUSE = resolve_ruleset(
    Ruleset(
        spies=2,
        leaks=2,
        phases=(4, 2, 3, 1),
        winners=Winners(["spy"], ["security"], ["spy"], ["undercover", "security"], ["undercover"]),
    )
)
NO_UNDERCOVER_AT_FOUR = resolve_ruleset(
    Ruleset(
        spies=(1, 2, 1, 1),
        leaks=(1, 2, 1, 1),
        undercover=(True, False, True, True),
        winners=Winners(timeout=["undercover", "security"]),
    )
)


async def assert_it_tells(person, rules):
    """The open rules page has the terminal's lines and tags, and each faction's goal in its summary."""
    lines = re.findall(
        r"^- (?:\*\*\[(.*?)\]\*\* )?(.*)", rules_markdown(person.language, rules, 4), re.MULTILINE
    )
    await expect(person.find(".rules li")).to_have_text([f"{text} {tag}" for tag, text in lines])
    await expect(person.find(".summary")).to_contain_text(
        person.word("rules.leaks", count=rules.leaks_for(4))
    )
    await assert_it_has_the_goals(person, ".summary", rules)


async def assert_it_has_the_goals(person, part, rules):
    for role in rules.first_roles_for(4):
        side, goal = person.word(f"role.{role}"), goals_of(person.language, [role], rules, 4)
        await expect(person.find(part)).to_contain_text(person.word("help.goal", side=side, goal=goal))


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_help_follows_the_rooms_rules_and_is_standard_outside(arrive, site, language):
    clients = await site.lobby(people=3)
    aoi = await arrive(f"{site.url}?room={clients[0].code}", language=language)
    await aoi.join("Someone")
    await aoi.press("help.rules")
    for rules in ("standard", "clock", NO_UNDERCOVER_AT_FOUR, HOUSE):
        await clients[0].send("configure", rules=msgspec.to_builtins(rules))
        await assert_it_tells(aoi, resolve_ruleset(rules))
    await aoi.close_sheet()

    await clients[0].start()
    await aoi.press("why.side.title")
    await assert_it_has_the_goals(aoi, ".sheet", HOUSE)
    await aoi.page.evaluate("load('help/why.js').then(({ openWhy }) => openWhy('stall'))")
    stall = aoi.word("why.stall.winners", stalled=aoi.word("faction.undercover"))
    await expect(aoi.find(".sheet")).to_contain_text(stall)

    await aoi.page.goto(site.url)
    await aoi.press("help.rules")
    await assert_it_tells(aoi, Ruleset())


async def test_a_replay_tells_the_rules_that_it_was_played_under(arrive):
    aoi = await arrive()
    await open_record(aoi, encode_record(record_of(played_out(Game(4, 0, HOUSE)))))
    await aoi.find(".replay").wait_for(timeout=120_000)
    await aoi.page.evaluate("load('help/rules.js').then(({ openRules }) => openRules())")
    await assert_it_tells(aoi, HOUSE)


async def test_a_replay_without_an_undercover_draws_none(arrive):
    aoi = await arrive(screen=DESKTOP)
    await open_record(aoi, encode_record(record_of(played_out(Game(4, 0, NO_UNDERCOVER_AT_FOUR)))))
    await aoi.find(".replay").wait_for(timeout=120_000)
    await aoi.press("replay.tab.suspicions")
    await expect(aoi.find(".suspects [scope=col]")).to_have_count(2)
    await expect(aoi.find(".legend li")).to_have_count(3)
    await expect(aoi.find(".role-undercover")).to_have_count(0)


async def test_the_goal_line_is_the_terminals_for_every_set_of_endings(arrive):
    aoi = await arrive()
    await aoi.control("help.rules").wait_for()
    sets = [won for size in range(len(Ending) + 1) for won in combinations(Ending, size)]
    rulesets = [
        Ruleset(
            interception=is_on,
            undercover=is_dealt,
            winners=Winners(*(["spy" if end in won else "security"] for end in Ending)),
        )
        for won, is_on, is_dealt in product(sets, (True, False), (True, False))
    ]
    lines = await aoi.page.evaluate(
        """async (rulesets) => {
          const { goalText, rulesAt } = await load("text/rules.js");
          return rulesets.map((rules) => goalText(["spy"], rulesAt(rules, 4)));
        }""",
        msgspec.to_builtins(rulesets),
    )
    assert lines == [aoi.word("goal", goals=goals_of("en", [Role.SPY], rules, 4)) for rules in rulesets]
