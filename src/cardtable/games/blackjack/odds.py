"""The odds of a Blackjack showdown, from the cards that one seat has seen.

Cards are taken to come independently from those not seen yet, which is close enough for a few draws.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from math import prod

from cardtable.engine import DECK, Card
from cardtable.games.blackjack.rules import LIMIT, VALUES, BlackjackView, Hand, best_total

FEW = 2  # with fewer cards left than this, a shuffle is about to bring the used ones back

Shoe = list[tuple[int, float]]  # each card value that may come, and its chance
Totals = list[float]  # the chance of ending on each total, with going over counted as 0

# How often other players are taken to hit on a total. Never quite always or never: people surprise you.
_HITS_ON = {12: 0.93, 13: 0.88, 14: 0.8, 15: 0.65, 16: 0.45, 17: 0.15, 18: 0.04, 19: 0.01, 20: 0.01}
_HITS_LOW = 0.99


def worth_hitting(view: BlackjackView) -> bool:
    """Whether taking a card, and playing on as well as can be, beats standing."""
    cards = unseen(view)
    shoe = [(value, count / len(cards)) for value, count in Counter(VALUES[card] for card in cards).items()]
    standing = _worth_of_standing(view, shoe)

    @cache
    def hitting(low: int, ace: bool) -> float:
        return sum(chance * best(low + value, ace or value == 1) for value, chance in shoe)

    def best(low: int, ace: bool) -> float:
        if low > LIMIT:
            return 0
        worth = best_total(low, ace)
        return standing(worth) if worth == LIMIT else max(standing(worth), hitting(low, ace))

    values = [VALUES[card] for card in view.hand]
    low, ace = sum(values), 1 in values
    return hitting(low, ace) > standing(best_total(low, ace))


def unseen(view: BlackjackView) -> list[Card]:
    """The cards that could come next or be lying face down."""
    seen = {view.burnt, *view.hand}
    shuffled = False
    for event in reversed(view.events):
        if event.kind in ("down", "up", "hit", "natural", "over", "show"):
            seen.update(event.cards)
        elif event.kind == "shuffle":
            shuffled = True
        elif event.kind == "round" and shuffled:  # that deal's cards were left out of the shuffle
            break
    if view.stock_size < FEW:
        seen = {*view.hand, *(card for hand in view.hands for card in hand.face_up)}
    return [card for card in DECK if card not in seen]


def _worth_of_standing(view: BlackjackView, shoe: Shoe) -> Callable[[int], float]:
    """What standing on a total gains over going over: a point scored, and points kept from the others."""
    ending = _endings(shoe)
    at_most = {seat: list(accumulate(_totals(view.hands[seat], shoe, ending))) for seat in view.rivals}
    share = 1 / (view.players - 1)
    banking, versus_bank = view.seat == view.banker, view.options["showdown"] == "versus-bank"
    may_score = all(hand.state != "natural" for hand in view.hands)

    @cache
    def standing(worth: int) -> float:
        unbeaten = [chances[worth] for chances in at_most.values()]
        alone = prod(chances[worth - 1] for chances in at_most.values())
        if versus_bank:
            return may_score * prod(unbeaten) + share * sum(unbeaten) if banking else alone
        if worth < LIMIT:
            return prod(unbeaten) + share * alone
        if banking:
            return 1 + share
        return (at_most[view.banker][LIMIT - 1] if view.banker in at_most else 1) + share * alone

    return standing


def _totals(hand: Hand, shoe: Shoe, ending: Callable[[int, bool], Totals]) -> Totals:
    """Where a rival's hand ends. How they have played it tells something of its face-down card."""
    values = [VALUES[card] for card in hand.face_up]
    outcomes = []
    for hidden, chance in shoe:
        low, ace = hidden + values[0], 1 in (hidden, values[0])
        chance *= best_total(low, ace) != LIMIT  # a natural would have been shown
        for value in values[1:]:
            chance *= _hits(low, ace)
            low, ace = low + value, ace or value == 1
        if low > LIMIT:
            continue
        if hand.state == "stood":
            outcomes.append((chance * (1 - _hits(low, ace)), _certain(best_total(low, ace))))
        else:
            outcomes.append((chance, ending(low, ace)))
    return _blend(outcomes)


def _endings(shoe: Shoe) -> Callable[[int, bool], Totals]:
    """Where a hand that has yet to be played will end."""

    @cache
    def ending(low: int, ace: bool) -> Totals:
        if low > LIMIT:
            return _certain(0)
        hits = _hits(low, ace)
        draws = [(hits * chance, ending(low + value, ace or value == 1)) for value, chance in shoe]
        return _blend([(1 - hits, _certain(best_total(low, ace))), *draws])

    return ending


def _hits(low: int, ace: bool) -> float:
    worth = best_total(low, ace)
    if worth >= LIMIT:
        return 0
    # A hand whose ace counts 11 cannot go over, so people hit it as they would a lower one.
    return _HITS_ON.get(worth - 2 * (worth > low), _HITS_LOW)


@cache
def _certain(total: int) -> Totals:
    return [float(other == total) for other in range(LIMIT + 1)]


def _blend(outcomes: list[tuple[float, Totals]]) -> Totals:
    weight = sum(chance for chance, _ in outcomes)
    blend = [0.0] * (LIMIT + 1)
    for chance, totals in outcomes:
        if chance:
            blend = [so_far + more * chance / weight for so_far, more in zip(blend, totals, strict=True)]
    return blend
