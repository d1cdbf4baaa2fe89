"""What a table looks like and what it offers, as plain data. It says what things mean, not where pixels go.

Sentences stand in for names with `{2}` and `{2's}`, which a front end turns into "Sam" and "Sam's", or "you"
and "your". Write them so that both fit: "{2} took the trick", "Waiting for {2}".
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from cardtable.engine import Card, Event, View
from cardtable.engine.game import GAME_OVER
from cardtable.engine.words import counted, listed

__all__ = [
    "DECK_ID",
    "Carry",
    "Choice",
    "Choose",
    "Cue",
    "Line",
    "Motion",
    "Offer",
    "Pick",
    "Place",
    "Press",
    "Private",
    "Recap",
    "Scene",
    "Seat",
    "Table",
    "Tap",
    "Token",
    "Zone",
    "hand_id",
    "hidden_hands",
    "open_hand",
    "seat_id",
    "waiting_prompt",
    "who",
]

V = TypeVar("V", bound=View, contravariant=True)
Place = tuple[int, int]  # column and row in the middle of the table, each from 0 to 2; (1, 1) is the center


class _Data(Struct, frozen=True, omit_defaults=True, gc=False):
    """Defaults are left out on the wire."""


class Seat(_Data, frozen=True):
    """What the game says about a seat. The room adds who sits there."""

    score: int
    waiting: bool = False  # the table is waiting for them
    role: str = ""  # "Dealer"
    note: str = ""  # "3 points this round"
    out: bool = False  # no longer in play


class Zone(_Data, frozen=True):
    """Somewhere that cards lie: beside its `owner`, or else at a `place` in the middle.

    Of its `count` cards the last are `cards`, face up, and those before them are face down.
    """

    id: str
    style: Literal["fan", "stack", "cascade", "row", "trick"]
    count: int
    cards: tuple[Card, ...] = ()
    owner: int | None = None
    place: Place | None = None
    label: str = ""
    played_by: tuple[int, ...] = ()  # in a trick, the seat that each card lies in front of


class Token(_Data, frozen=True):
    """Something in the middle that is not a card: the spoons, the suit in force, the rank due."""

    label: str  # all that it means, as it would be read aloud
    place: Place
    icon: str = ""  # "spoon", "red", "black", or a suit such as "clubs"
    count: int = 1  # of the icon
    text: str = ""  # a few characters, shown large


class Line(_Data, frozen=True):
    seat: int | None
    text: str = ""
    cards: tuple[Card, ...] = ()
    best: bool = False


class Recap(_Data, frozen=True):
    """A finished trick, deal or round, for people to look at."""

    title: str
    lines: tuple[Line, ...]


class Table(_Data, frozen=True):
    """What everyone can see."""

    seats: tuple[Seat, ...]
    zones: tuple[Zone, ...]
    unit: str  # what a score counts, in the singular: "point"
    round: int = 1
    status: str = ""  # "Round 2 · first to 100"
    tokens: tuple[Token, ...] = ()
    last: Recap | None = None  # the last trick or deal
    sheet: tuple[tuple[int, ...], ...] = ()  # each finished round's scores, by seat


class _Offer(_Data, frozen=True, tag_field="kind", tag=str.lower):
    """Something that a seat can do, and the move that it stands for."""


class Press(_Offer, frozen=True):
    """A button."""

    label: str
    move: str
    zone: str = ""  # tapping this zone does the same
    icon: str = ""
    look: Literal["plain", "main", "shout"] = "main"
    # Once pressed, the front end goes on pressing it: until it is not on offer, or whenever it is this round.
    again: Literal["", "while-offered", "this-round"] = ""
    switch: str = ""  # the label of a switch that presses it whenever it is on offer


class Tap(_Offer, frozen=True):
    """Tap one of `cards`. The move is the verb and that card."""

    zone: str
    verb: str
    cards: tuple[Card, ...]


class Pick(_Offer, frozen=True):
    """Select some of a zone's cards, then confirm. The move is the verb and those cards."""

    zone: str
    verb: str
    least: int
    most: int
    labels: tuple[str, ...]  # of the button, for each number of cards from `least` to `most`


class Choice(_Data, frozen=True):
    label: str
    move: str
    icon: str = ""


class Choose(_Offer, frozen=True):
    """Tap a card, then answer a question about it."""

    zone: str
    card: Card
    question: str
    choices: tuple[Choice, ...]


class Carry(_Offer, frozen=True):
    """Take a card, or the whole zone if there is no `card`, to one of the `targets`."""

    zone: str
    targets: dict[str, str]  # a zone's id or `seat_id(n)`, and the move
    card: Card | None = None
    prompt: str = ""  # while it is lifted: "Ask whom for queens?"


Offer = Press | Tap | Pick | Choose | Carry


class Private(_Data, frozen=True):
    """What one seat has besides the table."""

    prompt: str  # what to do now, or what is being waited for
    zones: tuple[Zone, ...] = ()  # these replace the table's zones of the same id
    offers: tuple[Offer, ...] = ()
    # The moves meant by a gesture that is not on offer, so that the rules can be asked why not.
    why_tap: str = ""  # tapping a card in one's hand: "play {card}"
    why_carry: str = ""  # "play {card} {target}"
    why_carry_zone: str = ""  # "move {zone} {target}"


class Motion(_Data, frozen=True):
    """`count` cards go from one zone to another, `cards` face up. Within one zone, they turn over.

    Either end may also be `seat_id(n)`, or DECK_ID for the middle of the table.
    """

    source: str
    target: str
    count: int = 1
    cards: tuple[Card, ...] = ()


class Cue(_Data, frozen=True):
    """How one event is shown."""

    text: str = ""  # for the log and for screen readers
    motions: tuple[Motion, ...] = ()
    banner: str = ""  # a few words, shown large: "No Cap!"
    chant: tuple[str, ...] = ()  # a word for each card that moves
    hold: float = 0  # seconds that people need to take it in, before its motions. Bots wait too.
    recap: Recap | None = None
    quiet: bool = False  # routine: no sound, and not worth interrupting a screen reader for


class Scene(ABC, Generic[V]):
    """How one game is shown. It is given views, and so cannot give anything away."""

    @abstractmethod
    def table(self, view: V) -> Table:
        """The table, from a spectator's view. It is made once for everyone."""

    @abstractmethod
    def private(self, view: V, seat: int) -> Private:
        """What is added for the seat whose view this is."""

    @abstractmethod
    def cue(self, event: Event) -> Cue:
        """One event of this game's own kinds. The same event always gives the same cue."""


def cue_for(scene: Scene[Any], event: Event) -> Cue:
    """Any event, including the kinds that the engine tells for every game."""
    if event.kind == GAME_OVER:
        return Cue(f"{who(event.detail)} won the game!")
    if event.kind == "deal":
        motion = Motion(DECK_ID, hand_id(event.seat), event.count, event.cards)
        return Cue(f"{{{event.seat}}} got {counted(event.count, 'card')}.", (motion,), quiet=True)
    return scene.cue(event)


DECK_ID = "deck"


def hand_id(seat: int) -> str:
    return f"hand:{seat}"


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def hidden_hands(view: View) -> list[Zone]:
    """Everyone's hand, face down."""
    return [Zone(hand_id(seat), "fan", size, owner=seat) for seat, size in enumerate(view.hand_sizes)]


def open_hand(seat: int, cards: Sequence[Card]) -> Zone:
    """A hand, face up, in the order given."""
    return Zone(hand_id(seat), "fan", len(cards), tuple(cards), seat)


def who(seats: Iterable[int]) -> str:
    """As in "{1} and {3}"."""
    return listed([f"{{{seat}}}" for seat in seats])


def waiting_prompt(view: View) -> str:
    """The prompt for a seat that has nothing to do."""
    return "The game is over." if view.is_over else _waiting_for(view.to_act)


@lru_cache(maxsize=1024)
def _waiting_for(seats: tuple[int, ...]) -> str:
    return f"Waiting for {who(seats)}."


def with_names(sentence: str, names: Sequence[str], me: int | None = None) -> str:
    """Put names into a sentence, with "you" for the seat `me`."""

    def name(found: re.Match[str]) -> str:
        seat, owns = int(found[1]), bool(found[2])
        if seat != me:
            return names[seat] + ("'s" if owns else "")
        word = "your" if owns else "you"
        return word.capitalize() if re.search(r"(^|[.!?] )$", sentence[: found.start()]) else word

    return re.sub(r"\{(\d)('s)?\}", name, sentence)
