"""Go Fish Match. Hands are listed from the dealer's left, so seat 1's is first and seat 0's is last."""

from collections import Counter

import pytest

from cardtable import new_game
from cardtable.engine import DECK, RANKS, SUITS
from cardtable.games.go_fish.memory import Memory
from cardtable.games.teaching import dealt
from cardtable.scene import Carry, Motion
from tests.support.playing import agrees, beats, choices, play, random_games, refusal
from tests.support.scenes import cues, private, table, zone

HANDS = ("QC 2C 3C 4C 5C", "QD QH 6C 7C 9C", "2D 6D TC JC KC")


def go_fish(*hands, pond="", **options):
    return new_game("go-fish", len(hands), decks=[dealt(*hands, each=5, then=pond)], **options)


def fished_out(*hands):
    """Four players have emptied the pond and are left with these hands, of 1 or 5 cards. Seat 1 is to ask."""
    books = [[rank + suit for suit in SUITS] for rank in RANKS if all(rank not in hand for hand in hands)]
    streams = []
    for hand in hands:
        *bait, last = books.pop()  # asked for in vain every time, as its fourth card is drawn last
        stream = bait + hand.split()
        while len(stream) < 12:
            stream += books.pop()
        streams.append([*stream, last])
    game = new_game("go-fish", 4, decks=[[card for cards in zip(*streams, strict=True) for card in cards]])
    return play(game, *[f"ask {(place + 2) % 4} {streams[place][0][0]}" for place in range(4)] * 8)


@pytest.mark.parametrize("players", range(2, 7))
def test_five_cards_each_and_the_rest_is_the_pond(players):
    game = new_game("go-fish", players, decks=[DECK])
    for seat in range(players):
        assert game.hand(seat) == DECK[(seat - 1) % players : 5 * players : players]
    assert (game.view(0).pond_size, game.to_act) == (52 - 5 * players, (1,))


def test_you_may_ask_any_other_player_for_a_rank_that_you_hold():
    game = go_fish("QC QD 2C 2D 2H", "", "")
    assert set(game.legal_moves(1)) == {"ask 0 2", "ask 0 Q", "ask 2 2", "ask 2 Q"}


def test_everyone_hears_the_ask_but_not_the_suit_that_proves_it():
    game = play(go_fish(*HANDS), "ask 0 Q")
    assert cues(game, None, after=0)[0].text == "{1} asked {0} for queens."
    assert "QC" not in repr(game.view(0))


def test_they_hand_over_all_they_have_face_up_and_you_ask_again():
    game = play(go_fish(*HANDS), "ask 2 Q")
    assert (game.hand(1)[5:], game.hand(2), game.to_act) == (("QD", "QH"), ("6C", "7C", "9C"), (1,))
    assert cues(game, None)[-1].motions == (Motion("hand:2", "hand:1", 2, ("QD", "QH")),)
    assert private(game, 1).prompt.startswith("Go again!")


@pytest.mark.parametrize("drawn", ["AS", "QS"])
def test_otherwise_you_draw_in_secret_and_the_turn_passes_whatever_you_drew(drawn):
    game = play(go_fish(*HANDS, pond=drawn), "ask 0 Q")
    assert (game.hand(1)[-1], game.to_act) == (drawn, (2,))
    assert cues(game, 1)[-1].motions == (Motion("pond", "hand:1", 1, (drawn,)),)
    twin = play(go_fish(*HANDS, pond="8H"), "ask 0 Q")
    for viewer in (0, 2, None):
        assert game.view(viewer) == twin.view(viewer)
        assert cues(game, viewer)[-1].text == "{1} drew a card."


def test_a_lucky_draw_is_shown_and_keeps_the_turn():
    game = play(go_fish(*HANDS, pond="QS AS", lucky_draw=True), "ask 0 Q")
    assert (game.to_act, game.events(0)[-1].cards) == ((1,), ("QS",))
    play(game, "ask 0 Q")
    assert (game.to_act, game.events(0)[-1].cards) == ((2,), ())


def test_a_book_is_laid_down_straight_after_the_deal():
    game = go_fish("2C 3C 4C 5C 6C", "KC KD 7C KH KS")
    assert (game.hand(0), game.scores, game.view(1).books) == (("7C",), (1, 0), (("K",), ()))
    assert refusal(game, 1, "ask 0 K").rule == "book-is-down"


def test_a_book_is_laid_down_whether_asked_for_or_drawn():
    assert play(go_fish("QC QD QH 2C 3C", "QS"), "ask 0 Q").hand(1) == ("2C", "3C")
    game = play(go_fish("QC QD QH 2C 3C", "", pond="QS"), "ask 0 2")
    assert (game.hand(1), game.scores, game.to_act) == (("2C", "3C"), (0, 1), (0,))


def test_emptied_hands_each_draw_one_card_the_asker_first():
    game = go_fish("QC QD QH 2C 2D", "QS 2H 2S 3C 3D", pond="3H 3S 9C 9D")
    play(game, "ask 0 Q", "ask 0 2", "ask 0 3")
    assert (game.hand(1), game.hand(0)) == (("3H", "3C", "3D"), ("3S",))
    play(game, "ask 0 3")
    assert (game.hand(1), game.hand(0), game.to_act) == (("9C",), ("9D",), (1,))
    assert "9C" not in repr(game.view(0))


@pytest.mark.parametrize(("lucky_draw", "turn"), [(False, 0), (True, 1)])
def test_a_hand_emptied_by_a_fished_book_draws_again(lucky_draw, turn):
    game = go_fish("QC QD QH 2C 2D", "2H 2S", pond="QS 9C", lucky_draw=lucky_draw)
    play(game, "ask 0 2", "ask 0 Q")
    assert (game.hand(1), game.scores, game.to_act) == (("9C",), (0, 2), (turn,))


def test_with_no_pond_an_asker_emptied_by_a_book_passes_the_turn_and_cannot_be_asked():
    game = play(fished_out("TC", "TD TH TS 9C 9D", "9H 9S 8C 8D 8H", "8S"), "ask 2 T")
    assert (game.hand(1), game.to_act) == ((), (2,))
    assert game.legal_moves(2) == ("ask 0 9", "ask 3 9")
    assert refusal(game, 2, "ask 1 9").rule == "empty-hand"
    assert refusal(game, 1, "ask 2 9").rule == "no-cards"
    assert [seat.out for seat in table(game).seats] == [False, True, False, False]
    assert list(private(game, 2).offers[0].targets) == ["seat:0", "seat:3"]


def test_with_no_pond_a_miss_draws_nothing_and_the_turn_skips_empty_hands():
    game = play(fished_out("9C 9D 9H TC 8C", "TD", "9S TH TS 8D 8H", "8S"), "ask 2 T", "ask 0 9")
    assert (len(game.hand(1)), game.to_act) == (6, (3,))


def test_the_game_ends_with_the_thirteenth_book_and_the_most_books_win():
    game = play(fished_out("TC", "TD TH TS 9C 9D", "9H 9S 8C 8D 8H", "8S"), "ask 2 T", "ask 3 9")
    assert (game.is_over, game.to_act) == (False, (3,))
    assert (play(game, "ask 0 8").winners, game.scores) == ((1,), (3, 4, 3, 3))


@pytest.mark.parametrize(
    ("seat", "move", "rule", "words"),
    [
        (2, "ask 1 Q", "not-your-turn", "Wait"),
        (2, "ask QD", "not-your-turn", "Wait"),
        (1, "ask Q", "unknown-move", '"ask 2 Q"'),
        (1, "ask 2 Q K", "unknown-move", '"ask 2 Q"'),
        (1, "ask 3 Q", "no-such-player", "0 to 2"),
        (1, "ask sam Q", "no-such-player", "0 to 2"),
        (1, "ask 1 Q", "ask-yourself", "another player"),
        (1, "ask 2 QC", "rank-only", '"ask 2 Q"'),
        (1, "ask 2 11", "no-such-rank", "2 to 10"),
        (1, "ask 2 6", "rank-not-held", "You need a six of your own"),
        (1, "ask 2 10", "rank-not-held", "You need a ten of your own"),
    ],
)
def test_a_refusal_names_the_cause_and_the_way_out(seat, move, rule, words):
    error = refusal(go_fish(*HANDS), seat, move)
    assert error.rule == rule
    assert words in str(error)


def test_a_card_is_carried_to_a_player_to_ask():
    offers = private(go_fish(*HANDS), 1).offers
    targets = {"seat:0": "ask 0 Q", "seat:2": "ask 2 Q"}
    assert [offer.card for offer in offers] == ["2C", "3C", "4C", "5C", "QC"]
    assert offers[-1] == Carry("hand:1", targets, "QC", "Who do you ask for queens?")


def test_recent_asks_and_books_are_on_show():
    game = play(go_fish("QC QD QH 2C 3C", "QS", ""), "ask 2 Q", "ask 0 2")
    assert [(line.seat, line.text) for line in table(game).last.lines] == [
        (1, "Asked {0} for twos: go fish"),
        (1, "Asked {2} for queens: got 1"),
    ]
    assert [seat.note for seat in table(game).seats] == ["", "Asked for twos", ""]
    assert [card.rank for card in zone(game, "books:1").cards] == ["Q"]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_bot_asks_for_what_it_has_just_heard_and_not_for_what_it_has_just_taken(level):
    game = play(go_fish(*HANDS), "ask 0 Q")
    assert choices(level, game) == {"ask 1 Q"}
    assert "ask 1 Q" not in choices(level, play(game, "ask 1 Q"))


def test_better_bots_remember_for_longer():
    hands = ("QC 2C 2D 2H 3C", "4C 4D 4H 5C 5D", "QD 6C 6D 6H 7C")
    game = go_fish(*hands, pond="8C 9C TC 8D 9D TD 8H 9H TH JC JD")
    play(game, "ask 2 Q", "ask 0 4", "ask 1 6", "ask 2 2", "ask 0 4")
    assert choices("easy", game) != choices("medium", game) == {"ask 1 Q"}
    play(game, "ask 1 6", "ask 2 2", "ask 0 4")
    assert choices("medium", game) != choices("hard", game) == {"ask 1 Q"}


def test_hard_works_out_who_has_a_card_from_who_has_not():
    game = play(fished_out("9C 9D 9H TC 8C", "TD", "9S TH TS 8D 8H", "8S"), "ask 2 T")
    assert Memory(game.view(1)).chances(Counter("999"))[3]["9"] == pytest.approx(5 / 6)
    assert Memory(play(game, "ask 0 9").view(1)).chances(Counter("999"))[3]["9"] == 1


@pytest.mark.parametrize("players", [2, 4, 6])
def test_hard_is_never_sure_of_something_false(players):
    for played in random_games("go-fish", 4, players, lucky_draw=True):
        game = new_game("go-fish", players, seed=played._shuffler.seed, lucky_draw=True)
        for seat, move in played.moves:
            held = Counter(card.rank for card in game.hand(seat))
            for other, chances in Memory(game.view(seat)).chances(held).items():
                has = {card.rank for card in game.hand(other)}
                assert all(chance > 0 if rank in has else chance < 1 for rank, chance in chances.items())
            game.play(seat, move)


@pytest.mark.slow
def test_random_games_are_as_long_as_a_separate_implementations():
    assert agrees([len(game.moves) for game in random_games("go-fish", 1500)], 70.6)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(level, below):
    assert beats("go-fish", level, below, games=150, players=4)
