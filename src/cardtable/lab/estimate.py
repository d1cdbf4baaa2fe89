"""How long a game takes at a real table, from games between bots."""

from collections.abc import Mapping

from msgspec import Struct

from cardtable.engine import Bot
from cardtable.games import GAMES
from cardtable.lab.playing import play_out

# The work is counted in moves and not in time, so that every machine gives the same answer.
MOVES = 9_000  # no game is started that is likely to go past this many in all
LONGEST_GAME = 14_000  # moves
MOST_GAMES = 100
THOUGHTLESS = 3  # how many times as many moves there is time for when the bots have nothing to think about


class Estimate(Struct, frozen=True):
    moves: int
    seconds_per_move: float
    minutes: float
    at_least: bool = False  # a game was too long to play out, so the truth is more than this


def estimate(
    game_id: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> Estimate:
    """The mean length of a game between medium bots. Bad input is a ValueError that says what is allowed."""
    entry = GAMES.find(game_id)
    settled = entry.rules.settle_options(options or {})
    bot = entry.bot("medium")
    budget = MOVES * (THOUGHTLESS if bot.choose is Bot.choose else 1)
    moves = 0
    for games in range(1, MOST_GAMES + 1):
        game = entry.rules(players, seed=f"estimate/{games}", **settled)
        moves += play_out(game, [bot(f"{games}/{seat}") for seat in range(game.players)], LONGEST_GAME)
        if not game.is_over or moves + moves / games > budget:
            break
    mean, seconds = moves / games, entry.timing.seconds_per_move
    return Estimate(round(mean), seconds, round(mean * seconds / 60, 1), at_least=not game.is_over)
