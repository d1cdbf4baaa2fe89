"""Hints for Cap, No Cap."""

from cardtable.engine import Move
from cardtable.engine.words import counted, ranks
from cardtable.games.cap_no_cap.bots import Medium, turns_until
from cardtable.games.cap_no_cap.rules import ACCEPT, CAP, MOST, CapView
from cardtable.games.teaching import Hint


def advise(view: CapView) -> Hint:
    return _answer(view) if view.claimed else _claim(view)


def _claim(view: CapView) -> Hint:
    cards, due = Medium(0).put_down(view), ranks(view.rank)
    move = Move(" ".join(("claim", *cards)))
    if cards[0].rank == view.rank:
        gain = "win the game" if len(cards) == len(view.hand) else "nobody can catch you"
        return Hint(
            move, f"{due.capitalize()} are due and you have {len(cards)}, so tell the truth and {gain}."
        )
    wait = counted(turns_until(view, cards[0].rank), "turn")
    return Hint(
        move, f"You have no {due}, so bluff with the {cards[0].name}, which you won't need for {wait}."
    )


def _answer(view: CapView) -> Hint:
    claimer, due = f"{{{view.turn}}}", ranks(view.rank)
    held = sum(card.rank == view.rank for card in view.hand)
    in_pile = sum(card.rank == view.rank for card in view.put_down)
    known = f"You hold {held or 'none'} of the four {due}"
    if in_pile:
        known += f" and put {in_pile} in the pile"
    if held + in_pile + view.claimed > MOST:
        return Hint(CAP, f"{known}, so {claimer} cannot have {view.claimed}: it is a lie!")
    if not view.hand_sizes[view.turn]:
        return Hint(
            CAP, f"{claimer} has no cards left and wins if nobody calls, so you have nothing to lose."
        )
    cost = counted(view.pile_size + view.claimed, "card")
    return Hint(ACCEPT, f"{known}, so it could be true, and a wrong call would cost you {cost}.")
