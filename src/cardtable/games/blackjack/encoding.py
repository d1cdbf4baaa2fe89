"""Blackjack for reinforcement learning."""

from cardtable.engine import DECK
from cardtable.games.blackjack.rules import HIT, LIMIT, STAND, VALUES, BlackjackView, total
from cardtable.games.features import Features, by_seat, cards, joined, one_of, seats, since

ACTIONS = [HIT, STAND]
IN_STEPS = False

MOST = 30  # that a hand can be worth: 20, and then a ten


def observe(view: BlackjackView) -> Features:
    hands, worth = by_seat(view, view.hands), total(view.hand)
    shown = [card for event in since(view, "shuffle", "banker") for card in event.cards]
    on_table = [card for hand in hands for card in hand.face_up]
    return {
        "total": one_of(min(worth, LIMIT + 1), range(4, LIMIT + 2)),
        "soft": [float(worth > sum(VALUES[card] for card in view.hand))],
        "banker": one_of(view.banker, seats(view)),
        "face_up": joined(cards(hand.face_up) for hand in hands),
        "showing": [total(hand.face_up) / MOST for hand in hands],
        "states": joined(one_of(hand.state, ("to-play", "stood", "over", "natural")) for hand in hands),
        "shown": [float(hand.shown) for hand in hands],
        "not_in_stock": cards([*shown, *on_table, *view.hand]),
        "stock": [view.stock_size / len(DECK)],
        "deals_played": [view.round / view.options["deals"]],
    }
