import pickle
import random
from itertools import combinations

import pytest

from cardtable import IllegalMove, Move
from cardtable.engine import DECK, CardChoices


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("play QS", "play QS"),
        ("  PLAY \t qs\n", "play QS"),
        ("play 10h", "play TH"),
        ("play 10♥", "play TH"),
        ("play Q♠\ufe0f", "play QS"),
        ("play Q♤", "play QS"),
        ("pass QS, 2c,9H", "pass 2C 9H QS"),
        ("play 8h spades", "play 8H S"),
        ("play 8h ♠", "play 8H S"),
        ("play 8h RED", "play 8H red"),
        ("move w ne", "move W NE"),
        ("ask 2 10", "ask 2 T"),
    ],
)
def test_spelling_is_forgiven(typed, move):
    assert Move(typed) == move


def test_a_move_has_parts():
    move = Move("play 8h red")
    assert (move.verb, move.cards, move.words) == ("play", ("8H",), ("red",))


@pytest.mark.parametrize(
    "text", ["", " ", "2C", "play <b>", "play \x1b[2J", "play\0", "a" * 201, None, 7, b"hit"]
)
def test_unreadable_text_is_refused_without_repeating_it(text):
    with pytest.raises(IllegalMove) as caught:
        Move(text)
    assert caught.value.rule == "unreadable"
    assert str(caught.value).startswith("That is not a move. Write")


def test_a_refusal_is_a_value_error_that_can_cross_processes():
    error = pickle.loads(pickle.dumps(IllegalMove("no", "Not now.")))
    assert isinstance(error, ValueError)
    assert (error.rule, str(error)) == ("no", "Not now.")


@pytest.mark.parametrize(("held", "least", "most"), [(0, 1, 4), (2, 1, 4), (7, 1, 4), (13, 3, 3), (2, 3, 3)])
def test_card_choices_are_the_combinations(held, least, most):
    choices = CardChoices("claim", reversed(DECK[:held]), least, most)
    sizes = range(least, most + 1)
    listed = [" ".join(("claim", *cards)) for size in sizes for cards in combinations(DECK[:held], size)]
    assert list(choices) == [choices[index] for index in range(len(choices))] == listed
    assert choices[-3::2] == listed[-3::2]
    assert all(move in choices for move in listed)
    for index in (len(listed), -len(listed) - 1):
        with pytest.raises(IndexError):
            choices[index]


def test_a_huge_choice_is_not_listed():
    choices = CardChoices("claim", DECK[:50], 1, 4)
    assert len(choices) == 251_175
    assert choices[-1] == "claim 9S TS JS QS"
    assert random.Random(1).choice(choices) in choices


@pytest.mark.parametrize(
    "move", ["pass 2C", "pass 2C 2C", "pass 2C AS", "play 2C 3C", "pass 2C 3C x", "", None]
)
def test_what_is_not_among_the_choices(move):
    assert move not in CardChoices("pass", DECK[:5], 2, 2)


def test_choices_are_compared_by_value():
    choices = CardChoices("pass", DECK[:5], 2, 2)
    assert {choices} == {pickle.loads(pickle.dumps(choices))}
    assert choices != CardChoices("pass", DECK[:6], 2, 2)
