"""Computer players for Blackjack."""

from cardtable.engine import Bot, Move
from cardtable.games.blackjack.rules import HIT, STAND, BlackjackView, total


class Medium(Bot[BlackjackView]):
    def choose(self, view: BlackjackView) -> Move:
        return HIT if total(view.hand) < 17 else STAND


BOTS = {"medium": Medium}
