"""The one environment that serves every game."""

import operator
import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardtable.engine import Game, IllegalMove, Move
from cardtable.games import GAMES
from cardtable.lab.clock import VirtualClock
from cardtable.pettingzoo.actions import DONE, Actions
from cardtable.pettingzoo.observations import Observer
from cardtable.scene import cue_for, with_names

Observation = dict[str, Any]

RENDER_MODES = ["ansi", "human"]
DELAY_SECONDS = 0.7, 1.3  # every agent is as quick as any other, give or take


class CardEnv(AECEnv):  # type: ignore[misc]
    """The agents are "player_0" and so on, by seat. In the end the winners share 1, and the rest -1."""

    def __init__(
        self,
        game: str,
        players: int | None,
        options: Mapping[str, object],
        move_limit: int,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        self._entry = GAMES.find(game)
        self._players = self._entry.rules.settle_players(players)
        self._options = dict(self._entry.rules.settle_options(options))
        if type(move_limit) is not int or move_limit < 1:
            raise ValueError("The move limit must be a whole number, 1 or more.")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError('The render mode must be "ansi", "human" or None.')
        self._move_limit = move_limit
        self._rng = random.Random()
        self._game: Game[Any] | None = None
        self._seat = 0  # of the selected agent
        self._made: tuple[int, ...] = ()  # its choices so far toward a move
        self._choices: dict[int, Move | None] = {}
        self._actions = Actions(self._entry)
        sample = self._entry.rules(self._players, seed=0, **self._options).view(0)
        self._observer = Observer(self._entry, sample, self._actions)

        self.metadata = {
            "name": f"{game.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.action_names = self._actions.names
        self.observation_layout = self._observer.layout
        self.possible_agents = [f"player_{seat}" for seat in range(self._players)]
        count = len(self.action_names)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (self._observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game[Any]:
        """The game being played, to save it or to ask one of our bots. It knows every card."""
        if self._game is None:
            raise RuntimeError("Call reset() first.")
        return self._game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal as `new_game` does for this seed. Later resets without one follow from it.

        The option "decks" stacks the deck.
        """
        if seed is not None:
            self._rng.seed(f"environment/{seed}")
        deal = self._rng.getrandbits(128) if seed is None else seed
        decks = (options or {}).get("decks")
        self._game = self._entry.rules(self._players, seed=deal, decks=decks, **self._options)
        self._clock = VirtualClock(self._game, self._plan)
        self._moves = 0
        self._rendered = 0
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._next_turn()

    def observe(self, agent: str) -> Observation:
        """Only the selected agent has actions, and only it sees the choices that it has made so far."""
        view = self.game.view(self.possible_agents.index(agent))
        acting = agent == self.agent_selection
        mask = np.zeros(len(self.action_names), np.int8)
        if acting:
            mask[list(self._choices)] = 1
        return {
            "observation": self._observer.observe(view, self._made if acting else ()),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        """An action outside the mask raises IllegalMove, and changes nothing."""
        game, agent = self.game, self.agent_selection
        if not self.agents:
            raise RuntimeError("This game is over. Call reset() to play another.")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        chosen = self._checked(action)
        if move := self._choices[chosen]:
            game.play(self._seat, move)
            self._moves += 1
            self._next_turn()
        else:
            self._made += (chosen,)
            self._choices = self._actions.choices(game.view(self._seat), self._made)

    def actions_for(self, move: str) -> list[int]:
        """The actions with which the selected agent makes this move, from the start of its turn."""
        view = self.game.view(self._seat)
        steps = self._actions.spell(view, self.game.check(self._seat, move))
        complete = self._actions.choices(view, steps[:-1])[steps[-1]]
        return list(steps) if complete else [*steps, self.action_names.index(DONE)]

    def render(self) -> str | None:
        """What a spectator has seen happen since the last time."""
        if self.render_mode is None:
            return None
        events = self.game.view(None).events
        told = (cue_for(self._entry.scene, event).text for event in events[self._rendered :])
        text = "\n".join(with_names(line, self.possible_agents) for line in told if line)
        self._rendered = len(events)
        if self.render_mode == "ansi":
            return text
        if text:
            print(text)
        return None

    def close(self) -> None:
        """There is nothing to let go of."""

    def _checked(self, action: Any) -> int:
        try:
            if operator.index(action) in self._choices:
                return operator.index(action)
        except TypeError:
            pass
        allowed = ", ".join(f"{number} ({self.action_names[number]})" for number in sorted(self._choices))
        raise IllegalMove("masked", f"{self.agent_selection} cannot do {action!r:.40}. It can do {allowed}.")

    def _plan(self, seat: int) -> tuple[float, None]:
        return self._rng.uniform(*DELAY_SECONDS), None

    def _next_turn(self) -> None:
        game = self.game
        self._made, self._choices = (), {}
        self.infos = {agent: {"score": score} for agent, score in zip(self.agents, game.scores, strict=True)}
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            self._reward(game.winners)
        elif self._moves >= self._move_limit:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._seat, _ = self._clock.next_turn()
            self.agent_selection = self.possible_agents[self._seat]
            self._choices = self._actions.choices(game.view(self._seat), ())
        if self.render_mode == "human":
            self.render()

    def _reward(self, winners: tuple[int, ...]) -> None:
        losers = self._players - len(winners)
        if winners and losers:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 / len(winners) if seat in winners else -1 / losers
            self._accumulate_rewards()
