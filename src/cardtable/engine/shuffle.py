"""Shuffling that replays alike on every Python, and whose next deal cannot be told from earlier ones."""

import secrets
from collections.abc import Iterable
from hashlib import shake_256
from struct import Struct

from cardtable.engine.cards import DECK, Card

Order = tuple[Card, ...]

_PLACES = Struct("<52Q")


class Shuffler:
    """Each shuffle takes the next order of the whole deck: the stacked ones first, then the seed's."""

    def __init__(self, seed: int | str | None, decks: Iterable[Iterable[str] | str]) -> None:
        if not (seed is None or hasattr(seed, "__index__") or (isinstance(seed, str) and _is_text(seed))):
            raise ValueError("A seed is a whole number or text.")
        if not isinstance(decks, Iterable):
            raise ValueError("Give decks as a list of orders, each of all 52 cards, top first.")
        self.seed = secrets.token_hex(32) if seed is None else str(seed)
        self.decks = tuple(_order(deck, number) for number, deck in enumerate(decks, 1))
        self.shuffles = 0

    def shuffle(self, cards: Iterable[Card] = DECK) -> list[Card]:
        """The cards as they come in the next order, top first."""
        self.shuffles += 1
        return self.arrange(cards, self.shuffles - 1)

    def arrange(self, cards: Iterable[Card], shuffle: int) -> list[Card]:
        """The cards as they come in the order of that shuffle, counted from 0."""
        if shuffle < len(self.decks):
            return sorted(cards, key=self.decks[shuffle].index)
        places = _PLACES.unpack(shake_256(f"{self.seed}/{shuffle}".encode()).digest(_PLACES.size))
        return sorted(cards, key=lambda card: places[card.order])


def _is_text(seed: str) -> bool:
    """Bytes that were not UTF-8 reach a command as halves of characters, which cannot be saved."""
    return seed.encode(errors="replace").decode() == seed


def _order(deck: Iterable[str] | str, number: int) -> Order:
    codes = deck.split() if isinstance(deck, str) else deck
    order = tuple(map(Card, codes)) if isinstance(codes, Iterable) else ()
    if len(order) != len(DECK) or len(set(order)) != len(DECK):
        raise ValueError(f"Stacked deck {number} must list all 52 cards once each, top first.")
    return order


def stacked(top: Iterable[str] | str) -> Order:
    """An order for `decks` that starts with these cards, and goes on with the rest by suit."""
    first = [Card(code) for code in (top.split() if isinstance(top, str) else top)]
    return _order(first + [card for card in DECK if card not in first], 1)
