"""Crazy Eight Match for reinforcement learning."""

from cardtable.games.eights.encoding import actions, observe
from cardtable.games.eights.rules import BY_COLOR

__all__ = ["ACTIONS", "IN_STEPS", "observe"]

ACTIONS = actions(BY_COLOR)
IN_STEPS = False
