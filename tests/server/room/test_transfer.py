"""Carrying on in another browser."""

import time

import pytest

from tests.helpers.client import RefusedError


async def key_from(client):
    (link,) = (message for message in await client.send("transfer") if message["type"] == "transfer")
    assert link["url"].startswith(f"{client.url}?room={client.code}#transfer=")
    return link["url"].partition("#transfer=")[2]


async def test_the_link_moves_the_seat_once_even_in_a_locked_room(site):
    old, other, _ = await site.game()
    await old.send("lock", locked=True)
    key = await key_from(old)
    new = await site.connect(old.code, key=key)
    assert new.game["secrets"] is None
    await new.send("redeem", key=key)
    assert (new.game["secrets"], new.room["host"]) == (old.game["secrets"], new.id)
    assert await old.closing() == "moved"
    await new.play()
    for hello in ({"key": key}, {"token": old.token}):
        with pytest.raises(RefusedError, match="room_locked"):
            await site.connect(old.code, **hello)
    await other.sync()
    assert key not in "".join(other.frames)


async def test_a_link_that_is_used_replaced_or_old_is_worth_nothing(site, monkeypatch):
    player, *_ = await site.game()
    stranger = await site.connect(player.code)
    replaced, key = await key_from(player), await key_from(player)
    assert await stranger.refusal("redeem", key=replaced) == "transfer_invalid"
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda later=time.time() + 601: later)  # noqa: B008
        assert await stranger.refusal("redeem", key=key) == "transfer_invalid"
    await (await site.connect(player.code)).send("redeem", key=key)
    assert await stranger.refusal("redeem", key=key) == "transfer_invalid"
    assert await stranger.refusal("transfer") == "players_only"


async def test_no_browser_gets_a_second_seat_by_a_link(site):
    first, second, third = await site.game()
    await first.send("pause", paused=True)
    await third.send("remove", player=third.id)
    key = await key_from(first)
    assert (
        await second.refusal("redeem", key=key) == await third.refusal("redeem", key=key) == "transfer_seated"
    )
    await first.send("redeem", key=key)
    assert first.game["seat"] == 0


async def test_a_link_outlives_a_restart(serve):
    old, *_ = await (await serve()).game()
    key = await key_from(old)
    new = await (await serve()).connect(old.code)
    await new.send("redeem", key=key)
    assert new.game["secrets"] == old.game["secrets"]
