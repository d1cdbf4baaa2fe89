"""The computer players at a terminal table. Their time is imaginary, and stands still while someone types."""

from collections.abc import Mapping
from math import inf
from typing import Any

from cardtable.engine import Bot, Game, Move


class Computers:
    def __init__(self, game: Game[Any], bots: Mapping[int, Bot[Any]]) -> None:
        self.now = 0.0
        self._game = game
        self._bots = bots
        self._decision = game.decision
        self._plans: dict[int, tuple[float, int, Move]] = {}

    def next_move(self, until: float = inf) -> tuple[int, Move] | None:
        """The move that is due first, if one is due by then. Time goes on to it, or else to `until`."""
        self._plan()
        if self._plans and (plan := min(self._plans.values()))[0] <= until:
            self.now, seat, move = plan
            del self._plans[seat]
            return seat, move
        self.now = until
        return None

    def _plan(self) -> None:
        game = self._game
        if game.decision != self._decision:
            self._decision = game.decision
            self._plans.clear()
        for seat, bot in self._bots.items():
            legal = game.legal_moves(seat)
            if not legal:
                self._plans.pop(seat, None)
            elif seat not in self._plans or self._plans[seat][2] not in legal:
                view = game.view(seat)
                move = bot.choose(view)
                self._plans[seat] = self.now + bot.delay(view, move), seat, move
