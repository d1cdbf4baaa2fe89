"""The computer player for I Declare War, where there is nothing to decide and so every level is the same."""

from cardtable.engine import Bot, Move
from cardtable.games.war.rules import WarView


class Flipper(Bot[WarView]):
    """Flips briskly, since a game takes hundreds of battles."""

    def delay(self, view: WarView, move: Move) -> float:
        return self.rng.uniform(0.5, 0.9) if view.at_war else self.rng.uniform(0.2, 0.4)
