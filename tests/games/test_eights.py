"""Crazy Eights and Crazy Eight Match. Seat 1 is dealt to first and plays first."""

import pytest

from cardtable import new_bot, new_game
from cardtable.engine import DECK, stacked
from cardtable.games.eights.bots import possible_hands
from cardtable.games.teaching import dealt
from cardtable.scene import Choose, Motion, Press, Tap
from tests.support.playing import agrees, beats, choices, play, random_games, refusal
from tests.support.scenes import cues, private, table, zone

EIGHTS, MATCH = "crazy-eights", "crazy-eight-match"
BLACK = {EIGHTS: "C", MATCH: "black"}  # what an eight names to get clubs
both = pytest.mark.parametrize("id", [EIGHTS, MATCH])


def three(id, first, second="", then="5C", **options):
    """Three players, where `then` is the starting card and the top of the stock."""
    return new_game(id, 3, decks=[dealt(first, second, "", each=5, then=then)], **options)


def nothing_left_that_fits(id, *later_decks, **options):
    """Seven players have played every eight, and every club or black card. The stock is untouched."""
    suits = "C" if id == EIGHTS else "CS"
    start, *plain = [card for card in DECK if card.suit in suits and card.rank != "8"]
    eights = ["8C", "8D", "8H", "8S"]
    order = [card for card in stacked(plain + eights) if card != start]
    order.insert(35, start)
    game = new_game(id, 7, decks=[order, *later_decks], **options)
    return play(game, *(f"play {card}" for card in plain), *(f"play {card} {BLACK[id]}" for card in eights))


@pytest.mark.parametrize("players", range(2, 8))
@both
def test_the_deal_goes_round_from_the_dealers_left_and_the_next_card_starts(id, players):
    order = [card for card in DECK if card.rank != "8"] + ["8C", "8D", "8H", "8S"]
    game = new_game(id, players, decks=[order])
    cards = players * (7 if (id, players) == (EIGHTS, 2) else 5)
    for seat in range(players):
        assert list(game.hand(seat)) == order[(seat - 1) % players : cards : players]
    assert (game.view(0).top, game.view(0).stock_size, game.to_act) == (order[cards], 51 - cards, (1,))


@pytest.mark.parametrize("players", [1, 8])
@both
def test_two_to_seven_play(id, players):
    with pytest.raises(ValueError, match="2 to 7"):
        new_game(id, players)


def test_a_starting_eight_counts_as_its_own_suit():
    assert three(EIGHTS, "2D 2H 2S 2C 3C", then="8D").legal_moves(1) == ("play 2D",)


def test_in_the_match_starting_eights_go_to_the_bottom_of_the_stock():
    game = three(MATCH, "2D", then="8D 8S 5C")
    assert game.view(None).discards == ("5C",)
    assert game._stock[-2:] == ["8D", "8S"]
    assert [event.cards for event in game.events(None) if event.kind == "bury"] == [("8D",), ("8S",)]


def test_a_card_fits_by_suit_or_rank_and_an_eight_names_any_suit():
    moves = three(EIGHTS, "2C 5H 9S 9D 8D").legal_moves(1)
    assert set(moves) == {"play 2C", "play 5H", "play 8D C", "play 8D D", "play 8D H", "play 8D S"}


def test_in_the_match_a_card_fits_by_color_or_rank_and_an_eight_names_a_color():
    moves = three(MATCH, "2C 5H 9S 9D 8D").legal_moves(1)
    assert set(moves) == {"play 2C", "play 5H", "play 9S", "play 8D red", "play 8D black"}


@both
def test_after_an_eight_only_what_it_named_or_another_eight_will_do(id):
    game = play(three(id, "8D", "2D 5H 3C 8H 4D"), f"play 8D {BLACK[id]}")
    assert {move.cards[0] for move in game.legal_moves(2)} == {"3C", "8H"}
    assert play(game, "play 3C").view(0).wanted == BLACK[id]


@both
def test_whoever_can_play_must_even_with_only_an_eight(id):
    game = three(id, "8D 2D 3D 4D 6D")
    assert {move.cards for move in game.legal_moves(1)} == {("8D",)}
    assert str(refusal(game, 1, "draw")).endswith("you cannot draw. Play the eight of diamonds.")


@both
def test_whoever_cannot_play_draws_one_at_a_time_and_then_plays(id):
    game = three(id, "2D 3D 4D 6D 7D", then="5C 9D 2C 3C")
    assert game.legal_moves(1) == play(game, "draw").legal_moves(1) == ("draw",)
    assert play(game, "draw").legal_moves(1) == ("play 2C",)
    assert play(game, "play 2C").to_act == (2,)
    assert game.scores == (5, 6, 5)


@both
def test_only_the_drawer_sees_a_drawn_card(id):
    game = play(three(id, "2D 3D 4D 6D 7D", then="5C 9D"), "draw")
    assert [cue.text for cue in cues(game, 1, after=0)] == ["{1} drew the nine of diamonds."]
    for viewer in (0, 2, None):
        assert [cue.text for cue in cues(game, viewer, after=0)] == ["{1} drew a card."]
        assert "9D" not in repr(game.view(viewer))


@both
def test_the_first_empty_hand_wins_and_a_rematch_forgets_its_last_eight(id):
    deck = dealt("2C 3C 4C 6C 8D", "7C 9C TC JC 2S", "QC KC AC JS 3S", each=5, then="5C")
    game = new_game(id, 3, decks=[deck])
    play(
        game, *(f"play {card}" for card in ("2C", "7C", "QC", "3C", "9C", "KC", "4C", "TC", "AC", "6C", "JC"))
    )
    play(game, "play JS")
    assert refusal(game, 1, "play 8D").rule.startswith("name-a-")
    play(game, "play 8D H" if id == EIGHTS else "play 8D red")
    assert (game.winners, game.scores[1], table(game).tokens) == ((1,), 0, ())
    rematch = new_game(id, 3, decks=[deck])
    assert rematch.view(1).wanted == BLACK[id]
    assert table(rematch).tokens[0].label == ("Follow clubs" if id == EIGHTS else "Follow black")


@pytest.mark.parametrize(("id", "winners"), [(EIGHTS, (1,)), (MATCH, (1, 2, 3, 4, 5, 6))])
def test_an_unplayable_last_card_means_a_pass_and_when_all_have_passed_the_fewest_cards_win(id, winners):
    game = play(nothing_left_that_fits(id), *["draw"] * 16)
    (seat,) = game.to_act
    assert game.legal_moves(seat) == ("pass",)
    assert private(game, seat).offers == (Press("Pass", "pass"),)
    assert refusal(game, seat, "draw").rule == "stock-empty"
    assert not play(game, *["pass"] * 6).is_over
    assert play(game, "pass").winners == winners
    assert cues(game, None)[-2].banner == "Nobody can play!"


@pytest.mark.parametrize("reshuffle", [False, True])
def test_with_no_discards_to_shuffle_a_player_passes_and_a_play_ends_the_run_of_passes(reshuffle):
    others = ["2C 3C 4C 6C 7C", "9C TC JC QC KC", "AC 5D 5H 5S 8C", "8D 8H 8S", "", ""]
    game = new_game(EIGHTS, 7, decks=[dealt("", *others, each=5, then="5C")], reshuffle=reshuffle)
    assert play(game, *["draw"] * 16, "pass").view(0).passes == 1
    assert play(game, "play 2C").view(0).passes == 0


@both
def test_reshuffle_makes_a_new_stock_of_the_discards_under_the_top_card(id):
    game = play(nothing_left_that_fits(id, stacked("8S KH 4C"), reshuffle=True), *["draw"] * 16)
    (seat,) = game.to_act
    discards = len(game.view(0).discards)
    assert refusal(game, seat, "pass").rule == "must-draw"
    view = play(game, "draw").view(seat)
    assert (view.hand[-1], view.discards, view.wanted) == ("4C", ("8S",), BLACK[id])
    assert view.stock_size == discards - 2
    assert cues(game, None)[-2].motions == (Motion("pile", "stock", discards - 1),)


@pytest.mark.parametrize(
    ("id", "seat", "move", "rule", "words"),
    [
        (EIGHTS, 2, "draw", "not-your-turn", "Wait"),
        (EIGHTS, 1, "play", "unknown-move", '"play 7D"'),
        (EIGHTS, 1, "draw 2", "unknown-move", '"draw"'),
        (EIGHTS, 1, "play 2C 5H", "one-card", "one card"),
        (EIGHTS, 1, "play 3C", "not-held", "three of clubs"),
        (EIGHTS, 1, "pass", "must-play", "Play the two of clubs"),
        (EIGHTS, 1, "play 8D", "name-a-suit", "clubs, diamonds, hearts or spades"),
        (EIGHTS, 1, "play 8D red", "name-a-suit", "must name a suit"),
        (EIGHTS, 1, "play 2C S", "only-eights-name", "by itself"),
        (EIGHTS, 1, "play 9S", "no-match", "as the five of clubs. Play a club, a five or an eight."),
        (MATCH, 1, "play 8D S", "name-a-color", "black or red"),
        (MATCH, 1, "play 9D", "no-match", "as the five of clubs. Play a black card, a five or an eight."),
    ],
)
def test_a_refusal_names_the_cause_and_the_way_out(id, seat, move, rule, words):
    error = refusal(three(id, "2C 5H 9S 9D 8D"), seat, move)
    assert error.rule == rule
    assert words in str(error)


def test_a_refusal_says_to_draw_when_nothing_fits():
    game = play(three(EIGHTS, "8D", "2D 3D 4D 6D 7D"), "play 8D spades")
    error = refusal(game, 2, "play 2D")
    assert error.rule == "follow-the-eight"
    assert str(error) == "The eight asks for spades. None of your cards fits, so draw."
    assert refusal(game, 2, "pass").rule == "must-draw"


@pytest.mark.parametrize(
    ("id", "icons"), [(EIGHTS, ["clubs", "diamonds", "hearts", "spades"]), (MATCH, ["black", "red"])]
)
def test_an_eight_opens_a_picker_and_its_answer_is_shown_large(id, icons):
    game = three(id, "2C 5H 9H 9D 8D")
    tap, choose = private(game, 1).offers
    assert tap == Tap("hand:1", "play", ("2C", "5H"))
    assert isinstance(choose, Choose)
    assert (choose.card, [choice.icon for choice in choose.choices]) == ("8D", icons)
    assert [token.label for token in table(game).tokens] == [f"Follow {table(game).tokens[0].icon}"]
    play(game, choose.choices[-1].move)
    [token] = table(game).tokens
    assert (token.icon, token.label) == (icons[-1], f"The eight asks for {icons[-1]}")
    assert cues(game, 0)[-1].banner == f"{icons[-1].title()}!"
    assert (zone(game, "pile").count, zone(game, "pile").cards) == (2, ("8D",))


def test_drawing_is_one_tap_or_one_tap_a_card():
    offers = private(three(EIGHTS, "2D 3D 4D 6D 7D"), 1).offers
    assert [(offer.label, offer.again, offer.zone) for offer in offers] == [
        ("Draw until I can play", "while-offered", ""),
        ("Draw", "", "stock"),
    ]


def test_a_last_card_is_pointed_out():
    game = nothing_left_that_fits(MATCH)
    assert [seat.note for seat in table(game).seats] == [""] + ["Last card!"] * 6
    assert cues(game, 0)[-1].text.endswith("One card left!")


def test_easy_spends_an_eight_but_names_a_suit_that_it_holds():
    assert choices("easy", three(EIGHTS, "2C 8D 9H JH 3S")) == {"play 2C", "play 8D H"}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_better_bots_save_their_eights(level):
    assert choices(level, three(EIGHTS, "2C 8D 9H JH 3S")) == {"play 2C"}


def test_medium_changes_to_its_longest_suit():
    assert choices("medium", three(EIGHTS, "2C 5H 9H JH 3S")) == {"play 5H"}


def test_hard_names_the_suit_that_its_rival_had_to_draw_for():
    deck = dealt("2C 8D 3C 4H 9C 9H JH", "3D 4D 6D 7D 3H 6H 7H", each=7, then="5C 2D")
    game = play(new_game(EIGHTS, 2, decks=[deck]), "play 2C", "draw", "play 2D")
    assert choices("medium", game) == {"play 8D H"}
    assert choices("hard", game) == {"play 8D C"}


@both
def test_hard_never_rules_out_a_card_that_is_really_there(id):
    for game in random_games(id, 60, players=5, reshuffle=True):
        for seat, hand in enumerate(possible_hands(game.view(None))):
            assert len(hand) == len(game.hand(seat))
            for possible, card in zip(hand, game.hand(seat), strict=True):
                assert possible >> card.order & 1


def test_a_bot_draws_quickly():
    game = play(three(EIGHTS, "2D 3D 4D 6D 7D", then="5C 9D"), "draw")
    assert new_bot("hard", EIGHTS, 1).delay(game.view(1), game.legal_moves(1)[0]) < 0.5


@pytest.mark.slow
@pytest.mark.parametrize(("id", "moves"), [(EIGHTS, 54.7), (MATCH, 24.8)])
def test_random_games_are_as_long_as_a_separate_implementations(id, moves):
    assert agrees([len(game.moves) for game in random_games(id, 2000)], moves)


@pytest.mark.slow
def test_about_a_fifth_of_random_two_player_games_end_blocked():
    assert agrees([min(game.scores) > 0 for game in random_games(EIGHTS, 2000, players=2)], 0.19)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(level, below):
    assert beats(EIGHTS, level, below, games=1500, players=2)
