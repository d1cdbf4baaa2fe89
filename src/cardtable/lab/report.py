"""What an experiment found. `Report` is also the format of `cardtable simulate --json`."""

import csv
import io
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from cardtable.games import GAMES
from cardtable.lab.experiment import Experiment
from cardtable.lab.intervals import Interval, mean, mean_interval, percentile, share_interval
from cardtable.lab.tally import Side, Tally

PLACES = 6


class Standing(Struct, frozen=True):
    """How one player, or one seat, did."""

    name: str
    wins: int  # a shared win counts in full for each winner
    win_rate: float | None  # of the finished games
    win_interval: Interval
    mean_score: float
    score_interval: Interval | None


class Lengths(Struct, frozen=True):
    """In moves."""

    mean_interval: Interval | None
    shortest: int
    median: int
    ninetieth_percentile: int
    longest: int


class Report(Struct, frozen=True):
    game: str
    players: int
    bots: tuple[str, ...]
    options: dict[str, Any]
    seed: int
    games: int  # that were played
    games_wanted: int  # more than `games` if the experiment was cut short
    move_limit: int
    unfinished: (
        int  # games stopped at the move limit: nobody won, and their length and scores count as they stood
    )
    shared: int  # games with more than one winner
    wins: list[int]
    mean_scores: list[float]
    mean_moves: float
    mean_minutes: float  # at a table of children
    lengths: Lengths
    by_player: list[Standing]
    by_seat: list[Standing]

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_csv(self) -> str:
        """A row for each player and for each seat."""
        text = io.StringIO()
        rows = [
            self._row(by, standing)
            for by, standings in (("player", self.by_player), ("seat", self.by_seat))
            for standing in standings
        ]
        writer = csv.DictWriter(text, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue().rstrip("\n")

    def _row(self, by: str, standing: Standing) -> dict[str, object]:
        score_low, score_high = standing.score_interval or (None, None)
        return {
            "by": by,
            "name": standing.name,
            "wins": standing.wins,
            "win_rate": standing.win_rate,
            "win_low": standing.win_interval[0],
            "win_high": standing.win_interval[1],
            "mean_score": standing.mean_score,
            "score_low": score_low,
            "score_high": score_high,
            "game": self.game,
            "seed": self.seed,
            "games": self.games,
            "unfinished": self.unfinished,
            "mean_moves": self.mean_moves,
            "median_moves": self.lengths.median,
        }


def summarize(experiment: Experiment, tally: Tally) -> Report:
    """The tally must hold at least one game."""
    finished = tally.games - tally.unfinished
    by_player = _standings(_player_names(experiment.bots), tally.players, finished)
    seat_names = [
        f"seat {seat}" + (" (goes first)" if side.starts > 0.75 * tally.games else "")
        for seat, side in enumerate(tally.seats)
    ]
    moves = mean(tally.lengths)
    marks = (percentile(tally.lengths, percent) for percent in (0, 50, 90, 100))
    return Report(
        game=experiment.game,
        players=experiment.players,
        bots=experiment.bots,
        options=experiment.options,
        seed=experiment.seed,
        games=tally.games,
        games_wanted=experiment.games,
        move_limit=experiment.move_limit,
        unfinished=tally.unfinished,
        shared=tally.shared,
        wins=[standing.wins for standing in by_player],
        mean_scores=[standing.mean_score for standing in by_player],
        mean_moves=round(moves, PLACES),
        mean_minutes=round(moves * GAMES[experiment.game].timing.seconds_per_move / 60, 1),
        lengths=Lengths(_maybe_rounded(mean_interval(tally.lengths)), *marks),
        by_player=by_player,
        by_seat=_standings(seat_names, tally.seats, finished),
    )


def _player_names(bots: Sequence[str]) -> list[str]:
    """Players with the same bot are told apart by a number: "easy 1", "easy 2"."""
    return [
        f"{name} {bots[:place].count(name) + 1}" if bots.count(name) > 1 else name
        for place, name in enumerate(bots)
    ]


def _standings(names: Sequence[str], sides: Sequence[Side], finished: int) -> list[Standing]:
    return [
        Standing(
            name,
            side.wins,
            round(side.wins / finished, PLACES) if finished else None,
            _rounded(share_interval(side.wins, finished)),
            round(mean(side.scores), PLACES),
            _maybe_rounded(mean_interval(side.scores)),
        )
        for name, side in zip(names, sides, strict=True)
    ]


def _rounded(interval: Interval) -> Interval:
    return round(interval[0], PLACES), round(interval[1], PLACES)


def _maybe_rounded(interval: Interval | None) -> Interval | None:
    return interval and _rounded(interval)
