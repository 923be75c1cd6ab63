import numpy as np
import pytest

from doubleface import Claim, DoubleFaceError, Game, IllegalMoveError, MalformedMoveError, Ruleset
from doubleface.bots.rollout.decisions import DECISIONS, FIRST_CLAIM
from doubleface.game.move_table import move_table
from doubleface.kernel.claims import deletes_and_leak
from doubleface.lab.batch import Batch
from doubleface.lab.observation import HIGHEST_VALUE, LOWEST_VALUE, OBSERVATION
from doubleface.lab.setup import Setup
from doubleface.lab.simulation import simulate
from tests.lab.bots import First

SETUPS = (Setup(3), Setup(4, "clock"), Setup(5, Ruleset(spies=2, leaks=2)), Setup(6))


def any_allowed(batch, rng):
    return (rng.random((batch.size, DECISIONS)) + batch.masks()).argmax(axis=1)


def test_a_mixed_batch_plays_as_games_do():
    seeds, rng = [], np.random.default_rng(1)
    simulate(Setup(bots="random"), 200, seed=5, on_record=lambda record: seeds.append(record.seed))
    batch, numbers = Batch(8, *SETUPS, seed=5), list(range(8))

    def new_game(slot):
        return Game(SETUPS[slot % 4].players, seeds[numbers[slot]], SETUPS[slot % 4].rules)

    games = [new_game(slot) for slot in range(8)]
    for _ in range(120):
        seats, claiming, masks = batch.seats, batch.claiming, batch.masks()
        seen, decisions = batch.observations().view(OBSERVATION)[:, 0], any_allowed(batch, rng)
        rewards, done = batch.step(decisions)
        for slot, game in enumerate(games):
            assert_describes(seen[slot], game.view(seats[slot]))
            moves = move_table(game.players, game.rules.cards_each_for(game.players)).moves
            allowed = np.flatnonzero(masks[slot]).tolist()
            if claiming[slot]:
                assert allowed == list(range(FIRST_CLAIM, DECISIONS))
                if claim := int(decisions[slot]) - FIRST_CLAIM:
                    game.say(seats[slot], Claim(*deletes_and_leak(claim)))
            else:
                assert tuple(moves[action] for action in allowed) == game.view(seats[slot]).legal_moves
                game.play(moves[decisions[slot]])
            assert done[slot] == (game.outcome is not None)
            assert tuple(np.flatnonzero(rewards[slot])) == (game.outcome.winners if done[slot] else ())
            if done[slot]:
                assert batch.finished[slot] == game.kernel_record()
                numbers[slot] += 8
                games[slot] = new_game(slot)
    assert min(numbers) >= 16


def assert_describes(seen, view):
    assert seen["seats"]["is_me"].nonzero()[0].tolist() == [view.seat]
    assert tuple(seen["seats"]["seen_as_spy"].nonzero()[0]) == view.secrets.spies_seen
    cards_each = view.rules.cards_each_for(view.players)
    mine = {(move.row, move.slot): move.role for move in view.secrets.placed}
    face_down = {}
    for seat, row in enumerate(view.table.rows):
        for card in row.cards:
            if card.face is None:
                claim = card.claim if card.kept_from else row.claim
                role = [None, "security", "spy", "undercover"].index(mine.get((seat, card.slot)))
                face_down[seat * cards_each + card.slot] = (
                    int(bool(claim and claim.leak)),
                    card.placed_by[0] + 1 if card.placed_by else 0,
                    role,
                )
    assert {spot: it[2:] for spot, it in enumerate(seen["spots"].tolist()) if it[0]} == face_down


def test_an_observation_has_the_layout_that_learners_were_trained_on():
    starts = [OBSERVATION.fields[part][1] for part in ("spots", "rules", "secrets", "deals", "history")]
    assert (starts, OBSERVATION.itemsize) == ([29, 119, 148, 241, 457], 637)


def test_an_observation_copies_the_kernels_records():
    batch = Batch(100, *SETUPS, seed=1)
    for _ in range(40):
        batch.step(batch.decisions_of("trusting"))
    seen, secrets = (
        batch.observations().view(OBSERVATION)[:, 0],
        batch.games["secrets"][range(100), batch.seats],
    )
    for part in ("deals", "history"):
        assert (seen[part] == batch.games["table"][part]).all()
    for field in seen["rules"].dtype.names:
        assert (seen["rules"][field] == batch.games["table"]["rules"][field]).all()
    for field in seen["secrets"].dtype.names:
        assert (seen["secrets"][field] == secrets[field]).all()


def test_a_table_without_an_undercover_shows_in_its_winning_factions():
    batch = Batch(2, Setup(3), Setup(3, Ruleset(undercover=False)), seed=1)
    winners = batch.observations().view(OBSERVATION)[:, 0]["rules"]["winning_factions"]
    assert winners.tolist() == [[1, 2, 4, 2, 2], [1, 2, 0, 2, 2]]


def test_observations_stay_within_their_bounds():
    batch, rng = Batch(400, *SETUPS, seed=1), np.random.default_rng(1)
    for _ in range(60):
        batch.step(any_allowed(batch, rng))
        assert LOWEST_VALUE <= batch.observations().min() <= batch.observations().max() <= HIGHEST_VALUE


def test_bots_take_their_own_decisions():
    batch, results = Batch(2000, Setup(4, bots=["trusting", "trusting", None, "trusting"]), seed=1), []
    for _ in range(100):
        assert set(batch.seats) == {2}
        rewards, done = batch.step(batch.decisions_of("trusting"))
        results.extend(rewards[done, 2])
    assert np.mean(results) == pytest.approx(0.314, abs=0.015)


@pytest.mark.parametrize("wrong", [0, -1, DECISIONS, 2**62])
def test_one_wrong_decision_changes_no_game(wrong):
    batch = Batch(3, seed=1)
    before = batch.games.tobytes(), batch.seats.tolist()
    with pytest.raises(IllegalMoveError, match="in game 2"):
        batch.step([FIRST_CLAIM + 1, FIRST_CLAIM + 1, wrong])
    assert (batch.games.tobytes(), batch.seats.tolist()) == before


@pytest.mark.parametrize("decisions", [[54.0] * 3, [54] * 2, [[54] * 3], 54, None, [2**70] * 3])
def test_decisions_are_one_integer_a_game(decisions):
    with pytest.raises(MalformedMoveError):
        Batch(3).step(decisions)


@pytest.mark.parametrize(
    ("size", "setup", "code"),
    [
        (0, Setup(), "batch_empty"),
        (1, Setup(bots="random"), "batch_all_bots"),
        (1, Setup(3, bots=[None, First, None]), "bot_not_compiled"),
        (1, Setup(2), "player_count"),
    ],
)
def test_a_batch_that_cannot_be_played_is_refused(size, setup, code):
    with pytest.raises(DoubleFaceError) as refusal:
        Batch(size, setup)
    assert refusal.value.code == code
