"""Spoons: its rules on stacked decks, its scene and its bots."""

from statistics import mean

import pytest

from cardtable import new_bot, new_game
from cardtable.engine import DECK, Move
from cardtable.games.teaching import dealt
from cardtable.scene import Tap
from tests.support.playing import choice, played_by, refusal, run
from tests.support.scenes import last_cues, private, table

SEVENS = "7C 7D 7H 7S"
FIRST_DEALT_HAS_FOUR = dealt(SEVENS, "2C 3C 4C 5C", "2D 3D 4D 5D", each=4, then="KS QS JS")


def spoons(*decks, players=3, **options):
    return new_game("spoons", players, seed=1, decks=decks or [FIRST_DEALT_HAS_FOUR] * 3, **options)


def send_on(game, seat):
    game.play(seat, "take")
    game.play(seat, f"pass {game.hand(seat)[-1]}")


@pytest.mark.parametrize("players", range(2, 9))
def test_everyone_gets_four_cards_and_there_is_one_spoon_too_few(players):
    view = new_game("spoons", players, seed=1).view(None)
    assert view.hand_sizes == (4,) * players
    assert (view.spoons, view.dealer, view.stock_size) == (players - 1, 0, 52 - 4 * players)


def test_the_dealer_takes_from_the_stock_and_others_the_oldest_card_waiting():
    game = run(spoons(), "0 take; 0 pass KS; 0 take; 0 pass 2D; 1 take")
    assert game.hand(0) == ("3D", "4D", "5D", "QS")
    assert game.hand(1)[-1] == "KS"
    assert game.view(None).waiting == (0, 1, 0)


def test_the_last_player_may_keep_the_new_card_and_passes_to_the_trash():
    game = run(spoons(), "0 take; 0 pass KS; 1 take; 1 pass KS; 2 take; 2 pass 2C")
    assert "KS" in game.hand(2)
    assert (game.view(None).trash_size, game.view(None).waiting) == (1, (0, 0, 0))


def test_an_empty_stock_is_made_again_by_shuffling_the_trash():
    game = spoons(FIRST_DEALT_HAS_FOUR, DECK)
    for _ in range(40):
        send_on(game, 0)
    assert refusal(game, 0, "take").rule == "no-stock"
    for seat in (1, 2) * 4:
        send_on(game, seat)  # KS, QS, JS and 6C
    game.play(0, "take")
    assert game.hand(0)[-1] == "6C"
    assert (game.view(None).stock_size, game.view(None).trash_size) == (3, 0)


def test_four_of_a_kind_among_five_cards_may_grab():
    game = spoons(dealt("", "", "9C 9D 9H 2S", each=4, then="9S"))
    assert "grab" not in game.legal_moves(0)
    assert "grab" in run(game, "0 take").legal_moves(0)
    assert "grab" not in run(game, "0 pass 9C").legal_moves(0)


def test_once_a_spoon_has_gone_anyone_may_grab_and_its_holder_plays_on():
    game = run(spoons(), "1 grab; 0 take; 0 pass KS; 1 take; 1 pass 7C")
    assert "grab" in game.legal_moves(0)
    assert "grab" in game.legal_moves(2)
    assert game.view(1).has_spoon


@pytest.mark.parametrize("viewer", [None, 0, 2])
def test_nobody_can_tell_who_has_grabbed(viewer):
    deck = dealt(SEVENS, "", "9C 9D 9H 9S", "", each=4)
    one, other = run(spoons(deck, players=4), "1 grab"), run(spoons(deck, players=4), "3 grab")
    assert one.view(viewer) == other.view(viewer)
    assert one.view(viewer).to_act == (0, 1, 2, 3)
    assert one.events(viewer, 0) == []


def test_a_grab_changes_nothing_on_other_screens_but_the_spoons():
    game = spoons()
    before, privates, decision = table(game), [private(game, 0), private(game, 2)], game.decision
    after = table(run(game, "1 grab"))
    assert [private(game, 0), private(game, 2)] == privates
    assert (after.seats, after.zones, after.status) == (before.seats, before.zones, before.status)
    assert (before.tokens[0].count, after.tokens[0].count, game.decision) == (2, 1, decision)
    assert [cue.quiet for cue in last_cues(game, 1)] == [True]


def test_whoever_has_no_spoon_gets_a_letter_and_the_deal_moves_left():
    game = run(spoons(), "1 grab; 0 grab")
    assert (game.scores, game.round, game.decision, game.view(None).dealer) == ((0, 0, 1), 2, 2, 1)
    assert game.hand(2) == tuple(SEVENS.split())
    assert game.legal_moves(1) == ("take",)
    shown = table(game)
    assert (shown.sheet, shown.seats[2].note) == (((0, 0, 1),), "S")
    assert [line.seat for line in shown.last.lines] == [1, 0, 2]
    assert last_cues(game)[0].recap == shown.last


def test_a_player_who_is_out_is_skipped_by_the_deal_and_by_the_cards():
    second = dealt(SEVENS, "", "", each=4, then="KS")
    game = spoons(dealt("", SEVENS, "", "", each=4), second, players=4, letters=1)
    view = run(game, "2 grab; 3 grab; 0 grab").view(None)
    assert (view.dealer, view.to_act, view.spoons, view.hand_sizes) == (2, (0, 2, 3), 2, (4, 0, 4, 4))
    run(game, "2 take; 2 pass KS; 3 take; 3 pass KS; 0 take; 0 pass KS")
    assert game.view(None).trash_size == 1
    assert refusal(game, 1, "grab").rule == "out"
    assert table(game).seats[1].out
    assert not private(game, 1).offers


def test_the_last_player_in_wins_and_the_hands_stay():
    game = run(spoons(dealt(SEVENS, "", each=4), players=2, letters=1), "1 grab")
    assert (game.winners, game.hand(1)) == ((1,), tuple(SEVENS.split()))


def test_it_takes_all_six_letters_to_be_out():
    decks = [dealt(SEVENS, "", each=4), dealt("", SEVENS, each=4)] * 3
    game = run(spoons(*decks, players=2), "; ".join(["1 grab"] * 5))
    assert not game.is_over
    assert table(run(game, "1 grab")).seats[0].note == "S-P-O-O-N-S"
    assert game.winners == (1,)


def test_after_a_set_number_of_rounds_the_fewest_letters_win():
    game = run(spoons(rounds=2), "1 grab; 0 grab; 2 grab; 1 grab")
    assert (game.scores, game.winners) == ((1, 0, 1), (1,))


@pytest.mark.parametrize(
    ("script", "seat", "move", "rule"),
    [
        ("0 take", 0, "take", "pass-first"),
        ("0 take", 1, "take", "none-waiting"),
        ("0 take", 1, "pass 7C", "take-first"),
        ("0 take", 0, "pass 7C", "not-held"),
        ("0 take", 0, "pass 2D 3D", "one-card"),
        ("0 take", 0, "pass", "unknown-move"),
        ("0 take", 1, "grab 7C", "unknown-move"),
        ("0 take", 0, "grab", "too-soon"),
        ("1 grab", 1, "grab", "has-spoon"),
    ],
)
def test_refusals(script, seat, move, rule):
    assert refusal(run(spoons(), script), seat, move).rule == rule


def test_the_grab_button_is_there_until_one_has_a_spoon_and_a_pass_is_one_tap():
    game = spoons()
    grab, take = private(game, 0).offers
    assert (grab.move, grab.look, take.move, take.look) == ("grab", "shout", "take", "plain")
    assert private(run(game, "0 take"), 0).offers == (grab, Tap("hand:0", "pass", game.hand(0)))
    assert private(run(game, "1 grab"), 1).offers == ()


def test_a_passed_card_is_seen_only_by_the_passer_and_makes_no_sound():
    game = run(spoons(), "0 take; 0 pass KS")
    cues = [last_cues(game, seat)[0] for seat in (0, 1, None)]
    assert [cue.motions[0].cards for cue in cues] == [("KS",), (), ()]
    assert all(cue.quiet for cue in cues)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_collect_a_rank_and_grab_with_four(level):
    game = run(spoons(dealt(SEVENS, "", "9C 9D 9H 2S", each=4, then="KS")), "0 take")
    assert {choice(level, game, 0, seed) for seed in range(20)} == {"pass 2S", "pass KS"}
    assert choice(level, game, 1) == "grab"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_give_up_on_a_rank_that_never_comes(level):
    game = spoons(dealt("9S 2C 3C 4C", "9C 9D 9H 2S", each=4), players=2)
    for _ in range(100):
        send_on(game, 0)
        send_on(game, 1)
    assert choice(level, run(game, "0 take"), 0).cards[0].rank == "9"


def test_better_bots_notice_and_react_sooner_but_none_at_once():
    game = run(spoons(), "0 take; 1 grab")
    noticed, seconds = [], []
    for level in ("easy", "medium", "hard"):
        bot = new_bot(level, "spoons", 1)
        noticed.append(mean(bot.choose(game.view(0)) == "grab" for _ in range(200)))
        seconds.append([bot.delay(game.view(0), Move("grab")) for _ in range(200)])
    assert 0 < noticed[0] < noticed[1] < noticed[2] < 1
    assert mean(seconds[0]) > mean(seconds[1]) > mean(seconds[2]) > min(seconds[2]) > 0.35


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_table_bots_finishes(level, players):
    game = played_by([level] * players, new_game("spoons", players, seed=players, letters=2))
    assert sorted(game.scores)[1:] == [2] * (players - 1)


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_gets_far_fewer_letters_than_the_one_below(better, worse):
    levels = [better, worse, worse]
    games = (played_by(levels, new_game("spoons", 3, seed=seed, rounds=3), seed) for seed in range(30))
    assert mean(game.scores[0] for game in games) < 0.5  # an equal share is 1
