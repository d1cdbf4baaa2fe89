"""Kings in the Corner for reinforcement learning."""

from cardtable.engine import DECK
from cardtable.games.features import Features, cards, joined
from cardtable.games.kings_in_the_corner.rules import END, MOVE, PLAY, SIDES, KingsView

ACTIONS = [*PLAY.values(), *(move for (side, pile), move in MOVE.items() if side != pile), END]
IN_STEPS = False


def observe(view: KingsView) -> Features:
    return {
        "tops": joined(cards(pile[-1:]) for pile in view.piles),
        "bottoms": joined(cards(pile[:1]) for pile in view.piles[: len(SIDES)]),
        "on_table": cards(card for pile in view.piles for card in pile),
        "stock": [view.stock_size / len(DECK)],
        "idle_turns": [view.idle_turns / view.players],
    }
