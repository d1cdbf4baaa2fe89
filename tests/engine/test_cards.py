import copy
import pickle

import pytest

from cardtable import Card, Move
from cardtable.engine import DECK, by_rank, by_suit, deal, stacked, words


def test_the_deck_has_every_card_once_in_order():
    assert set(DECK) == {rank + suit for rank in "A23456789TJQK" for suit in "CDHS"}
    assert [card.order for card in DECK] == list(range(52))


@pytest.mark.parametrize(
    ("code", "name", "color", "low", "high"),
    [
        ("QS", "queen of spades", "black", 12, 12),
        ("AH", "ace of hearts", "red", 1, 14),
        ("TD", "ten of diamonds", "red", 10, 10),
        ("2C", "two of clubs", "black", 2, 2),
    ],
)
def test_a_card_knows_itself(code, name, color, low, high):
    card = Card(code)
    assert (str(card), card.rank + card.suit) == (code, code)
    assert (card.name, card.color, card.ace_low, card.ace_high) == (name, color, low, high)


@pytest.mark.parametrize("code", ["", "Q", "1S", "QX", "SQ", None, 5, ["QS"]])
def test_what_is_not_a_card_is_refused(code):
    with pytest.raises(ValueError, match="is not a card"):
        Card(code)


@pytest.mark.parametrize(("thing", "field"), [(Card("QS"), "rank"), (Move("play QS"), "verb")])
def test_cards_and_moves_cannot_be_changed_but_can_be_sent(thing, field):
    with pytest.raises(AttributeError):
        setattr(thing, field, "2")
    with pytest.raises(AttributeError):
        delattr(thing, field)
    assert copy.deepcopy(thing) is thing
    assert getattr(pickle.loads(pickle.dumps(thing)), field) == getattr(thing, field)


def test_sorting():
    cards = [Card(code) for code in ("AS", "2S", "KC", "AC")]
    assert by_suit(cards) == ["KC", "AC", "2S", "AS"]
    assert by_rank(cards) == ["AC", "AS", "2S", "KC"]


def test_dealing_goes_one_card_at_a_time_from_the_top():
    stock, hands = list(DECK[:5]), [[], []]
    deal(stock, hands, 2)
    assert (hands, stock) == ([["2C", "4C"], ["3C", "5C"]], ["6C"])


def test_a_stacked_order_is_filled_up():
    assert stacked("AS 3C")[:4] == ("AS", "3C", "2C", "4C")
    with pytest.raises(ValueError, match="once each"):
        stacked("AS AS")


def test_words():
    assert [words.listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [words.counted(count, "card") for count in (0, 1)] == ["0 cards", "1 card"]
    assert [words.a_rank(rank) for rank in "A86"] == ["an ace", "an eight", "a six"]
    assert [words.ranks(rank) for rank in "6K"] == ["sixes", "kings"]
