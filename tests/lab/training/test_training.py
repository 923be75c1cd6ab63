import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from doubleface import DoubleFaceError, Ruleset
from doubleface.bots.expert.features import SITUATION_FEATURES
from doubleface.bots.expert.thought import CLAIMING, MOVING, VARIANTS
from doubleface.bots.expert.weights import load_weights, shipped_weights
from doubleface.bots.inference.belief import HABITS, LOYAL, OWNS_SPY, TABLE_SIZES
from doubleface.cli.main import app
from doubleface.kernel.claims import claim_of
from doubleface.kernel.layout import NONE
from doubleface.lab.training import trainer as schedule
from doubleface.lab.training.habits import count_habits
from doubleface.lab.training.model import Scorer
from doubleface.lab.training.prices import Anchor
from doubleface.lab.training.rollout import play_round
from doubleface.lab.training.tables import EXPLOITER, FIRST_PAST, LEARNER, Setting, Table
from doubleface.lab.training.trainer import Trainer


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)], catch_exceptions=False)


def play(members, games=300, weights=None):
    league = (shipped_weights() if weights is None else weights).repeat(FIRST_PAST + 1)
    return play_round(league, [Table(Ruleset(), members)], games, np.random.default_rng(1))


@pytest.fixture(scope="module")
def played():
    return play((LEARNER, EXPLOITER, LEARNER, LEARNER))


@pytest.fixture
def short_generations(monkeypatch):
    for name, games in [("GAMES_A_ROUND", 64), ("GAMES_A_STEP", 192), ("GAMES_A_GENERATION", 192)]:
        monkeypatch.setattr(schedule, f"_{name}", games)
    monkeypatch.setattr(schedule, "_PLAIN_GAMES", 384)


@pytest.mark.parametrize("kind", [MOVING, CLAIMING])
def test_torch_and_the_compiled_network_give_each_choice_the_same_chance(played, kind):
    scorer = Scorer()
    scorer.read_from(shipped_weights()[0]["networks"][kind])
    for index in np.flatnonzero(played.samples["kind"] == kind)[::40]:
        sample = played.samples[index]
        rows = slice(sample["first_option"], sample["first_option"] + sample["options"])
        situation = torch.tensor(played.states[index, None, :SITUATION_FEATURES])
        scores = scorer(
            situation, torch.tensor(played.features[rows]), torch.zeros(sample["options"], dtype=int)
        )
        allowed = torch.tensor(played.options["allowed"][rows] > 0)
        chances = scores.where(allowed, -torch.inf).flatten().softmax(0)
        assert chances[sample["choice"]].item() == pytest.approx(sample["chance"], rel=1e-3)


def test_only_members_that_learn_leave_samples():
    assert set(play((FIRST_PAST, NONE, LEARNER, EXPLOITER)).samples["seat"].tolist()) == {2, 3}


def test_habits_count_every_move_at_its_table_size_and_find_that_only_a_trusting_spy_lies():
    games, counts = play((NONE,) * 5).games, np.zeros(1, HABITS)
    count_habits(games, counts)
    assert counts[0]["moves"][TABLE_SIZES + 2].sum() == counts["moves"].sum() == games["table"]["moves"].sum()
    lies = counts[0]["claims"].sum(axis=(0, 1))
    for deletes, leaks in np.ndindex(lies.shape[1:3]):
        lies[:, deletes, leaks, claim_of(deletes, leaks > 0)] = 0
    assert lies[LOYAL].sum() == 0 < lies[OWNS_SPY].sum()


def first_claim_prices(weights, is_villain):
    """What each lie cost, and each true claim, once a round of its own has been counted."""
    played, anchor = play((LEARNER,) * 4, 600, weights), Anchor()
    anchor.count(played)
    samples = played.samples
    claims = samples[
        (samples["kind"] == CLAIMING) & (samples["phase"] == 0) & (samples["is_villain"] == is_villain)
    ]
    option, variant = np.divmod(claims["choice"], VARIANTS)
    chosen = claims["first_option"] + option, variant
    prices, is_lie = anchor.prices(played).options[chosen], played.options["claim"][chosen] != claims["truth"]
    return prices[is_lie], prices[~is_lie]


def test_lies_cost_much_where_security_claims_at_random_and_the_truth_is_free():
    babbling = shipped_weights().copy()
    babbling["networks"]["score"][0, CLAIMING] = babbling["networks"]["direct"][0, CLAIMING] = 0
    lies, truths = first_claim_prices(babbling, is_villain=False)
    assert truths.max() == 0
    assert lies.min() > 0.5
    assert first_claim_prices(shipped_weights(), is_villain=False)[0].max() < 0.15


def test_the_exploiters_lies_and_all_moves_are_free_and_short_games_are_not(played):
    prices, samples = Anchor().prices(played), played.samples
    is_priced = ((samples["member"] == LEARNER) & (samples["kind"] == CLAIMING)).repeat(samples["options"])
    assert prices.options[~is_priced].max() == 0 < prices.options[is_priced].max()
    moves = played.games["table"]["moves"]
    assert prices.games[moves >= 12].max() == 0 < prices.games[moves <= 8].min()


def test_it_learns_from_nothing(tmp_path):
    def wins_alone():
        games = play((LEARNER, NONE, NONE, NONE), 3000, trainer.weights()).games
        return (games["table"]["winners"] & 1).mean()

    trainer = Trainer(tmp_path / "new.npz", 10**6, Setting(), 1, "cpu")
    at_first = wins_alone()
    trainer.play_and_learn()
    assert wins_alone() > at_first + 0.05


@pytest.mark.parametrize(("options", "steps"), [((), 1), ((), 3), (("--players", 3), 1)])
def test_a_resumed_run_ends_with_the_same_weights_as_an_unbroken_one(
    tmp_path, short_generations, options, steps
):
    broken = Trainer(tmp_path / "broken.npz", 900, Setting(None, *options[1:]), 0, "cpu")
    for _ in range(steps):
        broken.play_and_learn()
    broken.save()
    options = (*options, "--games", 900, "--output")
    assert f"Resuming after {192 * steps} games" in train(*options, tmp_path / "broken.npz").output
    assert "Trained for 900 games" in train(*options, tmp_path / "whole.npz").output
    assert load_weights(tmp_path / "broken.npz").tobytes() == load_weights(tmp_path / "whole.npz").tobytes()


def test_adapting_starts_from_the_shipped_weights(tmp_path):
    train("--rules", "clock", "--games", 1200, "--output", tmp_path / "clock.npz")
    adapted, shipped = (
        each["networks"]["hidden"] for each in (load_weights(tmp_path / "clock.npz"), shipped_weights())
    )
    assert 0 < abs(adapted - shipped).max() < 0.02


def test_it_overwrites_no_file_that_it_cannot_resume(tmp_path):
    output, checkpoint = tmp_path / "mine.npz", tmp_path / "mine.npz.checkpoint"
    output.write_bytes(b"precious")
    with pytest.raises(DoubleFaceError, match="no checkpoint"):
        train("--output", output)
    checkpoint.write_bytes(b"torn")
    with pytest.raises(DoubleFaceError, match="not a checkpoint"):
        train("--output", output)
    assert (output.read_bytes(), checkpoint.read_bytes()) == (b"precious", b"torn")


def test_a_checkpoint_of_another_run_a_bad_device_and_a_bad_folder_each_say_so(tmp_path):
    Trainer(tmp_path / "a.npz", 10, Setting(), 0, "cpu").save()
    for arguments, message in [
        ((tmp_path / "a.npz", "--rules", "clock"), "other --rules"),
        ((tmp_path / "b.npz", "--players", 7), "3 to 6"),
        ((tmp_path / "b.npz", "--device", "abacus"), "abacus"),
        ((tmp_path / "missing" / "c.npz",), "Cannot write"),
    ]:
        with pytest.raises(DoubleFaceError, match=message):
            train("--output", *arguments)
