"""Setting a game up, and an evening of them."""

from doubleface.server.room import play, tokens
from tests.helpers.party import play_out, sync


def seated(client):
    return [
        player["name"] or player["level"] for player in client.room["players"] if player["seat"] is not None
    ]


async def test_the_host_seats_people_and_bots(site):
    host, guest = await site.lobby(2, bots=2)
    ids = [player["id"] for player in host.room["players"]]
    await host.send("set_level", player=ids[3], level="expert")
    await host.send("arrange", seats=[ids[3], ids[1], ids[2], ids[0]])
    await host.send("remove", player=ids[2])
    await guest.send("rename", player=guest.id, name="Ben")
    assert seated(guest) == ["expert", "Ben", "Aoi"]
    assert await host.refusal("arrange", seats=[ids[0], ids[0]]) == "seated_twice"
    assert await host.refusal("arrange", seats=[99]) == "no_such_player"
    assert await host.refusal("set_level", player=guest.id, level="easy") == "not_a_bot"
    assert await host.refusal("add_bot", level="os:system") == "level_unknown"
    assert await host.refusal("rename", player=guest.id, name="Fool") == "not_your_seat"


async def test_only_the_host_is_in_charge(site):
    host, guest, other = await site.lobby()
    commands = {
        "add_bot": {},
        "arrange": {"seats": []},
        "seat": {"player": other.id, "seat": None},
        "configure": {"timer": 30},
        "eject": {},
        "lock": {"locked": True},
        "hand_over": {"player": guest.id},
        "remove": {"player": other.id},
        "start": {"game": 0},
        "to_lobby": {"game": 0},
    }
    for client in (guest, await site.connect(host.code)):
        for command, fields in commands.items():
            assert await client.refusal(command, **fields) == "host_only"


async def test_every_rule_can_be_set_and_is_played(site):
    host, *_, last = await site.lobby(4)
    await host.send("configure", rules="clock")
    assert host.room["preset"] == "clock"
    winners = dict.fromkeys(["deleted", "leaked", "intercepted", "timeout", "stalled"], ["spy", "undercover"])  # noqa: RUF024
    rules = {"spies": 2, "leaks": 2, "interception": False, "phases": [2] * 4, "cards_each": [3] * 4}
    await host.send("configure", rules=rules | {"winners": winners}, first_player=last.id)
    assert host.room["options"]["rules"] == rules | {"winners": winners}
    assert host.room["preset"] is None
    await host.start()
    assert (host.table["turn"], host.table["phases"], len(host.table["rows"][0]["cards"])) == (3, 2, 3)
    assert await host.refusal("configure", rules="standard") == await host.refusal("add_bot") == "lobby_only"


async def test_a_game_that_cannot_be_played_is_refused_with_the_reason(site):
    host, _ = await site.lobby(2)
    assert await host.refusal("start", game=0) == "player_count"
    assert await host.refusal("configure", rules={"cards_each": [9, 9, 9, 9]}) == "ruleset_too_many_cards"
    assert await host.refusal("configure", rules="/etc/passwd") == "ruleset_unknown"
    await host.send("add_bot")
    await host.send("configure", rules={"spies": 2})
    assert await host.refusal("start", game=0) == "ruleset_second_spy"


async def test_everyone_learns_before_the_start_that_the_rules_fail_at_this_size(site):
    host, guest = await site.lobby(2, bots=3)
    await host.send("configure", rules={"undercover": False})
    await guest.sync()
    assert (guest.room["obstacle"], guest.room["table_sizes"]) == (None, [3, 4, 5])
    await host.send("add_bot")
    await guest.sync()
    assert guest.room["obstacle"]["code"] == await host.refusal("start", game=0) == "ruleset_security"


async def test_nobody_can_name_an_undercover_that_is_not_dealt(site):
    host, *_ = await site.game(3, rules={"undercover": False})
    for remark in ({"type": "role_claim"}, {"type": "accuse", "seat": 1}):
        assert (
            await host.refusal("say", game=1, seat=0, remark=remark | {"role": "undercover"})
            == "no_undercover"
        )


async def test_a_person_takes_a_bots_place_and_a_seventh_waits(site):
    host, *guests = await site.lobby(5, bots=1)
    assert await host.refusal("add_bot") == "table_full"
    await site.join(host.code, "Sixth")
    seventh = await site.join(host.code, "Seventh")
    assert seated(seventh)[-1] == "Sixth"
    assert seventh.player(seventh.id)["waiting"]
    await guests[0].send("remove", player=guests[0].id)
    assert seated(guests[0])[-1] == "Seventh"


async def test_a_tv_makes_a_room_and_the_first_to_join_is_host(site):
    tv = await site.create()
    guest = await site.join(tv.code, "Aoi")
    assert (guest.room["host"], guest.room["spectators"]) == (guest.id, 1)


async def test_a_late_arrival_watches_and_sits_at_the_rematch_and_the_score_runs(site):
    clients = await site.game()
    host, commitments, wins = clients[0], set(), [0] * 4
    clients.append(late := await site.join(host.code, "Late"))
    assert late.game["secrets"] is late.player(late.id)["seat"] is None
    for _ in range(2):
        commitments.add(host.room["commitment"])
        await play_out(clients)
        for seat in host.table["outcome"]["winners"]:
            wins[seat] += 1
        await host.start()
        await sync(clients)
        assert late.game["seat"] == 3
    assert [(player["wins"], player["games"]) for player in late.room["players"]] == list(
        zip(wins, [2, 2, 2, 1], strict=True)
    )
    assert len(commitments) == 2


async def test_every_real_game_has_a_secret_of_its_own(site, monkeypatch):
    monkeypatch.setattr(play, "new_secret", tokens.new_secret)  # in place of the tests' seeded ones
    hosts = [(await site.game())[0] for _ in range(3)]
    assert len({host.room["commitment"] for host in hosts}) == 3


async def test_a_person_left_out_stays_out(site):
    clients = host, *guests = await site.lobby(4)
    await host.send("arrange", seats=[guest.id for guest in guests])
    await host.start()
    assert (len(host.table["rows"]), host.game["seat"]) == (3, None)
    await sync(clients)
    await play_out(clients)


async def test_an_abandoned_game_leaves_no_score_and_a_late_command_misses_the_next(site):
    host, *_ = await site.game()
    old_move = host.move_command()
    assert await host.refusal("start", game=1) == "stale"
    await host.send("to_lobby", game=1)
    assert (host.room["stage"], host.room["replay"], host.player(host.id)["games"]) == ("lobby", None, 0)
    await host.start()
    assert await host.refusal("to_lobby", game=1) == await host.refusal("play", **old_move) == "stale"


async def test_moving_one_player_leaves_whoever_has_just_joined_in_their_seat(site):
    host, guest, third = await site.lobby()
    await site.join(host.code, "Friend")
    await host.send("seat", player=third.id, seat=1)
    assert seated(host) == ["Aoi", "千代", "ベン", "Friend"]
    await host.send("seat", player=guest.id, seat=None)
    assert seated(host) == ["Aoi", "千代", "Friend"]
    for name in ("Emi", "Fay", "Gus"):
        await site.join(host.code, name)
    assert await host.refusal("seat", player=guest.id, seat=0) == "table_full"


async def test_the_room_says_why_no_game_could_start(site):
    host, _, third = clients = await site.lobby()
    await host.send("configure", rules={"spies": 2})
    assert host.room["obstacle"]["code"] == await host.refusal("start", game=0) == "ruleset_second_spy"
    await host.send("configure", rules="standard")
    assert host.room["obstacle"] is None
    await host.start()
    await sync(clients)
    await play_out(clients)
    await third.send("remove", player=third.id)
    await host.sync()
    assert host.room["obstacle"]["code"] == await host.refusal("start", game=1) == "player_count"
