"""One game between bots."""

from collections.abc import Sequence
from typing import Any

from cardtable.engine import Bot, Game, Move
from cardtable.lab.clock import VirtualClock, planning


def play_out(game: Game[Any], bots: Sequence[Bot[Any]], move_limit: int) -> int:
    """Let the bots, one for each seat, play until the game is over or they have made `move_limit` moves.

    Returns how many they made.
    """

    def choose(seat: int) -> Move:
        bot = bots[seat]
        if type(bot) is Bot:  # the same choice as its own, without making a view that it would not read
            return bot.rng.choice(game.legal_moves(seat))
        return bot.choose(game.view(seat))

    clock = VirtualClock(game, planning(game, bots))
    moves = 0
    while moves < move_limit and not game.is_over:
        seat, planned = clock.next_turn()
        game.play(seat, planned or choose(seat))
        moves += 1
    return moves
