"""Go Fish Match for reinforcement learning. "ask +2 Q" asks the player two seats to the left for queens."""

from cardtable.engine import DECK, RANKS, Move
from cardtable.games.features import Features, by_seat, joined, ranks, seats
from cardtable.games.go_fish.rules import BOOK, MOST_PLAYERS, GoFishView

ACTIONS = [f"ask +{step} {rank}" for step in range(1, MOST_PLAYERS) for rank in RANKS]
IN_STEPS = False

FADE = 0.9


def action_for(view: GoFishView, move: Move) -> str:
    other, rank = move.words
    return f"ask +{seats(view).index(int(other))} {rank}"


def observe(view: GoFishView) -> Features:
    known = [dict.fromkeys(RANKS, 0) for _ in range(view.players)]  # cards that all know a seat to hold
    lacks = [dict.fromkeys(RANKS, 0.0) for _ in range(view.players)]  # 1 for certain, fading with each draw
    for event in view.events:
        seat, rank = event.seat, event.detail
        match event.kind:
            case "ask":
                known[seat][rank] = max(1, known[seat][rank])
                known[event.other][rank], lacks[event.other][rank], lacks[seat][rank] = 0, 1.0, 0.0
            case "give":
                known[event.other][rank] += event.count
            case "lucky":
                known[seat][event.cards[0].rank] += 1
            case "book":
                known[seat][rank] = 0
            case "draw" | "refill":
                lacks[seat] = {rank: sure * FADE for rank, sure in lacks[seat].items()}
    return {
        "ranks": ranks(view.hand),
        "books": [float(any(rank in books for books in view.books)) for rank in RANKS],
        "pond": [view.pond_size / len(DECK)],
        "known": [count / BOOK for counts in by_seat(view, known) for count in counts.values()],
        "lacks": joined(each.values() for each in by_seat(view, lacks)),
    }
