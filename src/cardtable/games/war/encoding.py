"""War for reinforcement learning. There is nothing to choose, and so nothing to learn."""

from cardtable.engine import DECK
from cardtable.games.features import Features, cards, joined, seats
from cardtable.games.war.rules import FLIP, WarView

ACTIONS = [FLIP]
IN_STEPS = False


def observe(view: WarView) -> Features:
    return {
        "faces": joined(cards(card for owner, card in view.faces if owner == seat) for seat in seats(view)),
        "at_war": [float(seat in view.at_war) for seat in seats(view)],
        "pot": [view.pot_size / len(DECK)],
    }
