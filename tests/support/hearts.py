"""Positions in Hearts, for testing its computer players."""

import random
from itertools import product

from cardtable import new_game
from cardtable.engine import DECK

EVERY_RULE = [
    {"moon": moon, "queen_breaks_hearts": breaks, "passing": passing}
    for moon, breaks, passing in product((False, True), repeat=3)
]


def random_turns(seed, **options):
    """Yield one game before each of its random moves, with the seat that is about to move."""
    game, rng = new_game("hearts", seed=seed, **options), random.Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        yield game, seat
        game.play(seat, rng.choice(game.legal_moves(seat)))


def deck_of(hands):
    """The deck that deals these hands."""
    return [hands[(place + 1) % 4][place // 4] for place in range(52)]


def position(hands, plays="", **options):
    """A game after some plays. Each hand is text, and is made up to 13 from the cards not named."""
    hands = [hand.split() for hand in hands]
    spare = [card for card in DECK if not any(card in hand for hand in hands)]
    while spare:
        min(hands, key=len).append(spare.pop())
    game = new_game("hearts", decks=[deck_of(hands)], seed=0, **{"passing": False, **options})
    for card in plays.split():
        game.play(game.to_act[0], f"play {card}")
    return game
