"""Random play."""

import random


def play_randomly(game, moves=100_000, seed=0):
    """A random seat of those that can move makes a random move, up to `moves` times. Returns the game."""
    rng = random.Random(seed)
    for _ in range(moves):
        if game.is_over:
            break
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.legal_moves(seat)))
    return game
