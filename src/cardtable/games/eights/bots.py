"""Computer players for the two Eights."""

from collections import Counter

from cardtable.engine import Bot, Move
from cardtable.games.eights.rules import WILD, EightsView


class Medium(Bot[EightsView]):
    """Saves its eights, and steers towards the family that it holds most of."""

    def choose(self, view: EightsView) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        family = view.matching.family
        held = Counter(family[card] for card in view.hand if card.rank != WILD)
        plain = [move for move in view.legal_moves if not move.words]
        if plain:
            return max(plain, key=lambda move: held[family[move.cards[0]]])
        return max(view.legal_moves, key=lambda move: held[move.words[0]])


BOTS = {"medium": Medium}
