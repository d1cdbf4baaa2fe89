"""Crazy Eights for reinforcement learning."""

from cardtable.games.eights.encoding import actions, observe
from cardtable.games.eights.rules import BY_SUIT

__all__ = ["ACTIONS", "IN_STEPS", "observe"]

ACTIONS = actions(BY_SUIT)
IN_STEPS = False
