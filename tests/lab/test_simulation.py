import tracemalloc
from collections import Counter
from threading import Event

import numpy as np
import pytest
from msgspec.structs import replace

from doubleface import Claim, DoubleFaceError, Ending, Role, Ruleset, Winners
from doubleface.bots.registry import policies_of
from doubleface.game.record_check import replay
from doubleface.game.record_file import encode_record, parse_record
from doubleface.lab.intervals import mean_interval, share_interval
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from tests.lab.bots import First

MIXED = ["trusting", "random", "trusting", "trusting", "random"]
SHARED_WINS = Ruleset(spies=2, leaks=2, winners=Winners(stalled=(Role.SPY, Role.UNDERCOVER)))


def untimed(*arguments, **options):
    return replace(simulate(*arguments, **options), seconds=0)


def with_records(setup, games, **options):
    records = []
    return untimed(setup, games, seed=3, on_record=records.append, **options), records


def test_a_seed_gives_one_result_at_any_thread_count_with_or_without_records():
    setup = Setup(5, bots=MIXED)
    result, records = with_records(setup, 1500, threads=1)
    assert with_records(setup, 1500, threads=3) == (result, records)
    assert [untimed(setup, 1500, seed=3, threads=threads) for threads in (1, 2, 7)] == [result] * 3


def test_neighbouring_seeds_share_no_games():
    seeds = []
    for seed in range(3):
        simulate(Setup(bots="random"), 200, seed=seed, on_record=lambda record: seeds.append(record.seed))
    assert len(set(seeds)) == 600
    assert max(seeds) < 2**53


def test_a_run_with_no_seed_says_which_it_took():
    result = untimed(Setup(bots="random"), 100)
    assert untimed(Setup(bots="random"), 100, seed=result.seed) == result


@pytest.mark.parametrize("first_seat", ["trusting", First])
def test_the_figures_are_those_of_the_verified_records(first_seat):
    result, records = with_records(Setup(5, SHARED_WINS, [first_seat, *MIXED[1:]]), 200)
    assert [parse_record(encode_record(record)) for record in records] == records

    def share(happened):
        return pytest.approx(np.mean([happened(record) for record in records]))

    assert (result.games, result.moves) == (200, sum(len(record.moves) for record in records))
    assert result.endings == {ending: share(lambda it, end=ending: it.ending == end) for ending in Ending}
    assert result.factions == {role: share(lambda it, role=role: role in it.factions) for role in Role}
    for n in range(5):
        assert result.seats[n] == share(lambda it, n=n: n in it.winners)
        assert result.turn_order[n] == share(lambda it, n=n: (it.first_player + n) % 5 in it.winners)
    for role in Role:
        won = [seat in it.winners for it in records for seat in range(5) if it.roles[seat] == role]
        assert result.first_roles[role] == pytest.approx(np.mean(won))
    changed = np.array([sides_changed(record) for record in records])
    assert result.seats_changing_side == pytest.approx(changed.mean())
    assert result.games_with_side_change == pytest.approx(changed.any(axis=1).mean())


def sides_changed(record):
    *_, game = replay(record)
    return [game.view(seat).secrets.factions != (role,) for seat, role in enumerate(record.roles)]


@pytest.mark.parametrize("first_seat", ["trusting", First])
def test_each_phase_opens_with_one_claim_a_seat_clockwise_from_the_mover(first_seat):
    _, records = with_records(Setup(4, bots=[first_seat, "trusting", "trusting", "trusting"]), 60)
    for record in records:
        expected, phase = [], 0
        for game in replay(replace(record, talk=())):
            if game.outcome is None and game.phase > phase:
                phase = game.phase
                expected += [(game.moves_played, (game.turn + n) % 4) for n in range(4)]
        assert [(said.moves, said.seat) for said in record.talk] == expected
    assert max(Counter(said.seat for said in record.talk)[0] for record in records) == 3


def test_an_exported_claim_is_what_the_bot_said():
    _, records = with_records(Setup(4, bots=["trusting", "random"] * 2), 40)
    for record in records:
        row = record.deals[0][0]
        truth = Claim(row.count("delete"), "leak" in row)
        first = next(said.remark for said in record.talk if said.seat == 0)
        assert (first == truth) == (record.roles[0] != Role.SPY or not truth.leak)
        assert {said.seat for said in record.talk} == {0, 2}


def test_compiled_policies_can_take_a_seat():
    by_name = untimed(Setup(3, bots="trusting"), 100, seed=1)
    for bots in (policies_of("trusting"), [policies_of("trusting")] * 3):
        assert replace(untimed(Setup(3, bots=bots), 100, seed=1), bots=by_name.bots) == by_name


@pytest.mark.parametrize("threads", [1, 3])
def test_a_stopped_run_is_a_shorter_run(threads):
    stop, setup = Event(), Setup(bots="trusting")
    stopped = untimed(
        setup, 10**9, seed=1, threads=threads, stop=stop, on_progress=lambda n: n > 99 and stop.set()
    )
    assert 100 <= stopped.games < 10**6
    assert untimed(setup, stopped.games, seed=1) == stopped


def test_nothing_is_kept_of_a_game():
    setup = Setup(bots="random")
    simulate(setup, 1)
    tracemalloc.start()
    simulate(setup, 300_000, threads=2)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 300_000


@pytest.mark.parametrize(
    ("setup", "options", "code"),
    [
        (Setup(bots="random"), {"games": 0}, "games_count"),
        (Setup(bots="random"), {"games": 2**63}, "games_count"),
        (Setup(bots="random"), {"games": 1, "threads": 0}, "threads_count"),
        (Setup(7, bots="random"), {"games": 1}, "player_count"),
        (Setup(bots=["random"] * 3), {"games": 1}, "bots_count"),
        (Setup(bots=["random", None] * 2), {"games": 1}, "bots_count"),
        (Setup(bots="clever"), {"games": 1}, "bot_unknown"),
    ],
)
def test_what_cannot_be_played_is_refused(setup, options, code):
    with pytest.raises(DoubleFaceError) as refusal:
        simulate(setup, **options)
    assert refusal.value.code == code


def test_the_intervals_match_worked_examples():
    assert share_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert share_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert mean_interval([0, 50, 0, 50]) == pytest.approx((1.803, 2.197), abs=1e-3)
    assert mean_interval([0, 1, 0, 0]) == (0, 3)
