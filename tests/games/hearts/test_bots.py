"""The three levels of Hearts player."""

import os
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

from cardtable import IllegalMove, new_bot, new_game
from cardtable.games.hearts.bots import Hard, Medium
from cardtable.games.hearts.hard.search import INTERPRETED, best_machine, search
from cardtable.games.hearts.thumb import advise
from tests.support.hearts import EVERY_RULE, deck_of, position, random_turns

LEVELS = ["easy", "medium", pytest.param("hard", marks=pytest.mark.slow)]
CLUBS = ["2C", "3C", "4C", "AC"]  # seat 3 takes the first trick
NO_DIAMONDS = "2C 5C 6C 7C 8C 9C 2H 3H KH 2S 3S 4S"


def hands(*more):
    return [
        f"{club} {cards}" if club not in cards else cards for club, cards in zip(CLUBS, more, strict=True)
    ]


def points(levels, seed, rounds):
    game = new_game("hearts", seed=seed, rounds=rounds, target=1000)
    bots = [new_bot(level, "hearts", f"{seed} {seat}") for seat, level in enumerate(levels)]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(seat, bots[seat].choose(game.view(seat)))
    return game.scores


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", EVERY_RULE, ids=str)
def test_choices_are_legal_under_every_rule(level, options):
    for game, seat in random_turns(str(options), rounds=1 if level == "hard" else 8, **options):
        if level != "hard" or seat == 0:
            assert new_bot(level, "hearts", 1).choose(game.view(seat)) in game.legal_moves(seat)


@pytest.mark.parametrize(
    ("level", "weaker", "rounds"),
    [
        ("easy", "random", 100),
        ("medium", "easy", 100),
        pytest.param("hard", "medium", 120, marks=pytest.mark.slow),
    ],
)
def test_each_level_beats_the_one_below(level, weaker, rounds, monkeypatch):
    if level == "hard":  # many deals with little thought say more than a few with much
        hasty = replace(best_machine(), work=30_000)
        monkeypatch.setattr("cardtable.games.hearts.hard.search.best_machine", lambda: hasty)
    mine, *others = points([level, weaker, weaker, weaker], 0, rounds)
    assert mine < sum(others) / 3


@pytest.mark.parametrize(
    ("held", "plays", "card", "rule"),
    [
        (hands("", "", "", "2S 9S 2D 3D 4D 5D 6D 7D 8D 9D TD JD"), "", "9S", "hunt_the_queen"),
        (hands("QS 2S", "", "", "KS"), "KS", "QS", "drop_the_queen"),
        (hands(f"{NO_DIAMONDS} QS", "", "", "2D"), "2D", "QS", "drop_the_queen"),
        (hands(f"{NO_DIAMONDS} AS", "QS", "", "2D"), "2D", "AS", "shed_a_high_spade"),
        (hands(f"{NO_DIAMONDS} 5S", "", "", "2D"), "2D", "KH", "shed_the_riskiest"),
        (hands("2S", "3S", "AS 4S QS", "5S"), "5S 2S 3S", "AS", "win_a_clean_trick"),
        (hands("2S 9S AS", "QS", "", "TS"), "TS", "9S", "duck"),
    ],
)
def test_rules_of_thumb(held, plays, card, rule):
    game = position(held, f"2C 3C 4C AC {plays}")
    assert advise(game.view(game.to_act[0])) == ((card,), rule)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_takes_their_own_queen_for_no_reason(level):
    game = position(hands("2S", "3S", "QS 4S", "5S"), "2C 3C 4C AC 5S 2S 3S")
    assert all(new_bot(level, "hearts", seed).choose(game.view(2)) != "play QS" for seed in range(10))


@pytest.mark.slow
@pytest.mark.parametrize("moon", [False, True])
def test_hard_keeps_a_winning_hand_only_if_the_moon_can_be_shot(moon):
    held = "AC KC QC AD KD AS KS QS AH KH QH JH TH"
    game = position([held, "", "", ""], moon=moon, rounds=1)
    bots = [Hard(0), Medium(), Medium(), Medium()]
    while not game.is_over:
        game.play(game.to_act[0], bots[game.to_act[0]].choose(game.view(game.to_act[0])))
    assert (game.scores == (0, 26, 26, 26)) == moon


def twin(dealt, game, seat, rng):
    """The same moves from a deal in which two other seats have exchanged cards that this seat never saw."""
    shown = {card for _, move in game.moves for card in move.cards}
    one, other = rng.sample([each for each in range(4) if each != seat], 2)
    a, b = (rng.choice([card for card in dealt[each] if card not in shown]) for each in (one, other))
    deck = [{a: b, b: a}.get(card, card) for card in deck_of(dealt)]
    copy = new_game("hearts", decks=[deck], seed="another", **game.options)
    for mover, move in game.moves:
        copy.play(mover, move)
    return copy


@pytest.mark.parametrize("level", LEVELS)
def test_changing_unseen_cards_never_changes_a_choice(level):
    rng, compared = random.Random(0), 0
    for game, seat in islice(random_turns(5, moon=True), 28):
        if not game.moves:
            dealt = [game.hand(each) for each in range(4)]
        try:
            other = twin(dealt, game, seat, rng)
        except IllegalMove:
            continue
        compared += 1
        assert new_bot(level, "hearts", 7).choose(game.view(seat)) == new_bot(level, "hearts", 7).choose(
            other.view(seat)
        )
    assert compared > 15


@pytest.mark.slow
def test_compiling_changes_only_the_budget():
    assert best_machine() is not INTERPRETED
    compiled = replace(best_machine(), work=INTERPRETED.work)
    for game, seat in islice(random_turns(2, moon=True, rounds=2), 0, None, 3):
        view = game.view(seat)
        if len(view.legal_moves) > 1:
            assert search(view, random.Random(1), compiled) == search(view, random.Random(1), INTERPRETED)


def run(program, **environment):
    done = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


PASS = """
import cardtable
game = cardtable.new_game("hearts", seed=1)
print(cardtable.new_bot("hard", "hearts", 1).choose(game.view(0)) in game.legal_moves(0))
"""


@pytest.mark.slow
def test_hard_plays_without_numba_or_numpy():
    assert run("import sys; sys.modules.update(numba=None, numpy=None)" + PASS) == "True"


@pytest.mark.slow
def test_nothing_heavy_is_imported_until_hard_thinks():
    program = "import sys, cardtable; cardtable.new_bot('hard', 'hearts').stand_in(); print(*sys.modules)"
    assert not {"numba", "numpy"} & set(run(program).split())


@pytest.mark.slow
def test_after_warming_up_another_process_compiles_nothing():
    Hard.warm_up()
    program = """
from cardtable.games.hearts.bots import Hard
from cardtable.games.hearts.hard.search import best_machine
Hard.warm_up()
for part in (best_machine().try_choices, best_machine().play_fit):
    print(len(part.stats.cache_hits), len(part.stats.cache_misses))
"""
    assert run(program).split() == ["1", "0", "1", "0"]


@pytest.mark.slow
def test_the_kernel_compiles_where_nothing_can_be_cached(monkeypatch):
    from numba.core.caching import CacheImpl

    from cardtable.games.hearts.hard import compiled, kernel

    monkeypatch.setattr(CacheImpl, "_locator_classes", [])
    assert compiled.native(kernel.any_card)(0b1010, 0) == 1
