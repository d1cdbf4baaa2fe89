"""Setting up a position on a stacked deck, and playing on from it."""

import random
from math import sqrt
from statistics import fmean, stdev

import pytest

from cardtable import GAMES, IllegalMove, new_bot, new_game
from cardtable.scene import cue_for


def play(game, *moves):
    """Make each move for the seat whose turn it is."""
    for move in moves:
        game.play(game.to_act[0], move)
    return game


def refusal(game, seat, move):
    """The error for an illegal move, which must leave the game as it was."""
    before = [game.view(viewer) for viewer in range(game.players)]
    with pytest.raises(IllegalMove) as refused:
        game.play(seat, move)
    assert [game.view(viewer) for viewer in range(game.players)] == before
    return refused.value


def table(game):
    return GAMES[game.id].scene.table(game.view(None))


def zone(game, id):
    return next(zone for zone in table(game).zones if zone.id == id)


def private(game, seat):
    return GAMES[game.id].scene.private(game.view(seat), seat)


def cues(game, viewer, after=None):
    return [cue_for(GAMES[game.id].scene, event) for event in game.events(viewer, after)]


def choices(level, game):
    """Every move that bots of this level, over a few seeds, choose for the seat whose turn it is."""
    view = game.view(game.to_act[0])
    return {new_bot(level, game.id, seed).choose(view) for seed in range(30)}


def random_games(id, count, players=None, **options):
    rng = random.Random(id)
    for seed in range(count):
        game = new_game(id, players, seed=seed, **options)
        while not game.is_over:
            game.play(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
        yield game


def agrees(samples, expected):
    """Whether the samples' mean is within three standard errors of what is expected."""
    return abs(fmean(samples) - expected) < 3 * stdev(samples) / sqrt(len(samples))


def beats(id, level, others, games, players):
    """Whether one bot at a table of `others` wins more than its share, outside a 95% interval."""
    shares = []
    for seed in range(games):
        game, seat = new_game(id, players, seed=seed), seed % players
        bots = [
            new_bot(level if place == seat else others, id, f"{seed}/{place}") for place in range(players)
        ]
        while not game.is_over:
            play(game, bots[game.to_act[0]].choose(game.view(game.to_act[0])))
        shares.append((seat in game.winners) / len(game.winners))
    return fmean(shares) - 1.96 * stdev(shares) / sqrt(games) > 1 / players
