"""Who moves next when several seats can: the room's timing, without the waiting."""

from collections.abc import Callable
from typing import Any

from cardtable.engine import Game, Move

# Given a seat, how many seconds it will take, and its move if it has already chosen one.
Planner = Callable[[int], tuple[float, Move | None]]


class VirtualClock:
    """Each seat that can move makes a plan, and the plan that is due first goes.

    A plan stands for as long as the game's decision is the same and its move is legal.
    """

    def __init__(self, game: Game[Any], plan: Planner) -> None:
        self._game = game
        self._plan = plan
        self._now = 0.0
        self._decision = game.decision
        self._plans: dict[int, tuple[float, int, Move | None]] = {}

    def next_turn(self) -> tuple[int, Move | None]:
        """The seat that moves now, and its move if it planned one. The game must not be over."""
        game, plans = self._game, self._plans
        seats = game.to_act
        if plans:
            self._drop_stale_plans(seats)
        if not plans:
            if len(seats) == 1:
                return seats[0], None  # nobody to race, so no need to ask how long it takes
            self._decision = game.decision
        for seat in seats:
            if seat not in plans:
                seconds, move = self._plan(seat)
                plans[seat] = self._now + seconds, seat, move
        self._now, seat, move = min(plans.values())
        del plans[seat]
        return seat, move

    def _drop_stale_plans(self, seats: tuple[int, ...]) -> None:
        if self._game.decision != self._decision:
            self._plans.clear()
        for _, seat, move in list(self._plans.values()):
            if seat not in seats or (move is not None and move not in self._game.legal_moves(seat)):
                del self._plans[seat]
