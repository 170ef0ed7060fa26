"""A match, stepped through PettingZoo's agent-environment cycle."""

from operator import index
from random import Random
from typing import Any, SupportsIndex

from gymnasium import logger
from gymnasium.spaces import Discrete, Space
from pettingzoo.utils.env import AECEnv

from spades.arena.measure import hand_margin
from spades.cards import Card
from spades.env.actions import actions_by_move, moves_by_action
from spades.env.observation import Observation, observation_of, space_of_observations
from spades.env.picture import picture
from spades.errors import SpadesError
from spades.match import Match
from spades.moves import Move, parse_move
from spades.rules import Rules
from spades.view import View

Action = SupportsIndex | None

_RENDER_MODES = ("ansi", "human")
_DEAL_BITS = 128


class SpadesEnv(AECEnv[str, Observation, Action]):
    """Each seat is an agent, and is rewarded with its side's margin whenever a hand is scored."""

    metadata = {  # noqa: RUF012 (PettingZoo reads it from the class and from instances)
        "name": "spades_v0",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, max_hands: int, render_mode: str | None) -> None:
        if type(max_hands) is not int or max_hands < 1:
            raise SpadesError(f"max_hands must be a whole number above 0, not {max_hands!r}")
        if render_mode not in (None, *_RENDER_MODES):
            raise SpadesError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode, self._rules, self._max_hands = render_mode, rules, max_hands
        self._moves, self._actions = moves_by_action(rules), actions_by_move(rules)
        self._deals = Random()
        self._match: Match | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        # A space has its own random numbers, so no two agents share one.
        self.action_spaces = {agent: Discrete(len(self._moves)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: space_of_observations(rules) for agent in self.possible_agents
        }

    @property
    def match(self) -> Match:
        """The whole match, hidden cards included."""
        if self._match is None:
            raise SpadesError("there is no match until reset() is called")
        return self._match

    def view(self, agent: str) -> View:
        """What the agent may know, in the form that a bot takes."""
        if agent not in self.possible_agents:
            raise SpadesError(f"{agent!r} is not one of {', '.join(self.possible_agents)}")
        return self.match.view(self.possible_agents.index(agent))

    def action_of(self, move: Move | str) -> int:
        """The number of a move, which may be spelt as text."""
        if isinstance(move, str):
            move = parse_move(move, self._rules)
        elif isinstance(move, Card):
            move = self._rules.ranked(move)
        if move not in self._actions:
            raise SpadesError(f"{move!r} is not a move at the table '{self._rules}'")
        return self._actions[move]

    def move_of(self, action: Action) -> Move:
        if action is None or not 0 <= index(action) < len(self._moves):
            last = len(self._moves) - 1
            raise SpadesError(f"an action is a number from 0 to {last}, not {action!r}")
        return self._moves[action]

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Action]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return observation_of(self.view(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is the deal number, and fixes the deals of later resets too.

        The option `match` starts from that position instead.
        """
        deal = self._deals.getrandbits(_DEAL_BITS) if seed is None else index(seed)
        match = (options or {}).get("match") or Match.new(deal, self._rules)
        if not isinstance(match, Match) or match.rules != self._rules or match.is_over:
            raise SpadesError(f"the match must be an unfinished Match of '{self._rules}'")
        if seed is not None:
            self._deals.seed(deal)
        self._last_hand = len(match.history) + self._max_hands
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on_to(match)

    def step(self, action: Action) -> None:
        """An action that the mask forbids raises IllegalMoveError, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        match = self.match.play(self.move_of(action))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if len(match.history) > len(self.match.history):
            for seat, name in enumerate(self.possible_agents):
                side = self._rules.side_of(seat)
                self.rewards[name] = hand_margin(self._rules, match.history[-1].sides, side)
        self._cumulative_rewards[agent] = 0.0
        for name, reward in self.rewards.items():
            self._cumulative_rewards[name] += reward
        self._move_on_to(match)

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return picture(self.match)
        if self.render_mode == "human":
            print(picture(self.match), end="\n\n")
        else:
            logger.warn("render() shows nothing unless the environment has a render_mode")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is `render`."""

    def _move_on_to(self, match: Match) -> None:
        self._match = match
        is_cut_short = not match.is_over and len(match.history) >= self._last_hand
        self.terminations = dict.fromkeys(self.agents, match.is_over)
        self.truncations = dict.fromkeys(self.agents, is_cut_short)
        self.agent_selection = self.possible_agents[match.board.turn]
        if self.render_mode == "human":
            self.render()
