"""Hints for Go Fish Match. Like the hard bot they remember every ask, so they never go in circles."""

from collections import Counter

from cardtable.engine.words import a_rank, ranks
from cardtable.games.go_fish.bots import Hard
from cardtable.games.go_fish.memory import Memory
from cardtable.games.go_fish.rules import GoFishView
from cardtable.games.teaching import Hint


def advise(view: GoFishView) -> Hint:
    move = Hard(0).choose(view)
    return Hint(move, _why(view, int(move.words[0]), move.words[1]))


def _why(view: GoFishView, other: int, rank: str) -> str:
    memory, held, name = Memory(view), Counter(card.rank for card in view.hand), f"{{{other}}}"
    if memory.known[other][rank]:
        return f"{name} asked for {ranks(rank)} earlier and still has at least one, so ask for them."
    chance = memory.chances(held)[other][rank]
    if chance == 1:
        return f"There is nowhere else for all the missing {ranks(rank)} to be, so {name} must have one."
    if chance == 0:
        return f"The cards you need are all in the pond, so ask {name} for {ranks(rank)} and go fishing."
    yours = f"{held[rank]} {ranks(rank)}" if held[rank] > 1 else a_rank(rank)
    return f"You have {yours} toward a book, and {name} might have another."
