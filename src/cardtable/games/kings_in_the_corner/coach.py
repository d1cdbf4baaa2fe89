"""Hints for Kings in the Corner."""

from cardtable.engine import Move
from cardtable.games.kings_in_the_corner.bots import Medium
from cardtable.games.kings_in_the_corner.rules import END, PILES, KingsView
from cardtable.games.teaching import Hint


def advise(view: KingsView) -> Hint:
    move = Medium(0).choose(view)
    return Hint(move, _why(view, move))


def _why(view: KingsView, move: Move) -> str:
    if move == END:
        return "None of your cards fits and no pile can move, so end your turn."
    piles = dict(zip(PILES, view.piles, strict=True))
    target = piles[move.words[-1]]
    if move.verb == "move":
        where = f"on the {target[-1].name}" if target else "in an empty corner"
        bottom = piles[move.words[0]][0]
        return f"The pile that starts with the {bottom.name} fits {where}, and moving it frees a side."
    card = move.cards[0]
    if len(view.hand) == 1:
        return f"The {card.name} is your last card and it fits, so you win!"
    if target:
        return f"The {card.name} is one lower than the {target[-1].name} and the other color, so it fits."
    if card.rank == "K":
        return f"The {card.name} must go in an empty corner before your turn ends."
    return f"An empty side takes any card but a king, so start it with your highest, the {card.name}."
