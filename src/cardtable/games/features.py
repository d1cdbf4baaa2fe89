"""Parts of a view as numbers from -1 to 1, for a game's encoding.py. Seats are counted from the viewer's."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from cardtable.engine import DECK, RANKS, Card, Event, View

T = TypeVar("T")

Features = dict[str, Sequence[float]]  # by name; each has the same length throughout a game


def cards(held: Iterable[Card]) -> list[float]:
    """52 numbers in the order of the deck: 1 for each of these cards."""
    marks = [0.0] * len(DECK)
    for card in held:
        marks[card.order] = 1.0
    return marks


def ranks(held: Iterable[Card]) -> list[float]:
    """13 numbers from the ace up: the share of each rank's four cards that is among these."""
    shares = [0.0] * len(RANKS)
    for card in held:
        shares[card.ace_low - 1] += 0.25
    return shares


def one_of(chosen: object, possible: Iterable[object]) -> list[float]:
    """1 in the place of the chosen one, if it is there."""
    return [float(each == chosen) for each in possible]


def amount(number: int, middling: int) -> float:
    """For a number with no set limit: 0 is 0, `middling` is a half, and more comes ever closer to 1."""
    return number / (abs(number) + middling)


def seats(view: View) -> list[int]:
    """The viewer's seat, then the others clockwise."""
    return [((view.seat or 0) + step) % view.players for step in range(view.players)]


def by_seat(view: View, values: Sequence[T]) -> list[T]:
    """A value for each seat, starting with the viewer's."""
    return [values[seat] for seat in seats(view)]


def joined(rows: Iterable[Iterable[float]]) -> list[float]:
    return [number for row in rows for number in row]


def since(view: View, *kinds: str) -> list[Event]:
    """The events after the last one of these kinds, oldest first."""
    found = []
    for event in reversed(view.events):
        if event.kind in kinds:
            break
        found.append(event)
    return found[::-1]
