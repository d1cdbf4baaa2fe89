"""What is kept of many games: counts, which add up alike in any order and do not grow with the games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtable.engine import Game

WHOLE_WIN = 2520  # parts, so that a win splits exactly among up to ten winners


@dataclass
class Side:
    """The results of one player, or of one seat."""

    wins: int = 0
    starts: int = 0  # games in which it alone had the first move
    scores: Counter[int] = field(default_factory=Counter)
    shares: Counter[int] = field(default_factory=Counter)  # how often it had each part of a WHOLE_WIN

    def __add__(self, other: "Side") -> "Side":
        return Side(
            self.wins + other.wins,
            self.starts + other.starts,
            self.scores + other.scores,
            self.shares + other.shares,
        )


@dataclass
class Tally:
    players: list[Side]
    seats: list[Side]
    lengths: Counter[int] = field(default_factory=Counter)  # how many games took each number of moves
    unfinished: int = 0  # games that hit the move limit, and that nobody won
    shared: int = 0  # games with more than one winner

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls([Side() for _ in range(players)], [Side() for _ in range(players)])

    @property
    def games(self) -> int:
        return self.lengths.total()

    def count(self, game: Game[Any], moves: int, seating: Sequence[int], starters: tuple[int, ...]) -> None:
        """Add a game, in which `seating` gives the player in each seat."""
        self.lengths[moves] += 1
        self.unfinished += not game.is_over
        self.shared += len(game.winners) > 1
        for seat, score in enumerate(game.scores):
            for side in self.seats[seat], self.players[seating[seat]]:
                side.wins += seat in game.winners
                side.starts += starters == (seat,)
                side.scores[score] += 1
                side.shares[WHOLE_WIN // len(game.winners) if seat in game.winners else 0] += 1

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            [mine + theirs for mine, theirs in zip(self.players, other.players, strict=True)],
            [mine + theirs for mine, theirs in zip(self.seats, other.seats, strict=True)],
            self.lengths + other.lengths,
            self.unfinished + other.unfinished,
            self.shared + other.shared,
        )
