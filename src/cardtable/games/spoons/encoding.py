"""Spoons for reinforcement learning."""

from cardtable.engine import DECK
from cardtable.games.features import Features, amount, by_seat, cards, one_of, ranks, seats
from cardtable.games.spoons.rules import GRAB, HAND, PASS, TAKE, SpoonsView

ACTIONS = [*PASS.values(), TAKE, GRAB]
IN_STEPS = False


def observe(view: SpoonsView) -> Features:
    return {
        "ranks": ranks(view.hand),
        "newest": cards(view.hand[HAND:]),
        "seen": cards(view.seen),
        "dealer": one_of(view.dealer, seats(view)),
        "still_in": [float(seat in view.still_in) for seat in seats(view)],
        "spoons": [view.spoons / view.players, float(view.spoons < len(view.still_in) - 1)],
        "has_spoon": [float(view.has_spoon)],
        "waiting": [amount(count, HAND) for count in by_seat(view, view.waiting)],
        "stock_and_trash": [view.stock_size / len(DECK), view.trash_size / len(DECK)],
    }
