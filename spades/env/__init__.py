"""Spades as a PettingZoo environment. It needs the `env` extra, and nothing else imports it."""

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "spades.env needs PettingZoo: install the extra with `pip install '.[env]'` in a checkout",
        name=error.name,
    ) from error

from typing import cast

from spades.arena.measure import HAND_LIMIT
from spades.env.episode import SpadesEnv
from spades.env.observation import observation_of
from spades.rules import Rules

__all__ = ["env", "observation_of"]


def env(
    rules: str | Rules = "classic", *, max_hands: int = HAND_LIMIT, render_mode: str | None = None
) -> SpadesEnv:
    """An AEC environment in which an episode is a match, cut short after `max_hands` hands."""
    table = rules if isinstance(rules, Rules) else Rules.parse(rules)
    # The wrapper forwards every public attribute, so the inner type describes it best.
    return cast(SpadesEnv, OrderEnforcingWrapper(SpadesEnv(table, max_hands, render_mode)))
