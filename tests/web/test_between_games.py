import asyncio

from playwright.async_api import expect

from tests.helpers.company import start_with
from tests.helpers.party import play_out, play_with_bots, sync


async def test_a_full_table_promises_no_seat_until_someone_leaves(arrive, site):
    clients = await site.game(people=6)
    nao = await arrive(f"{site.url}?room={clients[0].code}")
    await expect(nao.find(".door")).to_contain_text(nao.word("door.full"))
    await nao.join("Nao")
    await expect(nao.find(".prompt")).to_contain_text(nao.word("turn.no_seat"))
    await play_out(clients)
    await expect(nao.find(".score .note")).to_have_text([nao.word("score.no_seat", names="Nao")])

    sleeper = clients[4].player(clients[4].id)["name"]
    await clients[4].close()
    await clients[5].send("remove", player=clients[5].id)
    await expect(nao.find(".score .note")).to_have_text(
        [nao.word("score.away", names=sleeper), nao.word("score.joining", names="Nao")]
    )


def open_with_a_secret_card(client):
    rows = client.table["rows"]
    locked = {
        (row, card["slot"]) for row, each in enumerate(rows) for card in each["cards"] if "placed_by" in card
    }
    return max(
        client.game["legal"],
        key=lambda move: ((move["row"], move["slot"]) in locked, move["role"] != "security"),
    )


async def test_the_result_shows_the_side_that_each_turncoat_began_on(arrive, site):
    turncoats = []
    while not turncoats:
        clients = await site.game(people=4)
        await play_out(clients, open_with_a_secret_card)
        secrets = enumerate(clients[0].game["reveal"]["secrets"])
        turncoats = [
            (seat, its["first_role"]) for seat, its in secrets if its["first_role"] not in its["factions"]
        ]
    tv = await arrive(f"{site.url}?room={clients[0].code}&tv")
    await expect(tv.find(".first-role")).to_have_count(len(turncoats))
    for seat, role in turncoats:
        began = tv.word("table.began_as", role=tv.word(f"role.{role}"))
        await expect(tv.find(f'[data-seat="{seat}"] .first-role')).to_have_accessible_name(began)


async def test_a_guest_comes_back_from_a_stand_in_and_starts_the_rematch_for_an_idle_host(arrive, site):
    clients = await site.lobby()
    host = clients[0]
    nao = await arrive(f"{site.url}?room={host.code}")
    await nao.join("Nao")
    await host.send("start", game=0)
    await host.send("stand_in", player=host.room["players"][-1]["id"], active=True)
    await sync(clients)
    await asyncio.gather(*(play_with_bots(client) for client in clients))

    await nao.find(".result").get_by_role("button", name=nao.word("turn.take_back")).click()
    await nao.press("result.rematch")
    await expect(nao.find(".dossier")).to_be_visible()


async def test_the_menu_leaves_the_room(arrive, site):
    nao = await arrive()
    ben, _ = await start_with(nao, site)
    await nao.press("menu.title")
    await nao.press("member.leave")
    await nao.press("member.leave")
    await ben.until(lambda: ben.room["players"][0]["gone"])
