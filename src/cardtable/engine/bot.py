"""The contract for computer players."""

import random
from typing import ClassVar, Generic, TypeVar

from cardtable.engine.moves import Move
from cardtable.engine.view import View

V = TypeVar("V", bound=View, contravariant=True)


class Bot(Generic[V]):
    """Plays at random. A better bot overrides `choose`.

    A bot keeps no memory of its own, since `view.events` has all that its seat has seen. So it can take over
    any seat at any moment, and carry on after a restart.
    """

    slow: ClassVar[bool] = False  # may think for more than a millisecond, so a server gives it a process

    def __init__(self, seed: int | str | None = None) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: V) -> Move:
        """One of `view.legal_moves`, of which there must be some."""
        return self.rng.choice(view.legal_moves)

    def delay(self, view: V, move: Move) -> float:
        """How many seconds a person would take over this move. In a race, that decides who is first."""
        return self.rng.uniform(0.7, 1.3)
