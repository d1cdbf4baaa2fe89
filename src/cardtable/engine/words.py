"""Cards and numbers as they are said in a sentence."""

from collections.abc import Iterable

from cardtable.engine.cards import RANK_NAMES, Card

__all__ = ["a_rank", "counted", "listed", "ranks", "the_cards"]


def listed(items: Iterable[str], last: str = "and") -> str:
    """As in "a, b and c"."""
    *first, final = list(items) or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(count: int, noun: str) -> str:
    """As in "1 card" and "3 cards"."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def the_cards(cards: Iterable[Card]) -> str:
    """As in "the two of clubs and the queen of spades"."""
    return listed(f"the {card.name}" for card in cards)


def a_rank(rank: str) -> str:
    """As in "an ace" and "a six"."""
    return f"{'an' if rank in 'A8' else 'a'} {RANK_NAMES[rank]}"


def ranks(rank: str) -> str:
    """As in "aces" and "sixes"."""
    return RANK_NAMES[rank] + ("es" if rank == "6" else "s")
