import io
import subprocess
import sys

import numpy as np
import pytest

from doubleface import DoubleFaceError, Game
from doubleface.bots.expert.weights import (
    MAX_WEIGHTS_BYTES,
    SHIPPED,
    encode_weights,
    load_weights,
    shipped_weights,
)
from doubleface.bots.registry import is_built_in, make_bot


def altered(**changes):
    arrays = {name: array for name, array in (dict(np.load(SHIPPED)) | changes).items() if array is not None}
    np.savez(file := io.BytesIO(), **arrays)
    return file.getvalue()


def filled(name, value):
    return altered(**{name: np.full_like(np.load(SHIPPED)[name], value)})


def test_the_shipped_weights_are_small_and_survive_a_round_trip(tmp_path):
    assert SHIPPED.stat().st_size < MAX_WEIGHTS_BYTES
    (tmp_path / "copy.npz").write_bytes(encode_weights(shipped_weights()))
    assert load_weights(tmp_path / "copy.npz").tobytes() == shipped_weights().tobytes()


def test_a_named_file_decides_how_the_bot_plays(tmp_path):
    path = tmp_path / "contrary.npz"
    path.write_bytes(
        altered(**{name: -np.load(SHIPPED)[name] for name in ("networks.score", "networks.direct")})
    )
    assert is_built_in(f"expert:{path}")
    views = [game.view(game.turn) for game in (Game(4, seed) for seed in range(20))]
    usual, same, contrary = (
        [make_bot(name, 1).choose(view) for view in views]
        for name in ("expert", f"expert:{SHIPPED}", f"expert:{path}")
    )
    assert same == usual
    assert sum(one != other for one, other in zip(usual, contrary, strict=True)) > 10


BAD_FILES = {
    "empty": lambda: b"",
    "cut short": lambda: SHIPPED.read_bytes()[:50_000],
    "damaged": lambda: SHIPPED.read_bytes()[:9000] + bytes(100) + SHIPPED.read_bytes()[9100:],
    "too large": lambda: bytes(MAX_WEIGHTS_BYTES) + SHIPPED.read_bytes(),
    "part missing": lambda: altered(**{"networks.score": None}),
    "wrong shape": lambda: altered(**{"networks.score": np.zeros(3, np.float32)}),
    "pickled": lambda: altered(version=np.array(print, object)),
    "not a number": lambda: filled("networks.score", np.nan),
    "huge": lambda: filled("networks.score", 1e30),
    "rules out a lie": lambda: filled("habits.claims", 0),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_by_name(tmp_path, fault):
    (tmp_path / "bad.npz").write_bytes(BAD_FILES[fault]())
    with pytest.raises(DoubleFaceError, match=r"bad\.npz does not hold weights"):
        make_bot(f"expert:{tmp_path / 'bad.npz'}")


def test_a_missing_file_a_newer_version_and_an_unknown_bot_each_say_so(tmp_path):
    (tmp_path / "new.npz").write_bytes(altered(version=np.float32(3)))
    for name, message in [
        (f"expert:{tmp_path / 'new.npz'}", "version 3"),
        (f"expert:{tmp_path / 'none.npz'}", "Cannot read"),
        ("genius", "casual, expert"),
    ]:
        with pytest.raises(DoubleFaceError, match=message):
            make_bot(name)


def test_playing_needs_no_torch_and_the_baselines_need_no_expert():
    script = """
import sys
from doubleface.bots.registry import make_bot, warm_up
make_bot("trusting")
assert "doubleface.bots.expert" not in sys.modules
warm_up()
assert "doubleface.bots.expert" in sys.modules and "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
