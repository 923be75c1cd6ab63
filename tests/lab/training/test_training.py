import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from doubleface import DoubleFaceError
from doubleface.bots.expert.features import SITUATION_FEATURES
from doubleface.bots.expert.thought import MOVING, VARIANTS
from doubleface.bots.expert.weights import load_weights, shipped_weights
from doubleface.bots.inference.belief import HABITS, LOYAL, OWNS_SPY
from doubleface.cli.main import app
from doubleface.kernel.claims import claim_of
from doubleface.lab.training.habits import count_habits
from doubleface.lab.training.model import Scorer
from doubleface.lab.training.rollout import play_round
from doubleface.lab.training.tables import draw_table
from doubleface.lab.training.trainer import Trainer
from doubleface.values.ruleset import PRESETS


def train(*arguments):
    return CliRunner().invoke(app, ["train", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def played():
    return play_round(shipped_weights(), 300, draw_table, np.random.default_rng(1))


def test_torch_and_the_compiled_network_give_each_choice_the_same_chance(played):
    scorer = Scorer()
    scorer.read_from(shipped_weights()[0]["networks"][MOVING])
    for index in np.flatnonzero(played.samples["kind"] == MOVING)[::40]:
        sample = played.samples[index]
        rows = slice(sample["first_option"], sample["first_option"] + sample["options"])
        situation = torch.tensor(played.states[index, None, :SITUATION_FEATURES])
        scores = scorer(
            situation, torch.tensor(played.options[rows]), torch.zeros(sample["options"], dtype=int)
        )
        allowed = torch.tensor(played.variants[rows, None] >> np.arange(VARIANTS) & 1 == 1)
        chances = scores.where(allowed, -torch.inf).flatten().softmax(0)
        assert chances[sample["choice"]].item() == pytest.approx(sample["chance"], rel=1e-3)


def test_habits_count_every_move_and_find_that_only_security_never_lies(played):
    counts = np.zeros(1, HABITS)
    count_habits(played.games, counts)
    assert counts["moves"].sum() == played.games["table"]["moves"].sum()
    lies = counts[0]["claims"].sum(axis=0)
    for deletes, leaks in np.ndindex(lies.shape[1:3]):
        lies[:, deletes, leaks, claim_of(deletes, leaks > 0)] = 0
    assert lies[LOYAL].sum() == 0 < lies[OWNS_SPY].sum()


def test_it_learns_from_nothing(tmp_path):
    trainer = Trainer(tmp_path / "new.npz", 10**6, None, 1, "cpu")
    trainer.play_and_learn()
    at_first = trainer.wins_alone
    for _ in range(14):
        trainer.play_and_learn()
    later = play_round(trainer.weights(), 4096, draw_table, np.random.default_rng(1))
    won = (later.games["table"]["winners"] & later.learners != 0)[np.bitwise_count(later.learners) == 1]
    assert won.mean() > at_first + 0.05


def test_a_resumed_run_ends_with_the_same_weights_as_an_unbroken_one(tmp_path):
    broken = Trainer(tmp_path / "broken.npz", 1200, PRESETS["clock"], 0, "cpu")
    broken.play_and_learn()
    broken.save()
    options = ("--rules", "clock", "--games", 1200, "--output")
    assert "Resuming after 1,024 games" in train(*options, tmp_path / "broken.npz").output
    assert "Trained for 1,200 games" in train(*options, tmp_path / "whole.npz").output
    whole = load_weights(tmp_path / "whole.npz")
    assert load_weights(tmp_path / "broken.npz").tobytes() == whole.tobytes() != shipped_weights().tobytes()
    assert np.allclose(whole["networks"]["hidden"], shipped_weights()["networks"]["hidden"], atol=0.02)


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
    Trainer(tmp_path / "a.npz", 10, None, 0, "cpu").save()
    for arguments, message in [
        ((tmp_path / "a.npz", "--rules", "clock"), "other --rules"),
        ((tmp_path / "b.npz", "--device", "abacus"), "abacus"),
        ((tmp_path / "missing" / "c.npz",), "Cannot write"),
    ]:
        with pytest.raises(DoubleFaceError, match=message):
            train("--output", *arguments)
