import re
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def printed_shares(name):
    run = subprocess.run([sys.executable, EXAMPLES / name], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return [float(share) for share in re.findall(r"([\d.]+)%", run.stdout)]


def test_the_own_bot_is_rated_above_random():
    _, _, random_high, _, own_low, _ = printed_shares("own_bot.py")
    assert own_low > random_high


def test_the_trained_policy_clearly_beats_random():
    baseline, *_, trained = printed_shares("train_policy.py")
    assert trained > baseline + 5
