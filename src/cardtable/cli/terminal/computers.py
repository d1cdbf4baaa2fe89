"""The computer players at a terminal table. Their time is imaginary, and stands still while someone types."""

from collections.abc import Mapping
from typing import Any

from cardtable.engine import Bot, Game, Move
from cardtable.lab.clock import VirtualClock, planning


class Computers(VirtualClock):
    def __init__(self, game: Game[Any], bots: Mapping[int, Bot[Any]]) -> None:
        super().__init__(game, planning(game, bots))
        self._seats = set(bots)

    def next_move(self, until: float) -> tuple[int, Move] | None:
        """The move that is due first, if one is due by then."""
        seat, move = self.next_turn_by(until, self._seats) or (0, None)
        return (seat, move) if move else None
