"""How long a game takes at a real table, from games between bots."""

from collections.abc import Mapping
from statistics import fmean

from msgspec import Struct

from cardtable.engine import Bot
from cardtable.games import GAMES, Entry
from cardtable.lab.playing import play_out

# The work is counted in moves and not in time, so that every machine gives the same answer.
MOVES = 4_000  # no game is started after this many, and none goes on for longer
MOST_GAMES = 100
THOUGHTLESS = 5  # how many times as many moves there is time for when the bots do not think
SHRINK = 8  # a game too long to play out is played about this many times shorter


class Estimate(Struct, frozen=True):
    moves: int
    seconds_per_move: float
    minutes: float
    at_least: bool = False  # the game was too long to play out, so it takes more than this


def estimate(
    game_id: str, players: int | None = None, options: Mapping[str, object] | None = None
) -> Estimate:
    """The mean length of a game. Bad input is a ValueError that says what is allowed."""
    entry = GAMES.find(game_id)
    players = entry.rules.settle_players(players)
    settled = entry.rules.settle_options(options or {})
    moves, finished = _mean_moves(entry, players, settled)
    lengths = _length_options(entry, settled)
    times = min(SHRINK, *lengths.values()) if lengths else 1
    if not finished and times > 1:
        shorter = {name: round(value / times) for name, value in lengths.items()}
        part, finished = _mean_moves(entry, players, {**settled, **shorter})
        moves = max(moves, part * times)
    seconds = entry.timing.seconds_per_move
    return Estimate(round(moves), seconds, round(moves * seconds / 60, 1), at_least=not finished)


def _mean_moves(entry: Entry, players: int, options: Mapping[str, object]) -> tuple[float, bool]:
    """Also whether every game was played to its end."""
    bot = entry.bot("medium")
    budget = MOVES * (THOUGHTLESS if bot.choose is Bot.choose else 1)
    lengths: list[int] = []
    while sum(lengths) < budget and len(lengths) < MOST_GAMES:
        seed = f"estimate/{len(lengths)}"
        game = entry.rules(players, seed=seed, decks=None, **options)
        lengths.append(play_out(game, [bot(f"{seed}/{seat}") for seat in range(players)], budget))
    return fmean(lengths), game.is_over


def _length_options(entry: Entry, options: Mapping[str, object]) -> dict[str, int]:
    """The numbers that say how long this game goes on: those that its quicker versions change."""
    names = {name for quicker in entry.timing.short for name in quicker}
    return {name: value for name, value in options.items() if name in names and type(value) is int and value}
