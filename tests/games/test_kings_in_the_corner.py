"""Kings in the Corner: its rules on stacked decks, its scene and its bots."""

import random

import pytest

from cardtable import new_game
from cardtable.games.kings_in_the_corner.rules import PILES
from cardtable.games.teaching import dealt
from cardtable.scene import Carry, Motion, Press
from tests.support.playing import agrees, beats, choice, play_randomly, refusal, run
from tests.support.scenes import last_cues, private, table

GAME = "kings-in-the-corner"


def kings(hand="KS QH 6S 6H 4D 2C 9C", sides="7H 8S AD JC", drawn="3S", players=2):
    """Seat 1 is to play, with the hand and the card drawn."""
    deck = dealt(hand, *[""] * (players - 1), each=7, then=f"{sides} {drawn}")
    return new_game(GAME, players, decks=[deck])


def pile(game, name):
    return " ".join(game.view(None).piles[PILES.index(name)])


def with_no_stock():
    """Six players, who have only drawn, and placed no card since all the kings are on the sides."""
    game = kings("QH", "KC KD KH KS", "", players=6)
    return run(game, "1 end; 2 end; 3 end; 4 end; 5 end; 0 end")


def test_the_layout_and_the_first_draw():
    game = kings()
    assert [pile(game, name) for name in PILES] == ["7H", "8S", "AD", "JC", "", "", "", ""]
    assert (game.scores, game.to_act, game.view(None).stock_size) == ((7, 8), (1,), 33)
    assert "3S" in game.hand(1)
    assert [game.events(seat)[-1].cards for seat in (0, 1, None)] == [(), ("3S",), ()]


def test_exactly_the_moves_of_the_rule_book_are_legal():
    corners = {f"play KS {corner}" for corner in ("NE", "SE", "SW", "NW")}
    assert set(kings().legal_moves(1)) == corners | {"play 6S N", "move N E"}


def test_a_turn_is_any_number_of_moves_and_one_decision():
    game = kings()
    decision = game.decision
    run(game, "1 play 6S N; 1 move N E; 1 play 2C N; 1 play KS SW; 1 play QH SW; 1 move W SW")
    assert [pile(game, name) for name in ("N", "E", "SW", "W")] == ["2C", "8S 7H 6S", "KS QH JC", ""]
    assert game.decision == decision
    run(game, "1 end")
    assert (game.to_act, game.scores, game.decision) == ((0,), (8, 4), decision + 1)


def test_a_king_dealt_to_a_side_may_move_to_a_corner_with_its_pile_but_need_not():
    game = kings("QH", "KS 8S AD JD")
    assert "end" in game.legal_moves(1)
    run(game, "1 play QH N; 1 move N NW")
    assert (pile(game, "N"), pile(game, "NW")) == ("", "KS QH")


def test_the_first_empty_hand_wins_at_once():
    game = kings("QH JS TH 9S 8H 7S 6H", "2C 2D 2H 2S", "KS")
    run(game, "; ".join(f"1 play {card} NE" for card in ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H"]))
    assert (game.winners, game.scores) == ((1,), (7, 0))


def test_with_no_stock_the_game_ends_when_everyone_has_been_idle_in_a_row():
    game = run(with_no_stock(), "1 end; 2 end; 3 end; 4 end; 5 end")
    assert (game.is_over, game.scores) == (False, (8,) * 6)
    assert run(game, "0 end").winners == (0, 1, 2, 3, 4, 5)


@pytest.mark.parametrize(("move", "winners"), [("play QH N", (1,)), ("move N NE", (0, 1, 2, 3, 4, 5))])
def test_any_move_starts_the_count_of_idle_turns_again(move, winners):
    game = run(with_no_stock(), f"1 {move}; 1 end; 2 end; 3 end; 4 end; 5 end; 0 end")
    assert not game.is_over
    assert run(game, "1 end").winners == winners


@pytest.mark.parametrize(
    ("move", "rule", "words"),
    [
        ("end", "place-king", "corner"),
        ("play KS N", "king-to-corner", "empty corner"),
        ("play KS E", "king-to-corner", "empty corner"),
        ("play QH NE", "corner-needs-king", "Only a king"),
        ("play 6H E", "other-color", "needs a black six"),
        ("play 9C W", "one-lower", "needs a red ten"),
        ("play 2C S", "nothing-on-ace", "Aces are lowest"),
        ("play TD W", "not-held", "ten of diamonds"),
        ("play 6S X", "no-such-pile", "SW or NW"),
        ("play 6S", "unknown-move", "play 6S N"),
        ("move NE N", "corner-stays", "side pile"),
        ("move N E", "nothing-to-move", "empty"),
        ("move E E", "same-pile", "different"),
        ("move E N", "pile-to-empty-side", "from your hand"),
        ("move E NE", "corner-needs-king", "eight of spades"),
        ("move E W", "one-lower", "starts with the eight of spades"),
    ],
)
def test_refusals(move, rule, words):
    refused = refusal(run(kings(), "1 move N E"), 1, move)
    assert refused.rule == rule
    assert words in str(refused)


def test_only_the_player_whose_turn_it_is_may_move():
    assert refusal(kings(), 0, "move N E").rule == "not-your-turn"


def test_the_piles_lie_like_a_compass_round_the_stock():
    places = {zone.place: zone.id for zone in table(kings()).zones}
    rows = [[places[column, row] for column in range(3)] for row in range(3)]
    assert rows == [["NW", "N", "NE"], ["W", "stock", "E"], ["SW", "S", "SE"]]


def test_cards_and_piles_are_carried_and_the_turn_ends_once_the_king_is_down():
    game = kings()
    mine = private(game, 1)
    carried = {(offer.zone, offer.card): offer.targets for offer in mine.offers}
    assert carried["hand:1", "6S"] == {"N": "play 6S N"}
    assert carried["N", None] == {"E": "move N E"}
    assert "king" in mine.prompt
    assert all(isinstance(offer, Carry) for offer in mine.offers)
    run(game, "1 play KS NE; 1 play 6S N; 1 move N E")
    assert private(game, 1).offers[-1] == Press("End turn", "end", look="plain")
    assert last_cues(game)[0].motions == (Motion("N", "E", 2, ("7H", "6S")),)


def test_easy_plays_a_card_that_fits_and_medium_makes_a_space_first():
    game = kings("6S 6H 4D 2C 9C 9S 2S")
    assert (choice("easy", game, 1), choice("medium", game, 1)) == ("play 6S N", "move N E")


def test_hard_finds_a_way_out_through_many_moves():
    game = kings("2C JH TS 9H 8C 7D 3H", "7H 8S AD 4C", "6C")
    while game.to_act == (1,):
        game.play(1, choice("hard", game, 1))
    assert game.winners == (1,)


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    assert beats(GAME, better, worse, games=150, players=3)


@pytest.mark.slow
def test_random_play_lasts_as_long_as_in_another_implementation():
    rng = random.Random(1)
    lengths = [len(play_randomly(new_game(GAME, seed=seed), rng=rng).moves) for seed in range(1000)]
    assert agrees(lengths, 67.8)
