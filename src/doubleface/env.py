"""Double Face as a PettingZoo AEC environment. It needs the `env` extra."""

import operator
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from doubleface.bots.rollout.decisions import DECISIONS
from doubleface.game.view import table_in
from doubleface.kernel.bitsets import contains
from doubleface.kernel.blank import blank_game
from doubleface.lab.observation import HIGHEST_VALUE, LOWEST_VALUE, OBSERVATION
from doubleface.lab.render import table_text
from doubleface.lab.setup import Setup
from doubleface.lab.single_game import OVER, REFUSED, SINGLE_GAME, observe, start, step
from doubleface.values.errors import DoubleFaceError, IllegalMoveError, MalformedMoveError
from doubleface.values.ruleset import Ruleset

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note('doubleface.env needs the env extra. In a clone, run: pip install ".[env]"')
    raise


class DoubleFaceEnv(AECEnv):  # type: ignore[misc]
    """Agents `player_0` and up claim and move in turn. Each winner gets a reward of 1 at the end.

    An action that is not allowed raises, and changes nothing. `render` shows only what an onlooker sees.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "doubleface_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 4, rules: str | Ruleset = "standard", render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            modes = ", ".join(self.metadata["render_modes"])
            raise DoubleFaceError("render_mode", mode=repr(render_mode), modes=modes)
        self.rules, self.render_mode = Setup(players, rules).ruleset, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(DECISIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._blank = blank_game(self.rules, players).ljust(SINGLE_GAME.itemsize, b"\0")
        self._seeds = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game(players, seed)` does. Later resets with no seed follow from this one."""
        if seed is None:
            seed = self._seeds.bit_generator.random_raw()
        else:
            seed = operator.index(seed) % 2**64
            self._seeds = np.random.default_rng(seed)
        self._single = np.frombuffer(bytearray(self._blank), SINGLE_GAME)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[start(self._single, seed)]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """The mask is all zeros unless `agent` is to decide."""
        seen, mask = np.zeros(OBSERVATION.itemsize, np.int8), np.zeros(DECISIONS, np.int8)
        observe(self._single, self._seats[agent], seen, mask)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise IllegalMoveError("game_over")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        try:
            seat = step(self._single, operator.index(action))  # type: ignore[arg-type]
        except (TypeError, OverflowError):
            raise MalformedMoveError(
                "decision_malformed", decision=repr(action)[:100], last=DECISIONS - 1
            ) from None
        if seat == REFUSED:
            raise IllegalMoveError("decision_illegal", agent=self.agent_selection, decision=str(action))
        if seat == OVER:
            self._reward_winners()
        else:
            self.agent_selection = self.agents[seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        table = self._single["game"]["table"].tobytes()
        text = table_text(table_in(table), self.possible_agents)
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _reward_winners(self) -> None:
        winners = int(self._single["game"]["table"]["winners"][0])
        self.rewards = {agent: float(contains(winners, seat)) for agent, seat in self._seats.items()}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)


env = DoubleFaceEnv


def _observation_space() -> spaces.Dict:
    seen = spaces.Box(LOWEST_VALUE, HIGHEST_VALUE, (OBSERVATION.itemsize,), np.int8)
    return spaces.Dict({"observation": seen, "action_mask": spaces.Box(0, 1, (DECISIONS,), np.int8)})
