"""Blackjack. Hands are listed from the banker's left, so seat 1's is first and the banker's is last."""

import pytest

from cardtable import new_game
from cardtable.engine import DECK, Card, stacked
from cardtable.games.blackjack.odds import unseen
from cardtable.games.blackjack.rules import total
from cardtable.games.teaching import dealt
from cardtable.scene import Line, Motion
from tests.support.playing import agrees, beats, choices, play, random_games, refusal
from tests.support.scenes import cues, private, table, zone

BURNT = "2S"


def blackjack(*hands, then="", deals=1, **options):
    """Each hand is its face-down card, then its face-up card."""
    order = [card for card in dealt(*hands, each=2, then=then) if card != BURNT]
    return new_game("blackjack", len(hands), decks=[[BURNT, *order]], deals=deals, **options)


def versus_bank(*hands, **more):
    return blackjack(*hands, showdown="versus-bank", **more)


@pytest.mark.parametrize(
    ("cards", "worth"),
    [("2C 9D", 11), ("TC JD", 20), ("QC KD", 20), ("AC 6D", 17), ("AC 6D 9H", 16), ("AC AD 9H", 21)],
)
def test_pictures_count_ten_and_an_ace_whichever_is_better(cards, worth):
    assert total(map(Card, cards.split())) == worth


@pytest.mark.parametrize("players", range(2, 8))
def test_the_top_card_is_burnt_then_everyone_gets_one_card_down_and_one_up(players):
    game = new_game("blackjack", players, decks=[DECK])
    view = game.view(None)
    assert (view.burnt, view.stock_size, view.banker, game.to_act) == ("2C", 51 - 2 * players, 0, (1,))
    for seat in range(players):
        down, up = DECK[1 + (seat - 1) % players :: players][:2]
        assert game.view(seat).hand == (down, up)
        assert view.hands[seat].face_up == (up,)
        assert down not in repr(view)


def test_used_cards_go_under_the_burnt_card_and_are_shuffled_with_it_when_it_comes_up():
    game = play(new_game("blackjack", 7, decks=[DECK, stacked("AS 9C")]), *["stand"] * 14)
    assert (game.view(0).stock_size, game.view(0).used_size, game.view(0).burnt) == (9, 28, "2C")
    view = play(game, *["stand"] * 7).view(0)
    # Nine cards of the fourth deal were out before the shuffle, and stay where they are.
    assert [game.hand(seat)[0] for seat in (1, 2, 3, 4, 5, 6, 0)] == list(DECK[43:50])
    assert [game.hand(seat)[1] for seat in (1, 2, 3, 4, 5, 6, 0)] == [*DECK[50:], *DECK[:5]]
    assert (view.burnt, view.stock_size, view.used_size) == ("9C", 37, 0)
    assert sorted(unseen(view)) == sorted(set(DECK[5:49]) - {"9C"})


def test_there_is_no_shuffle_until_a_card_is_needed():
    order = [card for card in DECK if card not in ("2C", "2D", "2H", "2S")]
    game = new_game(
        "blackjack", 5, decks=[["2C", *order[:40], "2D", *order[40:], "2H", "2S"], stacked("2C 3C")]
    )
    play(game, *["stand"] * 20, "hit")
    assert (game.round, game.view(0).stock_size, game.view(0).used_size) == (5, 0, 40)
    play(game, "hit")
    assert (game.view(0).burnt, game.hand(1)[-1], game.view(0).used_size) == ("2C", "3C", 0)


@pytest.mark.parametrize("showdown", ["closest", "versus-bank"])
def test_a_bankers_natural_wins_alone(showdown):
    game = blackjack("AC KC", "5D 6D", "TH AH", showdown=showdown)
    assert (game.scores, game.winners, game.moves) == ((1, 0, 0), (0,), [])


def test_players_naturals_end_the_deal_and_the_other_hands_stay_face_down():
    game = blackjack("AC KC", "5D 6D", "QD AD", "TH 9H")
    assert game.scores == (0, 1, 0, 1)
    assert [hand.shown for hand in game.view(None).hands] == [False, True, False, True]


def test_naturals_can_end_several_deals_in_a_row():
    game = blackjack("AC KC", "5D 6D", then="2C AD 3C KD 4C 5C 6C 7C", deals=3)
    assert (game.round, game.scores, game.hand(1)) == (3, (1, 1), ("4C", "6C"))


def test_players_hit_in_turn_and_a_hand_over_21_is_shown_and_has_lost():
    game = play(blackjack("TC 2C", "5D 6D", "TH 3H", then="4C 9C"), "hit")
    assert (game.to_act, game.view(2).hands[1].face_up) == ((1,), ("2C", "4C"))
    play(game, "hit")
    assert (game.to_act, game.view(2).hands[1].face_up) == ((2,), ("TC", "2C", "4C", "9C"))
    assert play(game, "stand", "stand").scores == (1, 0, 0)


@pytest.mark.parametrize("hand", ["TC 6C", "AC 5C"])
def test_21_stands_by_itself_and_looks_to_the_others_like_any_stand(hand):
    game = play(blackjack(hand, "5D 6D", "TH 3H", then="5S"), "hit")
    assert game.to_act == (2,)
    assert [cues(game, viewer)[-1].text for viewer in (1, 2)] == ["{1} stood on 21.", "{1} stood."]


def test_the_banker_shows_the_face_down_card_and_then_chooses_freely():
    game = blackjack("TC 9C", "TH QH", then="5S")
    assert not game.view(1).hands[0].shown
    assert play(game, "stand").view(1).hands[0].face_up == ("TH", "QH")
    assert not game.view(0).hands[1].shown
    assert play(game, "hit").scores == (0, 1)
    assert play(blackjack("TC 9C", "2H 3H"), "stand", "stand").scores == (0, 1)


@pytest.mark.parametrize("showdown", ["closest", "versus-bank"])
def test_when_every_player_is_over_the_banker_wins_without_playing(showdown):
    game = play(blackjack("TC 9C", "TD 9D", "2H 3H", then="KC KD", showdown=showdown), "hit", "hit")
    assert (game.is_over, game.scores) == (True, (1, 0, 0))


def test_a_banker_who_reaches_21_stands_and_wins_alone():
    game = play(blackjack("TC 6C", "TH 6H", then="5C 5H"), "hit", "hit")
    assert game.scores == (1, 0)


@pytest.mark.parametrize(
    ("hands", "scores"),
    [
        (("TC 9C", "TD 8D", "TH 7H"), (0, 1, 0)),
        (("TC 9C", "TD 8D", "TH QH"), (1, 0, 0)),
        (("TC 9C", "TD 9D", "TH 7H"), (0, 1, 1)),
        (("TC 9C", "TD 8D", "TH 9H"), (1, 1, 0)),
    ],
)
def test_all_hands_are_shown_and_the_closest_win(hands, scores):
    game = play(blackjack(*hands), "stand", "stand", "stand")
    assert game.scores == scores
    assert [" ".join(game.view(None).hands[seat].face_up) for seat in (1, 2, 0)] == list(hands)


def test_when_the_banker_goes_over_only_the_closest_player_wins():
    assert play(blackjack("TC 9C", "TD 8D", "TH 7H", then="KS"), "stand", "stand", "hit").scores == (0, 1, 0)


def test_the_game_is_a_set_number_of_deals_and_the_last_hands_stay():
    game = play(blackjack("TC 9C", "TH 7H", then="2C TD 3C 9D", deals=2), *["stand"] * 4)
    assert (game.round, game.scores, game.winners) == (2, (1, 1), (0, 1))
    assert (game.hand(1), table(game).sheet) == (("2C", "3C"), ((0, 1), (1, 0)))
    assert new_game("blackjack").options["deals"] == 10


@pytest.mark.parametrize(("bank", "banker"), [("permanent", 0), ("changing", 1)])
def test_a_changing_bank_moves_left_and_the_deal_with_it(bank, banker):
    game = blackjack("TC 9C", "TD 8D", "TH 7H", then="2C 3C 4C 5C 6C 7C", deals=2, bank=bank)
    play(game, "stand", "stand", "stand")
    assert (game.view(0).banker, game.to_act, game.hand(banker + 1)) == (banker, (banker + 1,), ("2C", "5C"))
    assert table(game).seats[banker].role == "Banker"


@pytest.mark.parametrize(("turned", "banker"), [("JC", 0), ("JH 2D JS", 2), ("2C 3C JD 5C JC", 1)])
def test_the_first_black_jack_finds_the_banker_and_is_burnt(turned, banker):
    jack = turned[-2:]
    game = new_game(
        "blackjack", 3, decks=[stacked(turned), stacked(f"9D {jack} 2C 3C")], banker="first-black-jack"
    )
    view = game.view(None)
    assert (view.banker, view.burnt, view.stock_size) == (banker, jack, 45)
    assert [game.hand((banker + step) % 3)[0] for step in (1, 2, 3)] == ["9D", "2C", "3C"]


def test_versus_the_bank_everyone_who_beats_the_banker_scores_and_a_tie_does_not():
    game = play(versus_bank("TC QC", "TD 9D", "TS 8S", "TH 8H"), *["stand"] * 4)
    assert game.scores == (0, 1, 1, 0)
    assert play(versus_bank("TS 8S", "TH 8H"), "stand", "stand").scores == (1, 0)


def test_versus_the_bank_everyone_left_in_scores_when_the_banker_goes_over():
    game = versus_bank("2C 3C", "TD 9D", "TS 8S", "TH 8H", then="KC KD")
    assert play(game, "stand", "hit", "stand", "hit").scores == (0, 1, 0, 1)


def test_versus_the_bank_a_natural_scores_at_once_sits_out_and_keeps_the_banker_from_scoring():
    game = versus_bank("AC KC", "TD 2D", "TH 9H")
    assert (game.scores, game.to_act) == ((0, 1, 0), (2,))
    assert refusal(game, 1, "hit").rule == "natural"
    assert play(game, "stand", "stand").scores == (0, 1, 0)


def test_versus_the_bank_the_banker_plays_only_if_someone_is_left_in():
    assert versus_bank("AC KC", "TH 9H").winners == (1,)
    assert play(versus_bank("AC KC", "TD 5D", "TH 9H", then="KS"), "hit").winners == (1,)


@pytest.mark.parametrize(
    ("seat", "move", "rule"),
    [
        (1, "hit", "over-21"),
        (2, "hit", "already-stood"),
        (3, "stand", "has-21"),
        (4, "hit 5", "unknown-move"),
        (4, "double", "unknown-move"),
        (5, "hit", "not-your-turn"),
        (0, "hit", "banker-last"),
    ],
)
def test_each_refusal_has_its_own_reason(seat, move, rule):
    game = blackjack("TC 9C", "TD 9D", "TH 6H", "2C 3C", "2D 3D", "2H 3H", then="KS 5S")
    assert refusal(play(game, "hit", "stand", "hit"), seat, move).rule == rule


def test_totals_are_shown_as_far_as_each_viewer_knows_them():
    game = blackjack("AC 6C", "TD 9D", "5H AH", then="KS")
    assert private(game, 1).prompt == "You have 7 or 17. Hit to take a card, or stand."
    assert private(game, 1).zones[0].cards == ("AC", "6C")
    assert [seat.note for seat in table(game).seats] == ["1 or 11 showing", "6 showing", "9 showing"]
    assert (zone(game, "hand:1").count, zone(game, "hand:1").cards) == (2, ("6C",))
    assert zone(game, "burnt").cards == (BURNT,)
    play(game, "stand", "hit")
    assert [seat.note for seat in table(game).seats] == ["Total 16", "Stood, 6 showing", "Over with 29"]
    assert [offer.label for offer in private(game, 0).offers] == ["Hit", "Stand"]


def test_people_get_time_to_see_who_won_before_the_cards_are_cleared():
    game = play(blackjack("TC 9C", "TH 7H", then="2C TD 3C 9D", deals=2), "stand", "stand")
    told = cues(game, None, after=1)
    result = next(cue for cue in told if cue.recap)
    assert (result.text, result.hold >= 3, table(game).last) == ("{1} won deal 1.", True, result.recap)
    assert result.recap.lines == (
        Line(0, "Total 17 (banker)", ("TH", "7H")),
        Line(1, "Total 19", ("TC", "9C"), best=True),
    )
    assert told[told.index(result) + 1].motions == (Motion("hand:0", "used", 2), Motion("hand:1", "used", 2))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_bot_is_absurd(level):
    assert choices(level, blackjack("5C 6C", "TH 7H")) == {"hit"}
    assert choices(level, blackjack("TC QC", "TH 7H")) == {"stand"}
    beaten_banker = play(blackjack("2C TC", "TH 7H", then="7C"), "hit", "stand")
    assert choices(level, beaten_banker) == {"hit"}


def test_medium_aims_higher_against_more_hands():
    assert choices("medium", blackjack("TC 6C", "TH 7H")) == {"stand"}
    assert choices("medium", blackjack("TC 6C", "2D 3D", "4D 5D", "TH 7H")) == {"hit"}


def test_hard_plays_the_showdown_that_is_in_force():
    hands = ("TC 6C", "2D TD", "2H TS", "3D QD", "TH 5H")
    assert choices("hard", blackjack(*hands)) == {"hit"}
    assert choices("hard", versus_bank(*hands)) == {"stand"}


def test_hard_counts_the_cards_of_earlier_deals():
    game = play(blackjack("TC 9C", "TH 7H", then="2C TD 3C 9D", deals=2), "stand", "stand")
    assert set(DECK) - set(unseen(game.view(1))) == {BURNT, "TC", "9C", "TH", "7H", "2C", "3C", "9D"}


@pytest.mark.slow
def test_random_games_are_as_long_as_a_separate_implementations():
    assert agrees([len(game.moves) for game in random_games("blackjack", 1000)], 42.7)


@pytest.mark.slow
def test_a_first_hand_is_a_natural_as_often_as_it_should_be():
    games = (new_game("blackjack", seed=seed, deals=1) for seed in range(4000))
    assert agrees([hand.state == "natural" for game in games for hand in game.view(None).hands], 0.0483)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(level, below):
    assert beats("blackjack", level, below, games=300, players=4)
