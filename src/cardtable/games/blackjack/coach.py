"""Hints for Blackjack."""

from cardtable.engine import RANKS
from cardtable.engine.words import a_rank, counted, listed
from cardtable.games.blackjack.bots import SAFE, Medium, at_least
from cardtable.games.blackjack.rules import HIT, LIMIT, BlackjackView, has_high_ace, total
from cardtable.games.teaching import Hint


def advise(view: BlackjackView) -> Hint:
    move = Medium(0).choose(view)
    return Hint(move, _why_hit(view) if move == HIT else _why_stand(view))


def _why_hit(view: BlackjackView) -> str:
    worth = total(view.hand)
    if worth <= SAFE:
        return f"You have only {worth}, so no card can take you over 21."
    if has_high_ace(view.hand):
        return f"You have {worth}, but your ace can drop from 11 to 1, so no card can take you over 21."
    best, rival = max((at_least(view.hands[seat]), seat) for seat in view.rivals)
    if best > worth:
        return f"{{{rival}}} has at least {best}, which beats your {worth}, so you need another card."
    hands, safe = counted(len(view.rivals), "other hand"), a_rank(RANKS[LIMIT - worth - 1])
    return f"Your {worth} is low against {hands}, and any card up to {safe} is safe."


def _why_stand(view: BlackjackView) -> str:
    worth = total(view.hand)
    room = LIMIT - worth
    if has_high_ace(view.hand):
        helpers = listed(map(a_rank, RANKS[:room]), "or")
        return f"You have {worth}, and only {helpers} would bring you closer to 21."
    too_big = f"above {a_rank(RANKS[room - 1])}" if room > 1 else "but an ace"
    return f"You have {worth}, and any card {too_big} would take you over 21."
