"""A person in a browser, at a table of protocol clients whose moves the test chooses."""

from urllib.parse import parse_qs, urlparse

from playwright.async_api import expect

from tests.helpers.party import sync

OTHERS = ("ベン", "千代", "Dan🦊", "Wolfgang Amadeus", "エージェント山田太郎")


def code_of(url):
    return parse_qs(urlparse(url).query)["room"][0]


async def gather(host, site, players=3):
    """The host, named Aoi, is in seat 0 and will move first. Returns the others' clients."""
    code = code_of(await host.make_room("Aoi"))
    others = [await site.join(code, name) for name in OTHERS[: players - 1]]
    await expect(host.find(".member")).to_have_count(players)
    await host.choose_first_player("Aoi")
    return others


async def start_with(host, site, players=3):
    others = await gather(host, site, players)
    await host.start()
    await sync(others)
    return others


def safe_rows(clients):
    """Where no opening can be the Leak."""
    return [client.game["seat"] for client in clients if client.game["secrets"]["deal"]["leaks"] == 0]


async def place(client, row, slot):
    await client.sync()
    await client.play(next(m for m in client.game["legal"] if (m["row"], m["slot"]) == (row, slot)))


async def lock_a_safe_card(host, others):
    """At four players or more. Seat 1 moves next, and can open the spot without ending the game."""
    # If the only one of them has the Leak, a bot's row behind them is safe.
    row, *_ = safe_rows(others[1:]) or [len(others) + 1]
    await host.move(f"{row}-0")
    return row, 0


async def open_safely(clients):
    """One move towards the end of the first phase, at a table of clients."""
    (mover,) = (client for client in clients if client.game["legal"])
    rows = mover.table["rows"]
    moves = [move for move in mover.game["legal"] if move["row"] in safe_rows(clients)]

    def is_locked(move):
        return any(
            card["slot"] == move["slot"] and "placed_by" in card for card in rows[move["row"]]["cards"]
        )

    await mover.play(max(moves, key=is_locked))
    await sync(clients)
