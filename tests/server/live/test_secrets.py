"""Non-interference on the bytes that cross the socket."""

import random
import re

import msgspec
import pytest

from doubleface import Game, Move, Ruleset
from doubleface.server.room import play
from tests.helpers.party import play_one, sync

PLAYERS = 3
# Three openings, of which seat 0 takes part in two, then the redeal and one more move.
SPOTS = [(2, 0), (2, 0), (1, 0), (1, 0), (0, 0), (0, 0), (1, 1)]


def played(secret, choices, rules):
    """The moves, with any role cards, if the game is still on after them."""
    game, moves = Game(PLAYERS, rules=rules, first_player=0, secret=secret), []
    for row, slot in SPOTS:
        if game.outcome is None:
            moves.append(Move(choices.choice(game.view(game.turn).secrets.hand), row, slot))
            game.play(moves[-1])
    return (game, moves) if game.outcome is None else None


def twins(seat, rules):
    """Two games that `seat` cannot tell apart, although every other seat can."""
    choices, seen = random.Random(seat or 0), {}
    while True:
        if (result := played(choices.randbytes(32), choices, rules)) is not None:
            other = seen.setdefault(result[0].view(seat).events, result)
            others = [each for each in range(PLAYERS) if each != seat]
            if all(
                other[0].view(each).secrets.first_role != result[0].view(each).secrets.first_role
                for each in others
            ):
                return other, result


async def evening(site, monkeypatch, game, moves):
    """Everything that might let a secret slip. Returns what each seat, and a TV, was sent."""
    monkeypatch.setattr(play, "new_secret", lambda: game.secret)
    host, second, third = players = await site.game(PLAYERS, rules=msgspec.to_builtins(game.rules))
    clients = [*players, await site.connect(host.code)]
    await sync(clients)
    for move in moves:
        turn = host.table["turn"]
        for client in (each for each in clients if each is not players[turn]):
            for role in ("spy", "undercover"):
                await client.refusal(
                    "play", **client.move_command({"role": role, "row": move.row, "slot": 0})
                )
            await client.refusal("look", seat=turn)
            await client.refusal("hint")
        await players[turn].say("claim", deletes=1, leak=False)
        await play_one(clients, lambda _, move=move: {"role": move.role, "row": move.row, "slot": move.slot})
    await host.send("pause", paused=True)
    for client in players:
        await host.send("stand_in", player=client.id, active=True)
        await client.send("stand_in", player=client.id, active=False)
    await host.send("hand_over", player=second.id)
    for client in clients:
        await client.sync()
        old_socket = client.socket
        await client.connect()
        await old_socket.close()
    await second.send("remove", player=third.id)
    await third.closing()
    # The others hear of a closed socket a moment later, and not at all if it is back by then.
    await host.until(lambda: host.room["players"][2]["gone"] and host.room["spectators"] == 1)
    await third.connect()
    await second.send("to_lobby", game=1)
    await sync(clients)
    return [anonymous(client, game) for client in clients]


def anonymous(client, game):
    """Less what is random by design, the test's own ids, and the clock."""
    text = "\n".join(client.frames).replace(client.token, "").replace(game.commitment, "")
    return re.sub(r'"waited":[\d.]+|"id":"\d+"', "", text.replace(client.code, ""))


@pytest.mark.parametrize(
    ("seat", "rules"),
    [*((seat, "standard") for seat in (0, 1, 2, None)), (1, Ruleset(undercover=(False, True, True, True)))],
)
async def test_games_that_look_alike_are_the_same_bytes(site, monkeypatch, seat, rules):
    first, second = [await evening(site, monkeypatch, *twin) for twin in twins(seat, rules)]
    same = [index for index in range(PLAYERS + 1) if first[index] == second[index]]
    assert same == ([PLAYERS] if seat is None else [seat, PLAYERS])
    assert '"phase":2' in first[PLAYERS]
