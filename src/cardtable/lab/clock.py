"""Who moves next when several seats can: the room's timing, without the waiting."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any

from cardtable.engine import Bot, Game, Move

# Given a seat, how many seconds it will take, and its move if it has already chosen one.
Planner = Callable[[int], tuple[float, Move | None]]
Turn = tuple[int, Move | None]
_Plan = tuple[float, int, Move | None]  # when, and the turn


def planning(game: Game[Any], bots: Sequence[Bot[Any]] | Mapping[int, Bot[Any]]) -> Planner:
    """Each seat's bot chooses its move, and says how long it would take."""

    def plan(seat: int) -> tuple[float, Move]:
        view = game.view(seat)
        move = bots[seat].choose(view)
        return bots[seat].delay(view, move), move

    return plan


class VirtualClock:
    """Each seat that can move makes a plan, and the plan that is due first goes.

    A plan stands for as long as the game's decision is the same and its move is legal.
    """

    def __init__(self, game: Game[Any], plan: Planner) -> None:
        self._game = game
        self._plan = plan
        self.now = 0.0
        self._decision = game.decision
        self._plans: dict[int, _Plan] = {}

    def next_turn(self) -> Turn:
        """The seat that moves now, and its move if it planned one. The game must not be over."""
        seats = self._game.to_act
        if self._plans:
            self._drop_stale_plans(seats)
        if len(seats) == 1 and not self._plans:
            return seats[0], None  # nobody to race, so no need to ask how long it takes
        return self._carry_out(self._earliest(seats))

    def next_turn_by(self, until: float, among: Container[int]) -> Turn | None:
        """The same for some of the seats, if one is due by then. Otherwise time goes on to `until`."""
        seats = tuple(seat for seat in self._game.to_act if seat in among)
        self._drop_stale_plans(seats)
        if seats and (plan := self._earliest(seats))[0] <= until:
            return self._carry_out(plan)
        self.now = until
        return None

    def _earliest(self, seats: tuple[int, ...]) -> _Plan:
        self._decision = self._game.decision
        for seat in seats:
            if seat not in self._plans:
                seconds, move = self._plan(seat)
                self._plans[seat] = self.now + seconds, seat, move
        return min(self._plans.values())

    def _carry_out(self, plan: _Plan) -> Turn:
        self.now, seat, move = plan
        del self._plans[seat]
        return seat, move

    def _drop_stale_plans(self, seats: tuple[int, ...]) -> None:
        if self._game.decision != self._decision:
            self._plans.clear()
        for _, seat, move in list(self._plans.values()):
            if seat not in seats or (move is not None and move not in self._game.legal_moves(seat)):
                del self._plans[seat]
