import asyncio
import threading
import time

import pytest

from doubleface.bots.player import BotPlayer
from doubleface.server.live import bot_thread
from tests.helpers.party import play_with_bots


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
async def test_one_request_starts_a_game_that_bots_talk_through(site, level):
    player = await site.create(name="Aoi", bots=3, level=level, start=True)
    bots = player.room["players"][1:]
    assert player.room["stage"] == "playing"
    assert {bot["level"] for bot in bots} == {level}
    assert len({bot["voice"] for bot in bots}) == 3
    await player.say("ask", about="delete")
    await player.until(
        lambda: all(row["claim"] for row in player.table["rows"][1:]) or player.table["outcome"]
    )
    await play_with_bots(player)
    assert any(player.remarks_of(seat) for seat in (1, 2, 3))


@pytest.mark.parametrize("answer", ["claim", "ready", "leave"])
async def test_bots_wait_for_a_person_to_claim(serve, monkeypatch, answer):
    monkeypatch.setattr("doubleface.server.live.pacing._AFTER_DEAL", 10**6)
    monkeypatch.setattr("doubleface.server.live.pacing._AT_MOST", 10**6)
    site = await serve(pace=0.01)
    (person,) = await site.game(1, bots=2, first=1)
    tv = await site.connect(person.code, escort=person.token)
    await tv.until(lambda: all(row["claim"] for row in tv.table["rows"][1:]))
    await asyncio.sleep(0.2)
    await tv.sync()
    assert tv.table["moves"] == 0
    answers = {
        "claim": lambda: person.say("claim", deletes=0, leak=False),
        "ready": lambda: person.send("ready"),
    }
    await answers.get(answer, person.close)()
    await tv.until(lambda: tv.table["moves"] > 0)


async def test_nobody_can_talk_a_bots_turn_away(serve):
    site = await serve(pace=0.03)
    await site.node.bots.next_speech([])  # once they have loaded, which would use up their patience
    (person,) = await site.game(1, bots=2, first=1)
    await person.until(lambda: person.remarks_of(1))
    while person.table["moves"] == 0:
        await person.say("ask", about="leak")
        await asyncio.sleep(0.02)
    assert len(person.remarks_of(0)) > 1


async def test_the_server_answers_while_a_bot_thinks_and_a_late_thought_is_dropped(site, monkeypatch):
    thinking, done, choose = threading.Event(), threading.Event(), bot_thread._choose

    def slowly(*arguments):
        thinking.set()
        done.wait(60)
        return choose(*arguments)

    monkeypatch.setattr(bot_thread, "_choose", slowly)
    host, quiet, _ = await site.game(first=1)
    await host.send("stand_in", player=quiet.id, active=True)
    await asyncio.to_thread(thinking.wait, 120)
    await quiet.send("stand_in", player=quiet.id, active=False)
    done.set()
    await site.node.bots.next_speech([])
    await quiet.play()
    assert quiet.table["moves"] == 1


async def test_a_move_is_due_at_the_same_moment_however_long_the_bot_thought(serve, monkeypatch):
    """The sleep is read, not timed: thinking time comes out of the pause, and is not added to it."""
    sleeps, choose, sleep = [], bot_thread._choose, asyncio.sleep

    def slowly(*arguments):
        time.sleep(0.3)
        return choose(*arguments)[0], 1000

    def noted(seconds):
        sleeps.append(seconds)
        return sleep(0 if seconds > 700 else seconds)

    monkeypatch.setattr(bot_thread, "_choose", slowly)
    host, quiet, third = await (await serve(pace=1)).game(first=1)
    for client in (host, third):
        await client.say("claim", deletes=0, leak=False)
    monkeypatch.setattr(asyncio, "sleep", noted)
    await host.send("stand_in", player=quiet.id, active=True)
    await host.until(lambda: host.table["moves"] == 1)
    assert 700 < max(sleeps) <= 1000 - 0.3


async def test_a_hint_is_a_legal_move_and_only_for_games_against_bots(site):
    (alone,) = await site.game(1, bots=2)
    (hint,) = (message for message in await alone.send("hint") if message["type"] == "hint")
    assert alone.room["hints"]
    assert hint["move"] in alone.game["legal"]
    assert await (await site.connect(alone.code)).refusal("hint") == "not_your_turn"

    first, second = await site.game(2, bots=1)
    await first.send("remove", player=second.id)
    assert await first.refusal("hint") == "no_hints"


async def test_a_table_of_bots_alone_plays_for_any_spectator(site):
    created = await (await site.post("api/rooms", json={"bots": 3, "level": "easy", "start": True})).json()
    spectator = await site.connect(created["code"])
    await spectator.until(lambda: spectator.room["stage"] == "over")


async def test_a_new_bot_is_normal(site):
    host = await site.create(name="Aoi", bots=1)
    await host.send("add_bot")
    assert [player["level"] for player in host.room["players"]] == [None, "normal", "normal"]


async def test_whoever_moves_for_a_person_is_an_expert(site, monkeypatch):
    levels, choose = [], BotPlayer.choose
    monkeypatch.setattr(BotPlayer, "choose", lambda bot, view: levels.append(bot.level) or choose(bot, view))
    host, *_ = await site.game(3)
    await host.send("stand_in", player=host.id, active=True)
    await host.until(lambda: host.table["moves"] == 1)
    assert levels == ["expert"]
