"""Hearts, move by move, against an implementation that shares nothing with ours."""

import random

import pytest

from cardtable import new_game

pyspiel = pytest.importorskip("pyspiel")

CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # as OpenSpiel numbers them
PASSES = (1, 3, 2, 0)  # its first action: left, right, across, none


def their_round(hearts, direction, game):
    state = hearts.new_initial_state()
    state.apply_action(direction)
    for place in range(52):
        state.apply_action(CARDS.index(game.hand(place % 4)[place // 4]))
    return state


def allowed(state):
    return {CARDS[action] for action in state.legal_actions()}


def follow(game, state, rng):
    while not state.is_terminal():
        seat = state.current_player()
        move = rng.choice(game.legal_moves(seat))
        if move.verb == "pass":
            assert allowed(state) == set(game.hand(seat))
        else:
            assert game.to_act == (seat,)
            assert allowed(state) == {move.cards[0] for move in game.legal_moves(seat)}
        game.play(seat, move)
        for card in move.cards:
            state.apply_action(CARDS.index(card))


@pytest.mark.parametrize("queen_breaks", [False, True])
def test_turns_legal_moves_and_scores_agree(queen_breaks):
    hearts = pyspiel.load_game("hearts", {"qs_breaks_hearts": queen_breaks})
    rng, moons = random.Random(1), 0
    for seed in range(150):
        game = new_game(
            "hearts", seed=seed, rounds=4, target=1000, moon=True, queen_breaks_hearts=queen_breaks
        )
        for direction in PASSES:
            state = their_round(hearts, direction, game)
            follow(game, state, rng)
            costs = game.view(None).sheet[-1]
            assert [26 - cost for cost in costs] == state.returns()
            moons += sum(costs) == 78
    assert moons
