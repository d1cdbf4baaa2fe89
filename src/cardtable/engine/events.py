"""What happened in a game, and who saw it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import Any, overload

from msgspec import Struct

from cardtable.engine.cards import Card


class Event(Struct, frozen=True, gc=False, cache_hash=True):
    """One thing that happened, as data. Each game chooses its kinds, and its scene puts them in words."""

    kind: str
    seat: int = -1  # who did it, or -1 for nobody
    cards: tuple[Card, ...] = ()  # only those that this viewer saw
    count: int = 0
    other: int = -1  # the seat it was done to
    detail: Any = None  # anything else, immutable


class Secret(Struct, frozen=True, gc=False):
    """An event that only some seats saw in full. Everyone else saw `public`, or nothing if it is None."""

    seats: tuple[int, ...]
    private: Event
    public: Event | None


class History(Sequence[Event], Hashable):
    """The events that one viewer had seen at one moment. Making one copies nothing."""

    __slots__ = ("_length", "_seen")

    def __init__(self, seen: list[Event]) -> None:
        self._seen = seen  # only ever added to, and only with what this viewer may see
        self._length = len(seen)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | Sequence[Event]:
        if isinstance(index, slice):
            return [self._seen[place] for place in range(self._length)[index]]
        return self._seen[range(self._length)[index]]

    def __iter__(self) -> Iterator[Event]:
        return islice(self._seen, self._length)

    def __reversed__(self) -> Iterator[Event]:
        return map(self._seen.__getitem__, range(self._length - 1, -1, -1))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return History, (list(self),)

    def __repr__(self) -> str:
        return f"History({list(self)})"


Log = list[Event | Secret]  # everything that happened


def visible(log: Log, seat: int | None) -> list[Event]:
    events = []
    for entry in log:
        if isinstance(entry, Event):
            events.append(entry)
        elif event := entry.private if seat in entry.seats else entry.public:
            events.append(event)
    return events


class Histories(dict[int | None, tuple[list[Event], int]]):
    """What each viewer has seen, and how much of the log that covers. It is added to when they ask."""

    def of(self, seat: int | None, log: Log) -> History:
        seen, read = self.get(seat) or ([], 0)
        seen += visible(log[read:], seat)
        self[seat] = seen, len(log)
        return History(seen)
