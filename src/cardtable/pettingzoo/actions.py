"""Moves as one or a few choices from a fixed list.

A game's encoding.py may name its `ACTIONS`. A move that is among them is one choice. Any other is a choice
for each of its cards and words, named with its verb: "pass 2C", "pass 9H", "pass QS". Where a move could end
or go on, the choice "done" ends it. `action_for(view, move)` may give a move another name among the actions.
`IN_STEPS = False` says that every move is one choice, so observations need no room for the choices so far.
"""

from collections.abc import Sequence

from cardtable.engine import DECK, RANKS, SUITS, CardChoices, Move, View
from cardtable.games import Entry

DONE = "done"

_COMMON_WORDS = (*RANKS, *SUITS, "0", "1", "red", "black", "N", "E", "W", "NE", "SE", "SW", "NW")


class Actions:
    def __init__(self, entry: Entry) -> None:
        encoding = entry.part("encoding")
        self.names: tuple[str, ...] = tuple(map(str, getattr(encoding, "ACTIONS", None) or _guess(entry)))
        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._rename = getattr(encoding, "action_for", lambda view, move: move)
        self._title = entry.title
        self.in_steps: bool = getattr(encoding, "IN_STEPS", True)  # some move takes more than one choice

    def choices(self, view: View, made: tuple[int, ...]) -> dict[int, Move | None]:
        """What may follow the choices already `made`, and the move that each completes, if it does."""
        if isinstance(view.legal_moves, CardChoices):
            return self._card_choices(view.legal_moves, made)
        found: dict[int, Move | None] = {}
        finished = None
        for move in view.legal_moves:
            steps = self.spell(view, move)
            if steps == made:
                finished = move
            elif steps[: len(made)] == made:
                step = steps[len(made)]
                found[step] = move if len(steps) == len(made) + 1 and step not in found else None
        if finished:
            found[self._number(DONE)] = finished
        return found

    def spell(self, view: View, move: Move) -> tuple[int, ...]:
        """The choices that make a move, without any "done"."""
        name = self._rename(view, move)
        if name in self._numbers or not (move.cards or move.words):
            return (self._number(name),)
        return tuple(self._number(f"{move.verb} {part}") for part in (*move.cards, *move.words))

    def _card_choices(self, legal: CardChoices, made: tuple[int, ...]) -> dict[int, Move | None]:
        """These are too many to go through, and their cards may be picked in any order."""
        so_far = " ".join([legal.verb, *(self.names[step].split()[-1] for step in made)])
        last = len(made) + 1 == legal.most
        found = {
            step: Move(f"{so_far} {card}") if last else None
            for card in legal.cards
            if (step := self._number(f"{legal.verb} {card}")) not in made
        }
        if len(made) >= legal.least:
            found[self._number(DONE)] = Move(so_far)
        return found

    def _number(self, name: str) -> int:
        if name not in self._numbers:
            raise ValueError(
                f"{self._title} needs {name!r} among the ACTIONS of an encoding.py in its folder."
            )
        return self._numbers[name]


def _guess(entry: Entry) -> Sequence[str]:
    """For a game that names no actions: whatever might follow each verb, going by its example moves."""
    names: list[str] = []
    for example in map(Move, entry.rules.examples):
        parts = (*(DECK if example.cards else ()), *example.words, *(_COMMON_WORDS if example.words else ()))
        names += [example.verb, *(f"{example.verb} {part}" for part in parts)]
    return list(dict.fromkeys([*names, DONE]))
