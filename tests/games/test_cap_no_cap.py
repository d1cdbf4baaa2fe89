"""Cap, No Cap: its rules on stacked decks, its scene and its bots."""

import random

import pytest

from cardtable import new_game
from cardtable.engine import RANKS
from cardtable.games.cap_no_cap.bots import holdings
from cardtable.games.teaching import dealt
from tests.support.playing import agrees, beats, choice, play_randomly, played_by, refusal, run
from tests.support.scenes import last_cues, private, table

GAME = "cap-no-cap"
ALL_ACCEPT = "2 accept; 3 accept; 0 accept"


def cap():
    """Seat 1 is to claim aces."""
    deck = dealt("AC AD 9S KS 2C", "2S 2H AH AS", "3S", "4S", each=13)
    return new_game(GAME, decks=[deck])


def accept_all(game):
    for seat in game.to_act:
        game.play(seat, "accept")


def down_to(last_card):
    """Eight players. Seat 1 has just claimed a four with their last card."""
    deck = dealt(f"{last_card} KS KH KD KC QS", *[""] * 7, each=6, then="QH JH TH 8H")
    game = run(new_game(GAME, 8, decks=[deck]), "1 claim KS KH KD KC")
    accept_all(game)
    while len(game.hand(1)) > 1 or game.to_act != (1,):
        (seat,) = game.to_act
        game.play(seat, "claim QS QH" if seat == 1 else f"claim {game.hand(seat)[0]}")
        accept_all(game)
    return run(game, f"1 claim {last_card}")


@pytest.mark.parametrize(
    ("players", "sizes"), [(3, (17, 18, 17)), (4, (13,) * 4), (8, (6, 7, 7, 7, 7, 6, 6, 6))]
)
def test_the_whole_deck_is_dealt_and_the_first_seats_hold_the_extra_cards(players, sizes):
    assert new_game(GAME, players, seed=1).scores == sizes


def test_turns_go_left_and_ranks_go_round_from_aces_to_aces():
    game, turns = cap(), []
    for _ in range(14):
        (seat,) = game.to_act
        turns.append((seat, game.view(None).rank))
        assert {move.verb for move in game.legal_moves(seat)} == {"claim"}
        game.play(seat, f"claim {game.hand(seat)[0]}")
        accept_all(game)
    assert turns == list(zip([1, 2, 3, 0] * 3 + [1, 2], RANKS + "A", strict=True))


def test_the_number_of_cards_is_public_and_their_faces_are_not():
    game = run(cap(), "1 claim AC 9S")
    assert (game.view(2).claimed, game.view(2).put_down, game.view(1).put_down) == (2, (), ("AC", "9S"))
    assert [game.events(seat, 0)[0].cards for seat in (1, 2, None)] == [("AC", "9S"), (), ()]


def test_a_claim_stands_only_when_all_the_others_have_accepted():
    game = run(cap(), "1 claim 9S; 0 accept; 2 accept")
    assert game.to_act == (3,)
    run(game, "3 accept")
    assert (game.to_act, game.view(None).pile_size, game.view(None).claimed) == ((2,), 1, 0)


@pytest.mark.parametrize(
    ("cards", "scores", "banner"),
    [("2S 2H", (16, 12, 11, 13), "No Cap!"), ("2S AH", (13, 12, 14, 13), "Caught!")],
)
def test_whoever_was_wrong_takes_the_whole_pile_and_play_moves_on(cards, scores, banner):
    game = run(cap(), f"1 claim 9S; {ALL_ACCEPT}; 2 claim {cards}; 3 accept; 0 cap")
    assert (game.scores, game.to_act, game.view(None).rank) == (scores, (3,), "3")
    call, verdict, _ = last_cues(game)
    assert set(call.motions[0].cards) == set(cards.split()) == set(table(game).last.lines[0].cards)
    assert (verdict.banner, verdict.hold > 0) == (banner, True)


def test_the_older_cards_are_seen_only_by_whoever_takes_them():
    game = run(cap(), f"1 claim 9S; {ALL_ACCEPT}; 2 claim 2S; 0 cap")
    assert [game.events(seat)[-1].cards for seat in (0, 2, 3, None)] == [("9S",), (), (), ()]


def test_all_answers_to_a_claim_are_one_decision_and_only_the_first_call_counts():
    game = run(cap(), "1 claim AC")
    first = game.decision
    assert run(game, "2 accept").decision == first
    run(game, "3 cap")
    assert [refusal(game, seat, "cap").rule for seat in (3, 0, 2)] == ["no-claim"] * 3
    between = game.decision
    assert len({first, between, run(game, "2 claim 2S").decision}) == 3


def test_a_lie_with_the_last_card_can_still_be_called():
    game = down_to("9S")  # fours are due
    assert (game.is_over, game.hand(1)) == (False, ())
    assert "whole hand" in private(game, 2).prompt
    assert not run(game, "2 cap").is_over
    assert "9S" in game.hand(1)


def test_a_last_claim_wins_once_it_is_accepted():
    game = down_to("9S")
    accept_all(game)
    assert game.winners == (1,)


def test_a_last_claim_wins_once_it_is_found_true():
    assert run(down_to("4S"), "2 cap").winners == (1,)


@pytest.mark.parametrize(
    ("seat", "move", "rule"),
    [
        (1, "claim", "one-to-four"),
        (1, "claim AC AD 9S KS 2C", "one-to-four"),
        (1, "claim AS", "not-held"),
        (1, "claim AC AC", "card-twice"),
        (1, "claim 2 A", "unknown-move"),
        (2, "claim 2S", "not-your-turn"),
        (2, "accept", "no-claim"),
    ],
)
def test_refusals_before_a_claim(seat, move, rule):
    assert refusal(cap(), seat, move).rule == rule


@pytest.mark.parametrize(
    ("seat", "move", "rule"),
    [
        (1, "cap", "own-claim"),
        (1, "claim AD", "already-claimed"),
        (2, "claim 2S", "answer-first"),
        (3, "cap", "already-accepted"),
    ],
)
def test_refusals_after_a_claim(seat, move, rule):
    assert refusal(run(cap(), "1 claim AC; 3 accept"), seat, move).rule == rule


def test_the_claim_is_spelled_out_before_it_is_sent_and_answered_with_a_shout():
    game = run(cap(), f"1 claim AC; {ALL_ACCEPT}")
    assert private(game, 2).offers[0].labels == ("One 2", "Two 2s", "Three 2s", "Four 2s")
    assert table(game).tokens[0].text == "2"
    run(game, "2 claim 2S AH")
    assert table(game).seats[2].note == "Two 2s"
    assert [(press.move, press.look) for press in private(game, 0).offers] == [
        ("cap", "shout"),
        ("accept", "plain"),
    ]


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_bots_play_their_true_cards_and_call_what_they_must(level):
    assert {"AC", "AD"} <= set(choice(level, cap(), 1).cards)
    impossible = run(cap(), "1 claim AC AD 9S")
    assert sum(choice(level, impossible, 2, seed) == "cap" for seed in range(50)) >= 40
    assert choice(level, down_to("4S"), 2) == "cap"


def test_medium_lies_with_the_card_that_falls_to_it_last():
    # Seat 1 has fives next, then nines, and tens only after every other rank.
    game = new_game(GAME, decks=[dealt("5S 9S TS", "AC AD AH AS TC TD TH", "", "", each=13)])
    assert choice("medium", game, 1) == "claim TS"


def test_hard_follows_cards_into_the_hand_that_picked_them_up():
    unseen = holdings(cap().view(0))
    game = run(cap(), "1 claim AC AD; 3 cap")
    for _ in range(12):
        (seat,) = game.to_act
        game.play(seat, f"claim {game.hand(seat)[-1]}")
        accept_all(game)
    assert sum(holdings(game.view(0))[3][2:]) > 0.7 > sum(unseen[3][2:])


@pytest.mark.slow
@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below(better, worse):
    assert beats(GAME, better, worse, games=150, players=5)


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_table_of_bots_never_goes_round_in_circles(level):
    games = (played_by([level] * 3, new_game(GAME, 3, seed=seed), seed) for seed in range(60))
    assert max(len(game.moves) for game in games) < 3000


@pytest.mark.slow
def test_random_play_lasts_as_long_as_in_another_implementation():
    rng = random.Random(1)
    lengths = [len(play_randomly(new_game(GAME, seed=seed), rng=rng).moves) for seed in range(400)]
    assert agrees(lengths, 478)
