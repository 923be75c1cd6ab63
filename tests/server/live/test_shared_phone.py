"""Several people on one device."""

import asyncio


async def shared_lobby(site, **options):
    """Aoi, who will move first, and Ben in seat 3 share a phone. Two others have their own."""
    phone, *others = await site.lobby()
    await phone.send("join", name="Ben")
    await phone.send("configure", first_player=phone.id, **options)
    return phone, others


async def test_the_last_one_left_on_a_phone_is_still_covered_and_can_still_look(site):
    phone, _ = await shared_lobby(site)
    await phone.start()
    await phone.send("look", seat=3)
    await phone.send("remove", player=phone.room["you"][1])
    for _ in range(2):
        assert (phone.game["secrets"], phone.player(phone.id)["shared"]) == (None, True)
        await phone.connect()
    await phone.send("look", seat=0)
    assert phone.game["legal"]


async def test_a_phone_is_shared_also_with_someone_who_only_watches(site):
    phone, _ = await shared_lobby(site)
    watcher = phone.room["you"][1]
    await phone.send("seat", player=watcher, seat=None)
    await phone.start()
    await phone.send("remove", player=watcher)
    assert (phone.game["secrets"], phone.player(phone.id)["shared"]) == (None, True)


async def test_the_timer_waits_behind_the_cover(site):
    phone, (other, _) = await shared_lobby(site, timer=1)
    await phone.start()
    await phone.send("look", seat=3)
    await asyncio.sleep(1.2)
    await other.sync()
    assert (other.table["moves"], other.timer["running"]) == (0, False)

    await phone.send("look", seat=0)
    await other.until(lambda: other.game["proxies"] == {"1": "timer"})


async def test_the_timer_does_not_wait_for_a_shared_phone_that_is_offline(site):
    phone, (other, _) = await shared_lobby(site, timer=1)
    await phone.start()
    await phone.close()
    await other.until(lambda: other.game and other.game["proxies"] == {"1": "timer"})
