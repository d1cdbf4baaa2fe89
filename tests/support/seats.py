"""Playing games in which several seats can move at once, so that every move names its seat."""

from cardtable import new_bot
from cardtable.lab.playing import play_out
from tests.support.setups import cues


def run(game, script):
    """Play moves written as "1 claim AS; 2 cap"."""
    for step in script.split(";"):
        seat, move = step.split(maxsplit=1)
        game.play(int(seat), move)
    return game


def last_cues(game, seat=None):
    """How the latest move is shown to the seat."""
    return cues(game, seat, len(game.moves) - 1)


def choice(level, game, seat, seed=0):
    return new_bot(level, game.id, seed).choose(game.view(seat))


def played_by(levels, game, seed=0):
    """Let bots of these levels, by seat, play the game to its end."""
    bots = [new_bot(level, game.id, f"{seed}/{seat}") for seat, level in enumerate(levels)]
    play_out(game, bots, 50_000)
    assert game.is_over
    return game


def play_at_random(game, rng):
    """A random seat of those that can move, then a random legal move, to the end."""
    while not game.is_over:
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.legal_moves(seat)))
    return game
