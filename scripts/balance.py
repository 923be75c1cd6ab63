"""Measure the presets' balance, and rewrite the table in docs/lab.md and the lobby's hints."""

import argparse
import json
import re
from itertools import product
from pathlib import Path

from msgspec.structs import replace
from rich.progress import track

from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from doubleface.text.catalogue import LANGUAGES, LOCALES, word
from doubleface.values.cards import PLAYER_COUNTS
from doubleface.values.ruleset import MIN_PLAYERS_FOR_TWO_SPIES, PRESETS

PAGE = Path(__file__).parents[1] / "docs" / "lab.md"
SEED = 1
VARIANTS = {"": {}, ", two Spies": {"spies": 2}, ", two Leaks": {"leaks": 2}}

# A table is called even while its best and worst first roles are this close.
EVEN = 0.15
WORDS = {
    "en": {
        "even": "Fairly even",
        "favours": "Favours {faction}",
        "hard": "Hard for {faction}",
        "hint": "{verdict}. Bots’ wins by first role: {shares}",
        "share": "{faction} {share:.0%}",
        "comma": ", ",
    },
    "ja": {
        "even": "ほぼ互角",
        "favours": "{faction}が有利",
        "hard": "{faction}が不利",
        "hint": "{verdict}（最初の役職別のボット勝率：{shares}）",
        "share": "{faction}{share:.0%}",
        "comma": "・",
    },
}


def measure(bots, games, threads):
    """Results by preset, variant and player count."""
    results = {}
    for preset, variant, players in track(list(product(PRESETS, VARIANTS, PLAYER_COUNTS)), "Playing"):
        rules = replace(PRESETS[preset], **VARIANTS[variant])
        if rules.spies == 1 or players >= MIN_PLAYERS_FOR_TWO_SPIES:
            setup = Setup(players, rules, bots)
            results[preset, variant, players] = simulate(setup, games, seed=SEED, threads=threads)
    return results


def table(results, bots, games):
    shares = [(result, share) for result in results.values() for share in result.first_roles.values()]
    margin = max(abs(bound - share) for result, share in shares for bound in result.interval(share))
    lines = [
        f"Wins in % of a seat first dealt Security / Spy / Undercover, with `{bots}` in every seat.",
        f"Each cell is {games:,} games from seed {SEED}, good to ±{100 * margin:.1f} points at 95%.",
        "",
        "| Ruleset | " + " | ".join(f"{players} players" for players in PLAYER_COUNTS) + " |",
        "|---" * (len(PLAYER_COUNTS) + 1) + "|",
    ]
    for preset, variant in product(PRESETS, VARIANTS):
        cells = (cell(results.get((preset, variant, players))) for players in PLAYER_COUNTS)
        lines.append(f"| `{preset}`{variant} | {' | '.join(cells)} |")
    return "\n".join(lines)


def cell(result):
    return " / ".join(f"{100 * share:.0f}" for share in result.first_roles.values()) if result else "–"


def hint(result, language):
    words = WORDS[language]
    shares = {word(language, f"role.{faction}"): share for faction, share in result.first_roles.items()}
    worst, second, best = sorted(shares, key=shares.get)
    if shares[best] - shares[worst] <= EVEN:
        verdict = words["even"]
    elif shares[best] - shares[second] >= shares[second] - shares[worst]:
        verdict = words["favours"].format(faction=best)
    else:
        verdict = words["hard"].format(faction=worst)
    listed = (words["share"].format(faction=faction, share=share) for faction, share in shares.items())
    return words["hint"].format(verdict=verdict, shares=words["comma"].join(listed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="for each cell")
    parser.add_argument("--bots", default="expert")
    parser.add_argument("--threads", type=int)
    options = parser.parse_args()
    results = measure(options.bots, options.games, options.threads)
    before, _, after = re.split(r"<!-- /?balance -->", PAGE.read_text("utf-8"))
    measured = table(results, options.bots, options.games)
    PAGE.write_text(f"{before}<!-- balance -->\n{measured}\n<!-- /balance -->{after}", "utf-8")
    for language in LANGUAGES:
        hints = {
            f"preset.{preset}.balance.{players}": hint(results[preset, "", players], language)
            for preset, players in product(PRESETS, PLAYER_COUNTS)
        }
        text = json.dumps(hints, ensure_ascii=False, indent=2)
        (LOCALES / language / "balance.json").write_text(f"{text}\n", "utf-8")
    print(measured)


if __name__ == "__main__":
    main()
