"""How hard a table of experts is to read and to trick, and how fair its game is.

    python benchmarks/claims.py [--games 40000] [--bot expert:FILE.npz] [--voice fox] [--no-tricks] [--json]

Each trick plays a quarter of --games. It exits with 1 if a figure falls short of its requirement.
"""

import argparse
import json
import sys

import numpy as np
from claims_tricks import TRICKS
from rich.console import Console
from rich.table import Table

from doubleface.bots.bot import stream_of
from doubleface.bots.inference.belief import LOYAL, OWNS_SPY, OWNS_UNDERCOVER, SIDES, side_of
from doubleface.bots.registry import policies_of
from doubleface.bots.rollout.bot_games import bot_decision, deal_game
from doubleface.bots.rollout.decisions import FIRST_CLAIM, carry_out, deciding_seat
from doubleface.bots.voices import PLAIN
from doubleface.kernel.claims import CLAIMS, SILENCE, claim_of
from doubleface.kernel.jit import compiled
from doubleface.kernel.knowledge import is_over
from doubleface.kernel.layout import GAME, GENERATOR, MAX_PHASES, MAX_SPOTS, NONE, ROLES, SECURITY
from doubleface.lab.setup import Setup, lineups_of
from doubleface.values.cards import DELETES, PLAYER_COUNTS

COMMON_CLAIM = 0.03
SHORT_GAME = 8
# The least and the most allowed, at 3 to 6 players.
REQUIRED = {
    "villains behind the most telling first claim": [(0, 85)] * 4,
    "false first claims of villains": [(20, 80)] * 4,
    "false first claims of Security": [(0, 30)] * 4,
    "spread of wins": [(0, 100), (0, 20), (0, 20), (0, 20)],
    "short games": [(0, 100), (0, 25), (0, 10), (0, 10)],
    "gain of the best trick": [(-100, 2)] * 4,
}
# By phase, side, cards dealt, Deletes dealt and whether a Leak was: seat 0's claim, or NONE for its own.
NO_TRICK = np.full((MAX_PHASES, SIDES, MAX_SPOTS, DELETES + 1, 2), NONE)
SIDE_NAMES = {LOYAL: "security", OWNS_SPY: "spy", OWNS_UNDERCOVER: "undercover", SIDES - 1: "spy"}


@compiled
def _play(lineups, trick, stream, games):
    generators = np.zeros(1, GENERATOR)
    for number in range(len(games)):
        games[number] = lineups[0]["start"]
        game, claim_turns = games[number], 0
        deal_game(game, generators[0], stream, number)
        while not is_over(game["table"]):
            # The bot decides even where the trick overrules it, so that both runs draw the same numbers.
            decision = bot_decision(lineups[0], game, claim_turns, generators[0])
            if decision >= FIRST_CLAIM and deciding_seat(game["table"], claim_turns) == 0:
                phase, mine = game["table"]["phase"], game["secrets"][0]
                by_deal = trick[phase, side_of(mine["owned"]), game["table"]["deals"][phase, 0]["size"]]
                claim = by_deal[mine["deletes_dealt"][phase], min(mine["leaks_dealt"][phase], 1)]
                decision = decision if claim == NONE else FIRST_CLAIM + claim
            claim_turns = carry_out(game, claim_turns, decision)


def play(setup, count, trick=NO_TRICK, seed=1):
    """The finished `GAME` records."""
    games = np.zeros(count, GAME)
    _play(lineups_of([setup]), trick, stream_of(seed), games)
    return games


def tabulated(trick):
    claims = NO_TRICK.copy()
    for phase, side, cards, deletes, leak in np.ndindex(claims.shape):
        if (said := trick(SIDE_NAMES[side], deletes, bool(leak), cards)) is not None:
            claim = SILENCE if said == () else claim_of(min(max(said[0], 0), DELETES), said[1])
            claims[phase, side, cards, deletes, leak] = claim
    return claims


def table_figures(games):
    """In percent."""
    players = int(games["table"]["rules"]["players"][0])
    secrets, deals = games["secrets"][:, :players], games["table"]["deals"][:, 0, :players]
    roles, won = secrets["first_role"], games["table"]["winners"][:, None] >> np.arange(players) & 1
    claims = 1 + 2 * deals["claimed_deletes"] + deals["claimed_leak"]
    lies = claims != 1 + 2 * secrets["deletes_dealt"][..., 0] + (secrets["leaks_dealt"][..., 0] > 0)
    villains = roles != SECURITY
    common = [claim for claim in range(CLAIMS) if (claims == claim).mean() >= COMMON_CLAIM]
    wins = {role.value: won[roles == code].mean() for code, role in enumerate(ROLES) if code in roles}
    shares = {
        "villains behind the most telling first claim": max(
            villains[claims == each].mean() for each in common
        ),
        "false first claims of villains": lies[villains].mean(),
        "false first claims of Security": lies[~villains].mean(),
        **{f"wins from {role}": share for role, share in wins.items()},
        "spread of wins": max(wins.values()) - min(wins.values()),
        "short games": (games["table"]["moves"] <= SHORT_GAME).mean(),
    }
    return {name: 100 * float(share) for name, share in shares.items()}


def trick_gains(setup, honest):
    """For each trick, seat 0's gain in points over the same games without it: in all, and from Security."""
    began_loyal, gains = honest["secrets"]["first_role"][:, 0] == SECURITY, {}
    for name, trick in TRICKS.items():
        tricked = play(setup, len(honest), tabulated(trick))
        gain = 100.0 * ((tricked["table"]["winners"] & 1) - (honest["table"]["winners"] & 1))
        gains[name] = {
            "points": gain.mean(),
            "plus_minus": 1.96 * gain.std() / len(gain) ** 0.5,
            "from_security": gain[began_loyal].mean(),
        }
    return gains


def measure(bot, players, count, with_tricks):
    setup = Setup(players, "standard", bot)
    games = play(setup, count)
    figures, tricks = table_figures(games), trick_gains(setup, games[: count // 4]) if with_tricks else {}
    if tricks:
        figures["gain of the best trick"] = max(gain["points"] for gain in tricks.values())
    return {"figures": figures, "tricks": tricks}


def shortfalls(report):
    return [
        f"{name}, {players} players"
        for name, limits in REQUIRED.items()
        for players, (least, most) in zip(PLAYER_COUNTS, limits, strict=True)
        if not least <= report[players]["figures"].get(name, least) <= most
    ]


def show(report):
    headings, sizes = [f"{players} players" for players in report], list(report.values())
    figures, tricks = Table("Percent", *headings), Table("A trick's gain (from Security)", *headings)
    for name in sizes[0]["figures"]:
        figures.add_row(name, *(f"{size['figures'][name]:.1f}" for size in sizes))
    cell = "{points:+.1f} ± {plus_minus:.1f} ({from_security:+.1f})"
    for name in sizes[0]["tricks"]:
        tricks.add_row(name, *(cell.format(**size["tricks"][name]) for size in sizes))
    Console(width=140).print(figures, *[tricks] * bool(tricks.rows))
    print("Short of the requirement:", ", ".join(shortfalls(report)) or "nothing")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--voice", default=PLAIN)
    parser.add_argument("--tricks", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    bot = policies_of(options.bot, options.voice)
    report = {players: measure(bot, players, options.games, options.tricks) for players in PLAYER_COUNTS}
    print(json.dumps(report)) if options.json else show(report)
    sys.exit(bool(shortfalls(report)))


if __name__ == "__main__":
    main()
