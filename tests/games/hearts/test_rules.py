"""Each rule of Hearts, on a stacked deck."""

from statistics import mean

import pytest

from cardtable import IllegalMove, new_game
from cardtable.engine import DECK
from tests.support.hearts import deck_of
from tests.support.playing import play_randomly

CLUBS, DIAMONDS, HEARTS, SPADES = (list(DECK[start : start + 13]) for start in range(0, 52, 13))
A_SUIT_EACH = deck_of([CLUBS, DIAMONDS, HEARTS, SPADES])  # seat 0 takes every trick


def dealt(*hands, plays="", **options):
    """A round with no pass. Short hands are filled up, in seat order, with the lowest unnamed cards."""
    hands = [hand.split() if isinstance(hand, str) else list(hand) for hand in hands]
    spare = [card for card in DECK if not any(card in hand for hand in hands)]
    for hand in hands:
        hand += [spare.pop(0) for _ in range(13 - len(hand))]
    return played(new_game("hearts", decks=[deck_of(hands)], **{"passing": False, **options}), plays)


def played(game, cards):
    for card in cards.split():
        game.play(game.to_act[0], f"play {card}")
    return game


def playable(game):
    [seat] = game.to_act
    return {move.cards[0] for move in game.legal_moves(seat)}


def finish_round(game):
    number = game.round
    while game.round == number and not game.is_over:
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    return game


def sweeps(**options):
    return new_game("hearts", decks=[A_SUIT_EACH] * 5, **{"passing": False, **options})


def mixed(plays="", **options):
    """Everyone has clubs but seat 3, who has spades and one heart."""
    return dealt(
        "2C 5C 9C 2D 3D 4D 2H 3H 4H 5H 6H 2S 5D",
        "3C KC AC 6D 7D 8D 9D 7H 8H 9H TH JH QH",
        "4C 6C 7C 8C TC JC QC TD JD QD KD AD KH",
        [*SPADES[1:], "AH"],
        plays=plays,
        **options,
    )


def test_the_deal_starts_at_the_dealers_left_one_card_at_a_time():
    game = new_game("hearts", decks=[DECK])
    assert [game.hand(seat) for seat in (1, 2, 3, 0)] == [DECK[first::4] for first in range(4)]


def test_each_round_is_a_new_shuffle():
    game = finish_round(new_game("hearts", decks=[A_SUIT_EACH, DECK]))
    assert game.hand(1) == DECK[::4]


def test_the_pass_goes_left_right_across_nowhere_and_round_again():
    game = new_game("hearts", decks=[A_SUIT_EACH] * 5, target=1000)
    for taker in (1, 3, 2, 0, 1):
        while game.view(None).passing:
            game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
        assert {"2C", "3C", "4C"} <= set(game.hand(taker))
        assert (game.to_act, playable(game)) == ((taker,), {"2C"})
        finish_round(game)


def test_passed_cards_leave_at_once_and_arrive_when_all_have_passed():
    game = sweeps(passing=True)
    decision = game.decision
    for seat, move in ((2, "pass AH 2H 9H"), (0, "pass 3C 4C 5C"), (3, "pass 2S 3S QS")):
        game.play(seat, move)
    assert [len(game.hand(seat)) for seat in range(4)] == [10, 13, 10, 10]
    assert (game.to_act, game.view(1).received, game.decision) == ((1,), (), decision)
    game.play(1, "pass 2D 3D 4D")
    assert [len(game.hand(seat)) for seat in range(4)] == [13] * 4
    assert (game.view(3).passed, game.view(3).received) == (("2S", "3S", "QS"), ("2H", "9H", "AH"))
    assert game.decision != decision


def test_without_passing_whoever_is_dealt_the_two_of_clubs_leads_it():
    game = dealt(SPADES, HEARTS, CLUBS, DIAMONDS)
    assert (game.to_act, playable(game)) == ((2,), {"2C"})
    assert not finish_round(game).view(None).passing


def test_the_led_suit_must_be_followed():
    assert playable(mixed("2C")) == {"3C", "KC", "AC"}


def test_no_points_go_on_the_first_trick():
    assert playable(mixed("2C 3C 4C")) == set(SPADES[1:]) - {"QS"}


def test_one_diamond_among_penalty_cards_is_the_only_first_discard():
    assert playable(dealt(CLUBS, ["2D", "QS", *HEARTS[:11]], "", "", plays="2C")) == {"2D"}


@pytest.mark.parametrize("hand", [["QS", *HEARTS[:12]], HEARTS])
def test_a_hand_of_penalty_cards_may_play_any_on_the_first_trick(hand):
    assert playable(dealt(CLUBS, hand, "", "", plays="2C")) == set(hand)


def test_after_the_first_trick_anything_may_be_discarded():
    game = mixed("2C 3C 4C 3S 6C")
    assert playable(game) == set(game.hand(3)) >= {"QS", "AH"}


def test_hearts_cannot_be_led_until_one_has_been_played():
    assert "KH" not in playable(mixed("2C 3C 4C 3S"))
    assert "KH" in playable(mixed("2C 3C 4C 3S QC AH 5C KC 6D AD 4S 2D"))


def test_each_round_starts_with_hearts_unbroken():
    assert not finish_round(sweeps()).view(None).hearts_broken


@pytest.mark.parametrize("breaks", [False, True])
def test_the_queen_breaks_hearts_only_as_a_house_rule(breaks):
    game = mixed("2C 3C 4C 3S QC QS 5C KC", queen_breaks_hearts=breaks)
    assert ("7H" in playable(game)) == breaks


def test_the_queen_may_be_led_before_hearts_are_broken():
    game = dealt([*CLUBS[:12], "2S"], DIAMONDS, ["AC", "QS", *HEARTS[:11]], "3S", plays="2C 2D AC 3S")
    assert playable(game) == {"QS"}


def test_a_hand_of_hearts_may_lead_one_and_so_breaks_them():
    game = dealt([*CLUBS[:12], "AH"], ["AC", *HEARTS[:12]], DIAMONDS, SPADES, plays="2C AC 2D 2S")
    assert (playable(game), game.view(None).hearts_broken) == (set(HEARTS[:12]), False)
    assert played(game, "2H").view(None).hearts_broken


@pytest.mark.parametrize(("trick", "winner"), [("2C 3C 4C AS", 2), ("2C AC QC AS", 1), ("2C KC QC 3S", 1)])
def test_the_highest_of_the_led_suit_takes_the_trick_and_leads(trick, winner):
    assert mixed(trick).to_act == (winner,)


def test_a_heart_costs_one_and_the_queen_thirteen_once_the_round_is_over():
    game = mixed("2C 3C 4C 3S QC QS 5C KC 6D AD AH 2D")
    assert (game.view(None).points, game.scores) == ((0, 13, 1, 0), (0, 0, 0, 0))
    assert sum(finish_round(game).scores) == 26


def test_taking_everything_simply_costs_26():
    assert finish_round(sweeps()).scores == (26, 0, 0, 0)


def test_shooting_the_moon_is_a_house_rule_and_needs_all_26():
    assert finish_round(sweeps(moon=True)).scores == (0, 26, 26, 26)
    assert sum(finish_round(mixed("2C 3C 4C 3S QC QS 5C KC 6D AD AH 2D", moon=True)).scores) == 26


@pytest.mark.parametrize(
    ("options", "rounds"),
    [
        ({}, 4),
        ({"target": 52}, 2),
        ({"target": 53}, 3),
        ({"target": 1}, 1),
        ({"rounds": 2}, 2),
        ({"rounds": 5}, 4),
    ],
)
def test_the_game_ends_after_the_round_that_reaches_the_target_or_the_limit(options, rounds):
    game = play_randomly(sweeps(**options))
    assert (len(game.moves), game.scores, game.winners) == (52 * rounds, (26 * rounds, 0, 0, 0), (1, 2, 3))


def test_the_bell_counts_only_finished_rounds():
    game = played(finish_round(sweeps(moon=True)), "2C 2D 2H 2S")
    game.stop()
    assert (game.scores, game.winners) == ((0, 26, 26, 26), (0,))


def after_one_pass():
    game = sweeps(passing=True)
    game.play(0, "pass 2C 3C 4C")
    return game


@pytest.mark.parametrize(
    ("game", "seat", "move", "rule", "words"),
    [
        (after_one_pass(), 0, "pass 5C 6C 7C", "already-passed", "Wait for the others"),
        (after_one_pass(), 1, "play 2D", "pass-first", "Choose three cards"),
        (after_one_pass(), 1, "pass 2D 3D", "pass-three", "exactly three"),
        (after_one_pass(), 1, "pass 2D 3D 4D 5D", "pass-three", "exactly three"),
        (after_one_pass(), 1, "pass 2D 2D 3D", "card-twice", "the two of diamonds twice"),
        (after_one_pass(), 1, "pass 2D 3D QS", "not-held", "do not have the queen of spades"),
        (mixed(), 0, "pass 2C 5C 9C", "no-pass-now", "Play one card"),
        (mixed(), 1, "play 3C", "not-your-turn", "Wait"),
        (mixed(), 0, "play 2C 5C", "one-card", "just one"),
        (mixed(), 0, "play 5C", "lead-two-of-clubs", "two of clubs"),
        (mixed(), 0, "play AS", "not-held", "ace of spades"),
        (mixed(), 0, "play", "unknown-move", '"play QS"'),
        (mixed(), 0, "draw", "unknown-move", "not a move in Hearts"),
        (
            mixed("2C"),
            1,
            "play 6D",
            "follow-suit",
            "Clubs were led and you have a club, so you must play one.",
        ),
        (mixed("2C 3C 4C"), 3, "play QS", "first-trick", "Play another card"),
        (mixed("2C 3C 4C"), 3, "play AH", "first-trick", "Play another card"),
        (mixed("2C 3C 4C 3S"), 2, "play KH", "hearts-not-broken", "Lead another suit"),
    ],
)
def test_a_refusal_names_the_cause_and_the_way_out(game, seat, move, rule, words):
    with pytest.raises(IllegalMove) as caught:
        game.play(seat, move)
    assert caught.value.rule == rule
    assert words in str(caught.value)


@pytest.mark.slow
def test_a_random_game_takes_about_640_moves():
    lengths = [len(play_randomly(new_game("hearts", seed=seed), seed=seed).moves) for seed in range(600)]
    assert mean(lengths) == pytest.approx(640, abs=14)  # three standard errors
