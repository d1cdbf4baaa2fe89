"""A view as numbers: what every game has, then what its encoding.py adds with `observe(view)`."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from cardtable.engine import DECK, Card, View
from cardtable.games import Entry
from cardtable.games.features import Features, amount, by_seat, cards, one_of, seats, since
from cardtable.pettingzoo.actions import Actions

MIDDLING_SCORE = 25
MIDDLING_COUNT = 5


class Observer:
    def __init__(self, entry: Entry, sample: View, actions: Actions) -> None:
        self._own_features = getattr(entry.part("encoding"), "observe", _guess)
        self._actions = len(actions.names) if actions.in_steps else 0
        self.layout: dict[str, slice] = {}
        self.size = 0
        for name, numbers in self._features(sample, ()).items():
            self.layout[name] = slice(self.size, self.size + len(numbers))
            self.size += len(numbers)

    def observe(self, view: View, made: Sequence[int]) -> NDArray[np.float32]:
        """`made` is the choices so far toward a move."""
        observation = np.zeros(self.size, np.float32)
        for name, numbers in self._features(view, made).items():
            observation[self.layout[name]] = numbers
        return observation

    def _features(self, view: View, made: Sequence[int]) -> Features:
        chosen = [0.0] * self._actions
        for action in made:
            chosen[action] = 1.0
        return {
            "hand": cards(view.hand),
            "seat": one_of(view.seat, range(view.players)),
            "to_act": [float(seat in view.to_act) for seat in seats(view)],
            "hand_sizes": [amount(size, MIDDLING_COUNT) for size in by_seat(view, view.hand_sizes)],
            "scores": [amount(score, MIDDLING_SCORE) for score in by_seat(view, view.scores)],
            "round": [amount(view.round, MIDDLING_COUNT)],
            **({"chosen": chosen} if self._actions else {}),
            **self._own_features(view),
        }


def _guess(view: View) -> Features:
    """For a game with no `observe`: the cards seen since the deal, and each field of a plain type."""
    seen = cards(card for event in since(view, "deal") for card in event.cards)
    return {"seen": seen, **dict(_plain_fields(view))}


def _plain_fields(view: View) -> Iterator[tuple[str, Sequence[float]]]:
    for name, kind in _own_fields(type(view)):
        value = getattr(view, name)
        if kind in (bool, int):
            yield name, [float(value) if kind is bool else amount(value, MIDDLING_COUNT)]
        elif kind in (Card, Card | None):
            yield name, one_of(value, DECK)
        elif kind == tuple[Card, ...]:
            yield name, cards(value) + cards(value[-1:])  # the last is the top of a pile
        elif kind == tuple[int, ...]:
            padded = (*value, *[0] * view.players)
            yield name, [amount(number, MIDDLING_COUNT) for number in by_seat(view, padded)]
        elif kind in (tuple[Card | None, ...], tuple[tuple[Card, ...], ...]):
            piles = [(pile,) if isinstance(pile, Card) else pile or () for pile in value]
            yield name, cards(card for pile in piles for card in pile)


@cache
def _own_fields(kind: type[View]) -> list[tuple[str, Any]]:
    return [(field.name, field.type) for field in msgspec.structs.fields(kind)][len(View.__struct_fields__) :]
