import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import GAMES, IllegalMove, Move, from_json, new_game
from cardtable.engine import DECK
from tests.support.playing import play_randomly

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

WORDS = st.sampled_from(
    [*DECK, *"0123789AQTNESW", "NE", "10", "10♥", "red", "spades", "-1", "99999999999", "٣"]
)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


@pytest.mark.parametrize("name", GAMES)
@seeded
@given(data=st.data())
def test_any_text_is_played_or_cleanly_refused(name, data):
    game = play_randomly(new_game(name, seed=1), moves=data.draw(st.integers(0, 30)))
    seat = data.draw(st.sampled_from([*game.to_act, -1, 0, 1, 9]))
    verbs = st.sampled_from([Move(example).verb for example in game.examples])
    near_misses = st.builds(lambda verb, words: " ".join((verb, *words)), verbs, st.lists(WORDS, max_size=4))
    text = data.draw(near_misses | st.text())
    legal, before = game.legal_moves(seat), (game.to_json(), game.view(0))
    try:
        game.play(seat, text)
    except IllegalMove:
        assert (game.to_json(), game.view(0)) == before
    else:
        assert Move(text) in legal


@seeded
@given(st.lists(WORDS, max_size=5))
def test_a_move_reads_back_as_itself(words):
    move = Move(" ".join(["play", *(word for word in words if word != "٣")]))
    again = Move(str(move))
    assert (again, again.cards, again.words) == (move, move.cards, move.words)


def opens_whole_or_not_at_all(text):
    try:
        game = from_json(text)
    except ValueError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert from_json(game.to_json()).view(0) == game.view(0)


RECORD = play_randomly(new_game("hearts", seed=1, decks=[DECK]), moves=8).to_json()


@settings(seeded, max_examples=200)
@given(st.sampled_from(list(json.loads(RECORD))), JSON)
def test_any_value_in_any_field(field, value):
    opens_whole_or_not_at_all(json.dumps({**json.loads(RECORD), field: value}))


@settings(seeded, max_examples=200)
@given(st.integers(0, len(RECORD)), st.integers(0, 9), st.binary(max_size=4))
def test_any_damage_to_the_bytes(place, lost, put):
    opens_whole_or_not_at_all(RECORD.encode()[:place] + put + RECORD.encode()[place + lost :])
