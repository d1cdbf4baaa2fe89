"""Hints for Spoons."""

from collections import Counter

from cardtable.engine import Card
from cardtable.engine.words import ranks
from cardtable.games.spoons.bots import Medium
from cardtable.games.spoons.rules import GRAB, TAKE, SpoonsView, has_four
from cardtable.games.teaching import Hint


def advise(view: SpoonsView) -> Hint:
    held = Counter(card.rank for card in view.hand)
    if GRAB in view.legal_moves:
        if has_four(view.hand):
            return Hint(GRAB, f"You have all four {ranks(held.most_common()[0][0])}, so grab a spoon!")
        return Hint(GRAB, "A spoon has gone, so grab one now, whatever cards you have!")
    if TAKE in view.legal_moves:
        return Hint(TAKE, "You have four cards, so take a fifth and see if it matches.")
    move = Medium("".join(view.hand)).choose(view)
    return Hint(move, _why_pass(move.cards[0], held))


def _why_pass(card: Card, held: Counter[str]) -> str:
    rank, most = held.most_common()[0]
    if most == 1:
        return f"None of your cards match yet, so you can spare the {card.name}."
    if held[card.rank] == most:
        return (
            f"No {ranks(card.rank)} have come your way for a long time, so give up and pass the {card.name}."
        )
    return f"You have {most} {ranks(rank)}, so keep them and pass the {card.name}."
