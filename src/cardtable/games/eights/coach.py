"""Hints for the two Eights."""

from cardtable.engine import SUIT_NAMES, Card, Move
from cardtable.engine.words import counted
from cardtable.games.eights.bots import Medium
from cardtable.games.eights.rules import DRAW, PASS, WILD, EightsView, family_name, what_fits
from cardtable.games.teaching import Hint


def advise(view: EightsView) -> Hint:
    move = Medium(0).choose(view)
    return Hint(move, _why(view, move))


def _why(view: EightsView, move: Move) -> str:
    if move in (DRAW, PASS):
        way_out = "so draw" if move == DRAW else "and with nothing to draw you must pass"
        return f"You do not have {what_fits(view.top, view.wanted)}, {way_out}."
    card = move.cards[0]
    if len(view.hand) == 1:
        return f"The {card.name} is your last card and it fits, so you win!"
    if move.words:
        return _why_name(view, move.words[0])
    family = view.matching.family[card]
    fits = f"The {card.name} matches the {view.matching.noun if family == view.wanted else 'rank'}"
    if any(other.rank == WILD for other in view.hand):
        return f"{fits}, so you can save your eight for when you are stuck."
    if len(view.legal_moves) == 1:
        return f"{fits}, and it is your only card that fits."
    if more := len(_held(view, family)) - 1:
        return f"{fits}, and leaves you {_counted(more, family)} to follow it with."
    return f"{fits}, and it is as good as any other card that fits."


def _why_name(view: EightsView, family: str) -> str:
    name = family_name(family)
    if held := _held(view, family):
        return (
            f"Only an eight fits, so play it and ask for {name}, as you have {_counted(len(held), family)}."
        )
    return f"You have nothing but eights, which always fit, so {name} will do."


def _held(view: EightsView, family: str) -> list[Card]:
    return [card for card in view.hand if card.rank != WILD and view.matching.family[card] == family]


def _counted(count: int, family: str) -> str:
    """As in "2 spades" and "1 red card"."""
    return counted(count, SUIT_NAMES[family][:-1] if family in SUIT_NAMES else f"{family} card")
