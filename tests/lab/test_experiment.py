import pickle
import random
from collections import Counter

import pytest

from cardtable.games.catalogue import BUILT_IN
from cardtable.lab import findings
from cardtable.lab.experiment import design
from cardtable.lab.intervals import mean_interval, percentile, share_interval
from cardtable.lab.report import Standing, summarize
from cardtable.lab.tally import WHOLE_WIN


def report(game, games, **how):
    experiment = design(game, games, seed=1, **how)
    return summarize(experiment, experiment.play(range(games)))


def test_everyone_sits_in_every_seat_equally_and_beside_everyone():
    seatings = [design("hearts", 80, seed=1).seating(number) for number in range(80)]
    assert set(Counter(place for seating in seatings for place in enumerate(seating)).values()) == {20}
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2, 3}


@pytest.mark.parametrize("game", BUILT_IN)
def test_batches_add_up_alike_however_they_are_cut(game):
    experiment = design(game, 4, bots=["easy"], seed=5, move_limit=300)
    whole = experiment.play(range(4))
    assert whole.games == 4
    assert experiment.play(range(3, 4)) + experiment.play(range(3)) == whole


def test_another_seed_plays_other_games():
    first, second = (design("go-fish", 5, seed=seed).play(range(5)) for seed in (1, 2))
    assert first != second


def test_what_is_kept_does_not_grow_with_the_games():
    experiment = design("crazy-eight-match", 2000, bots=["random"], seed=1)
    few, many = (len(pickle.dumps(experiment.play(range(games)))) for games in (200, 2000))
    assert many < 1.5 * few


def test_results_follow_the_player_from_seat_to_seat():
    found = report("hearts", 8, bots=["random", "random", "medium", "random"], options={"rounds": 4})
    assert [standing.name for standing in found.by_player] == ["random 1", "random 2", "medium", "random 3"]
    assert found.wins[2] == max(found.wins)
    assert found.mean_scores[2] == min(found.mean_scores)
    assert sum(found.mean_scores) == pytest.approx(4 * 26)
    assert sum(found.wins) == sum(seat.wins for seat in found.by_seat)


def test_a_tie_is_a_win_for_each_and_the_shares_still_make_one():
    tally = design("blackjack", 50, options={"deals": 2}, seed=1).play(range(50))
    assert tally.shared
    assert sum(player.wins for player in tally.players) >= 50 + tally.shared
    assert sum(sum(player.shares.elements()) for player in tally.players) == 50 * WHOLE_WIN


def test_going_first_is_found_and_helps_in_a_quick_game():
    found = report("crazy-eight-match", 1500, bots=["random"])
    assert [seat.name for seat in found.by_seat] == ["seat 0", "seat 1 (goes first)", "seat 2", "seat 3"]
    assert findings.verdict(found.by_seat).startswith("More than luck: seat 1 (goes first) wins more than")


def test_equal_players_are_seldom_told_that_one_is_better():
    rng = random.Random(1)
    verdicts = Counter()
    for _ in range(1000):
        wins = Counter(rng.choices("abcdef", k=300))
        verdicts[
            findings.verdict([Standing(name, won, None, (0, 1), 0, None) for name, won in wins.items()])
        ] += 1
    assert verdicts["The differences could be luck."] >= 985


def test_games_that_hit_the_limit_are_reported_and_won_by_nobody():
    found = report("spoons", 3, bots=["random"], move_limit=40)
    assert (found.unfinished, found.wins, found.mean_moves) == (3, [0, 0, 0, 0], 40)
    assert found.by_player[0].win_rate is None
    assert findings.cautions(found) == ["3 games hit the limit of 40 moves, and had no winner."]
    assert "at least 40" in findings.length(found)


def test_intervals_match_the_textbook():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert mean_interval(Counter([1, 2, 3])) == pytest.approx((-0.484, 4.484), abs=1e-3)
    assert mean_interval(Counter(range(1, 11))) == pytest.approx((3.334, 7.666), abs=5e-3)
    assert mean_interval(Counter([7])) is None
    assert [percentile(Counter(range(1, 11)), percent) for percent in (0, 50, 90, 100)] == [1, 5, 9, 10]
