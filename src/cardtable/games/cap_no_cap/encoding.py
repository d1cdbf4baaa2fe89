"""Cap, No Cap for reinforcement learning. A claim is a choice for each card, and perhaps then "done"."""

from cardtable.engine import DECK, RANKS, Card
from cardtable.games.cap_no_cap.rules import ACCEPT, CAP, MOST, CapView
from cardtable.games.features import Features, by_seat, cards, joined, one_of, ranks, seats, since

ACTIONS = [*(f"claim {card}" for card in DECK), "done", CAP, ACCEPT]


def observe(view: CapView) -> Features:
    claimed = [0.0] * len(RANKS)  # what the pile is said to hold
    for event in since(view, "verdict"):
        if event.kind == "claim":
            place = RANKS.index(event.detail)
            claimed[place] = min(1.0, claimed[place] + event.count / MOST)
    held = ranks(view.hand)
    due = RANKS.index(view.rank)
    return {
        "turn": one_of(view.turn, seats(view)),
        "rank": one_of(view.rank, RANKS),
        "ranks_from_due": held[due:] + held[:due],
        "claimed": one_of(view.claimed, range(MOST + 1)),
        "pile": [view.pile_size / len(DECK)],
        "put_down": cards(view.put_down),
        "pile_claims": claimed,
        **_challenges(view),
    }


def _challenges(view: CapView) -> Features:
    """Who last took each card that this seat has seen, and how often each seat was caught lying."""
    takers: dict[Card, int] = {}
    lies, capped = [1] * view.players, [2] * view.players  # an even chance, before there is any evidence
    mine: list[Card] = []  # in the pile
    for event in view.events:
        if event.kind == "claim":
            mine += event.cards
        elif event.kind == "pickup":
            takers.update(dict.fromkeys(event.cards, event.seat))
        elif event.kind == "verdict":
            takers.update(dict.fromkeys([*mine, *event.cards], event.seat))
            mine = []
            lies[event.detail.claimer] += event.detail.lied
            capped[event.detail.claimer] += 1
    elsewhere = takers.keys() - view.hand - set(view.put_down)
    return {
        "took": joined(cards(card for card in elsewhere if takers[card] == seat) for seat in seats(view)[1:]),
        "lies": by_seat(view, [lied / times for lied, times in zip(lies, capped, strict=True)]),
    }
