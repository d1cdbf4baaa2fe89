"""Every game as a PettingZoo AEC environment, for reinforcement learning. It needs the extra `rl`."""

from typing import TYPE_CHECKING

from cardtable import limits
from cardtable.lab.extras import require

if TYPE_CHECKING:
    from cardtable.pettingzoo.environment import CardEnv

__all__ = ["env"]


def env(
    game: str,
    players: int | None = None,
    *,
    move_limit: int = limits.EPISODE_MOVES,
    render_mode: str | None = None,
    **options: object,
) -> "CardEnv":
    """An environment with action masks. Other keywords are the game's options.

    A game that is not over after `move_limit` moves is truncated. `render_mode` is "ansi" or "human".
    """
    require("pettingzoo", "rl", "Reinforcement learning")
    from cardtable.pettingzoo.environment import CardEnv

    return CardEnv(game, players, options, move_limit, render_mode)
