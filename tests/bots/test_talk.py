import inspect
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings

from doubleface import Accuse, Ask, Chat, Claim, Defend, Game, React, Role, RoleClaim, Suggest
from doubleface.bots.player import BotPlayer, pause_before
from doubleface.bots.talk.wording import worded
from doubleface.bots.voices import VOICES
from doubleface.game.record import record_of
from doubleface.game.record_check import replay
from doubleface.text.catalogue import LANGUAGES
from tests.helpers.strategies import games
from tests.helpers.tables import SPY_CARD, dealt, place
from tests.helpers.tables_of_bots import let_talk, seat_bots, talked_out

NAMES = ["Ann", "Ben", "Cho", "Dai", "Eri", "Fay"]


@cache
def many_games():
    return [talked_out(Game(3 + seed % 4, seed)) for seed in range(120)]


def said_after(game, count):
    return [(said.seat, said.remark) for said in game.talk[count:]]


def test_the_mover_asks_and_everyone_answers():
    game = dealt("-SU-", "D... DL.. DD.. ....")
    let_talk(game, seat_bots(game))
    claims = [(seat, Claim(deletes, leak=False)) for seat, deletes in enumerate((1, 2, 2, 0))]
    assert said_after(game, 0)[:5] == [(0, Ask("delete")), *claims]


@pytest.mark.parametrize(("about", "answering"), [("delete", [1, 2]), ("leak", [1])])
def test_asked_again_those_who_claim_the_card_repeat_their_story_or_one_says_no(about, answering):
    game = dealt("-SU-", "D... DL.. DD.. ....")
    bots = [None, *seat_bots(game)[1:]]
    let_talk(game, bots)
    game.say(0, Ask(about))
    before, rows = len(game.talk), game.view(None).table.rows
    let_talk(game, bots)
    assert said_after(game, before) == [(seat, rows[seat].claim) for seat in answering]


def test_a_caught_lie_is_called_out_once_and_the_liar_answers():
    game = dealt("-U-S", "DD.. DD.. L... ....")
    game.say(3, Claim(4, leak=False))
    place(game, 3, 0)
    place(game, 3, 0)
    let_talk(game, seat_bots(game))
    remarks = said_after(game, 0)
    charge = Accuse(3, "spy", "overclaimed", 4)
    (accuser,) = (seat for seat, remark in remarks if remark == charge)
    assert (3, Defend(accuser, "counter")) in remarks


def test_a_liar_that_becomes_security_owns_up():
    game = dealt("S-U-", "DL.. D... DD.. ....")
    bots = seat_bots(game)
    let_talk(game, bots)
    assert game.view(None).table.rows[0].claim == Claim(2, leak=False)
    place(game, 3, 0, SPY_CARD)
    place(game, 3, 0, crosses=True)
    let_talk(game, bots)
    assert game.view(None).table.rows[0].claim == Claim(1, leak=True)


def test_a_bluff_made_as_security_stands_and_leads_no_ally_to_its_row():
    suggested = set()
    for voice in VOICES:
        game = dealt("--SU", ".... L... DD.. DD..")
        for seat, deletes in enumerate((0, 3, 1, 0)):
            game.say(seat, Claim(deletes, leak=False))
        bot = BotPlayer("expert", voice)
        for row, slot in [(3, 0), (0, 0), (0, 1), (0, 2), (3, 1), (0, 3), (3, 2)]:
            place(game, row, slot)
            remark = bot.speak(game.view(1))
            assert not isinstance(remark, Claim)
            suggested |= {remark.row} if isinstance(remark, Suggest) else set()
    assert suggested == {2}


@settings(max_examples=40)
@given(games())
def test_bots_say_only_valid_things_under_any_ruleset(game):
    assert talked_out(game).talk


def test_they_use_every_kind_of_remark_without_flooding_the_table():
    kinds = Counter(type(said.remark) for game in many_games() for said in game.talk)
    assert set(kinds) == {Ask, Claim, Accuse, Defend, Suggest, React}
    for game in many_games():
        asides = Counter(said.moves for said in game.talk if not isinstance(said.remark, Ask | Claim))
        assert max(asides.values(), default=0) <= 3
    assert (kinds.total() - kinds[Claim]) / sum(game.moves_played for game in many_games()) < 1


def test_no_kind_of_remark_is_made_by_one_side_alone():
    sides = {}
    for finished in many_games():
        remarks = 0
        for game in replay(record_of(finished)):
            for said in game.talk[remarks:]:
                is_spy = Role.SPY in game.view(said.seat).secrets.factions
                sides.setdefault((type(said.remark), getattr(said.remark, "reason", None)), []).append(is_spy)
            remarks = len(game.talk)
    common = {kind: spies for kind, spies in sides.items() if len(spies) >= 20}
    assert len(common) >= 8
    assert [kind for kind, spies in common.items() if len(set(spies)) == 1] == []


def test_the_same_story_gets_the_same_words_and_pauses_from_a_spy_as_from_security():
    def heard(roles, rows):
        game = dealt(roles, rows)
        bot, lines = BotPlayer("easy", "fox"), []
        while remark := bot.speak(game.view(0)):
            lines.append((pause_before(remark), worded("ja", remark, bot.voice, NAMES, len(game.talk))))
            game.say(0, remark)
        return lines

    assert heard("S-U-", "DL.. D... DD.. ....") == heard("-SU-", "DD.. D... DL.. ....") != []


def test_wording_and_timing_are_not_given_a_view():
    assert list(inspect.signature(pause_before).parameters) == ["remark"]
    assert list(inspect.signature(worded).parameters) == ["language", "remark", "voice", "names", "index"]


EVERY_REMARK = [
    *(Ask(about) for about in ("delete", "leak")),
    *(Claim(deletes, leak) for deletes in range(3) for leak in (False, True)),
    *(
        Accuse(1, "spy", why, 2)
        for why in ("overclaimed", "underclaimed", "too_many", "hid_leak", "changed", "swapped")
    ),
    *(Defend(1, why) for why in ("truthful", "swapped_since", "counter")),
    *(Suggest(1, 2, why) for why in ("mine", "claimed", "locked")),
    *(React(about) for about in ("delete", "empty", "stall")),
]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_voice_has_its_own_words_for_every_remark(language):
    for remark in EVERY_REMARK:
        for index in range(2):
            lines = {worded(language, remark, voice, NAMES, index) for voice in (None, *VOICES)}
            assert len(lines) == len(VOICES) + 1, remark


@pytest.mark.parametrize(
    ("remark", "voice", "line"),
    [
        (Claim(0, leak=False), None, "I was dealt no Delete and no Leak."),
        (Claim(2, leak=True), "unknown", "I was dealt 2 Deletes and a Leak."),
        (Suggest(1, 0, "locked"), None, "Let’s open Ben’s card 1."),
        (Accuse(2, "undercover", "changed"), "fox", "I think Cho is the Undercover."),
        (RoleClaim(Role.SPY), "owl", "I’m a Spy."),
        (Chat("{seat} [red]"), None, "{seat} [red]"),
    ],
)
def test_wording_falls_back_to_plain_words(remark, voice, line):
    assert worded("en", remark, voice, NAMES, 0) == line
