"""What a game's optional `tutorial`, `coach` and `scorekeeper` modules are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardtable.engine import DECK, Card, stacked
from cardtable.engine.options import Value
from cardtable.games.entry import Entry

__all__ = ["Hint", "Scorekeeper", "Sheet", "Step", "Tutorial", "dealt"]

Sheet = Sequence[Sequence[int]]  # each round's scores, by seat


@dataclass(frozen=True)
class Hint:
    """What `coach.advise(view)` returns."""

    move: str
    reason: str  # one true sentence about these very cards


@dataclass(frozen=True)
class Step:
    """One move of a guided game. In its words, `{2}` stands for the name of seat 2."""

    seat: int
    move: str
    say: str = ""  # shown before the move, and until a later step says something else
    mistake: str = ""  # the usual wrong move, which `say` invites the learner to try
    because: str = ""  # why not, if `mistake` is legal but unwise. The rules explain an illegal one.


@dataclass(frozen=True)
class Tutorial:
    """A short scripted deal, which `tutorial` exports as TUTORIAL. The game stops after its last step."""

    players: int
    learner: int  # the seat
    decks: tuple[Sequence[str], ...]
    steps: tuple[Step, ...]
    closing: str
    options: Mapping[str, Value] = field(default_factory=dict)


def dealt(*hands: str, each: int, then: str = "") -> tuple[Card, ...]:
    """A deck that deals these hands, from the dealer's left, then these cards. Spare cards fill gaps."""
    named = " ".join((*hands, then)).split()
    spare = [card for card in DECK if card not in named]
    filled = [hand + [spare.pop() for _ in range(each - len(hand))] for hand in map(str.split, hands)]
    return stacked([*(card for cards in zip(*filled, strict=True) for card in cards), *then.split()])


class Scorekeeper:
    """Keeps score for a game with real cards. This one counts wins; `scorekeeper` may export KEEPER."""

    # How a round is entered: a number for each player, or a tap on one player, or on one or more.
    entry: Literal["numbers", "one", "some"] = "some"
    best: Literal["low", "high"] = "high"
    question = "Who won?"
    adds_up_to: int | None = None  # the numbers of one round, if they always do

    def note(self, sheet: Sheet, options: Mapping[str, Value]) -> str:
        """What the table should know before its next round."""
        return f"Game {len(sheet) + 1}"

    def check(self, scores: Sequence[int], sheet: Sheet, options: Mapping[str, Value]) -> Sequence[int]:
        """Return the round as it goes on the sheet, or raise a ValueError that says what is wrong."""
        if not any(scores) or not set(scores) <= {0, 1}:
            raise ValueError("Choose who won.")
        return scores

    def show(self, total: int) -> str:
        return str(total)

    def out(self, sheet: Sheet, options: Mapping[str, Value]) -> Sequence[int]:
        """The seats that play no more rounds."""
        return ()

    def tally(self, options: Mapping[str, Value]) -> Sequence[str]:
        """Letters for each player to circle on a printed score sheet. With none, it has a row for a round."""
        return ()

    def is_over(self, sheet: Sheet, options: Mapping[str, Value]) -> bool:
        """Whether the rules end the game here. A table can always finish sooner."""
        return False


def scorekeeper_of(entry: Entry) -> Scorekeeper:
    module = entry.part("scorekeeper")
    return module.KEEPER if module else Scorekeeper()


def totals(sheet: Sheet) -> list[int]:
    """By seat, once there is a round on the sheet."""
    return [sum(column) for column in zip(*sheet, strict=True)]
