"""The 52 faces and the back, each 100 wide and 140 tall.

A face can be named from its left 22 units alone (a fan) or its top 31 (a cascade). A red card's rank is
underlined, so that its color can be told without seeing hue.
"""

from .courts import court
from .flat import Mark, marks, paths
from .shapes import (
    CREAM,
    DARK_GOLD,
    GOLD,
    INK,
    PAPER,
    RED,
    SUITS,
    at,
    document,
    dot,
    line,
    patch,
    suit_mark,
    tag,
)

# Pen strokes, 12 wide and 18 tall around the origin.
RANKS = {
    "A": "M-6 9 0-9 6 9M-4 4h8",
    "2": "M-5.2-4.5C-5-10.5 5.2-10.5 5.2-4 5.2 0-2 4-5.3 9H5.5",
    "3": "M-4.8-9h9.6L-.8-1.7C7.5-2.2 7.2 9 0 9q-4 0-5.4-3",
    "4": "M3 9V-9L-6 4.3H6",
    "5": "M4.7-9h-8.5l-.9 8C7.5-6 8.5 9-.3 9q-3.5 0-5-2.6",
    "6": "M3.5-9Q-5.4-8.5-5.4 3.6a5.4 5.4 0 1 0 10.8 0 5.4 5.4 0 1 0-10.8 0",
    "7": "M-5.5-9h11Q0-1-1.8 9",
    "8": "M0-1.2a4.4 3.9 0 1 1 .01 0 5.4 5.1 0 1 1-.02 0",
    "9": "M-3.5 9Q5.4 8.5 5.4-3.6a5.4 5.4 0 1 0-10.8 0 5.4 5.4 0 1 0 10.8 0",
    "T": "M-7.8-7-5.6-9V9M-.3-5a3.9 4 0 0 1 7.8 0V5A3.9 4 0 0 1-.3 5z",
    "J": "M-.5-9h5V4C4.5 10.5-5 10.5-5 4",
    "Q": "M-6-3a6 6 0 0 1 12 0v6A6 6 0 0 1-6 3zM1 4l5.5 6",
    "K": "M-5-9V9M5-9-5 2.5M-1.2-1.5 5.7 9",
}

# For each number card, the heights of the pips in both side columns, and in the middle one.
PIPS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (26, 114)),
    "3": ((), (26, 70, 114)),
    "4": ((26, 114), ()),
    "5": ((26, 114), (70,)),
    "6": ((26, 70, 114), ()),
    "7": ((26, 70, 114), (48,)),
    "8": ((26, 70, 114), (48, 92)),
    "9": ((22, 54, 86, 118), (70,)),
    "T": ((22, 54, 86, 118), (38, 102)),
}
RED_SUITS = "DH"
HALF_TURN = at(100, 140, 1, 180)
ROUND_PEN = {"stroke_linecap": "round", "stroke_linejoin": "round"}


def deck() -> str:
    faces = [_face(rank, suit) for suit in SUITS for rank in RANKS]
    return document(*faces, _card("back", *_back()))


def back() -> str:
    """On its own, to be made a bitmap: a table has dozens of backs, and a browser redraws each vector one."""
    return document(_card("back", *_back()), tag("use", href="#back"), viewBox="0 0 100 140")


def _card(name: str, *parts: str, **attributes: str) -> str:
    paper = tag("rect", x=0.5, y=0.5, width=99, height=139, rx=7.5, fill=PAPER, stroke="#b9b2a3")
    return tag("symbol", tag("g", paper, *parts, **ROUND_PEN, **attributes), id=name, viewBox="0 0 100 140")


def _face(rank: str, suit: str) -> str:
    return _card(
        rank + suit,
        tag("g", paths(_regular(rank, suit)), display="var(--card-regular,inline)"),
        tag("g", paths(marks("".join(_large(rank, suit)))), display="var(--card-large,none)"),
        color=f"var(--suit-{suit},{RED if suit in RED_SUITS else INK})",
        fill="currentColor",
    )


def _regular(rank: str, suit: str) -> list[Mark]:
    corner = _rank(rank, suit, at(12.5, 16.5, 1.05), 3.5) + suit_mark(suit, at(12.5, 42, 0.82))
    if rank in PIPS:
        return _both_ways(corner) + marks("".join(_pips(rank, suit)))
    # With no pips along the top, a cascade needs the suit in the other corner too.
    corners = corner + suit_mark(suit, at(86, 16, 0.9))
    if rank == "A":
        return marks("".join(_ace(suit))) + _both_ways(corners)
    brooch = dot(50, 70, 7.5, GOLD) + dot(50, 70, 6, PAPER) + suit_mark(suit, at(50, 70, 0.42))
    return _both_ways(court(rank, suit) + corners) + marks(brooch)


def _large(rank: str, suit: str) -> list[str]:
    return [
        _rank(rank, suit, at(14, 18, 1.2), 4),
        suit_mark(suit, at(13.5, 49, 0.95)),
        suit_mark(suit, at(82, 18, 1.2)),
        _rank(rank, suit, at(54, 47, 2.3), 4.2, underline=False),
        suit_mark(suit, at(54, 105, 2.7)),
    ]


def _rank(rank: str, suit: str, transform: str, weight: float, *, underline: bool = True) -> str:
    strokes = line(RANKS[rank], "currentColor", weight * (0.88 if rank == "T" else 1))
    if underline and suit in RED_SUITS:
        strokes += line("M-6.5 13.3h13", "currentColor", 1.6)
    return tag("g", strokes, transform=transform)


def _both_ways(drawing: str) -> list[Mark]:
    """Each mark beside its upside-down twin, so that the two can be one path."""
    twins = zip(marks(drawing), marks(tag("g", drawing, transform=HALF_TURN)), strict=True)
    return [mark for pair in twins for mark in pair]


def _pips(rank: str, suit: str) -> list[str]:
    sides, middle = PIPS[rank]
    places = [(x, y) for x in (35, 65) for y in sides] + [(50, y) for y in middle]
    scale = 1.5 if not sides else 1.2 if len(places) <= 6 else 1.05 if len(places) <= 8 else 0.95
    return [suit_mark(suit, at(x, y, scale, 180 * (y > 70))) for x, y in places]


def _ace(suit: str) -> list[str]:
    rays = [
        tag("path", d="M0-38l2.2 4.5L0-31l-2.2-2.5z", transform=at(50, 70, 1, turn), fill=DARK_GOLD)
        for turn in range(0, 360, 30)
    ]
    return [
        dot(50, 70, 29, "#fff0c4"),
        *rays,
        suit_mark(suit, at(50, 69.5, 2.3)),
        tag("path", d=SUITS[suit], transform=at(50, 69.5, 0.75), fill=GOLD),
    ]


def _back() -> list[str]:
    blue = "#27458f"
    lattice = "".join(
        f"M{14 + 12 * column + 6 * (row % 2)} {12 + 9 * row}l3 4-3 4-3-4z"
        for row in range(13)
        for column in range(7 - row % 2)
    )
    petals = [
        tag("g", suit_mark(suit, at(0, -11, 0.62), fill), transform=at(50, 70, 1, 90 * index))
        for index, (suit, fill) in enumerate((("S", blue), ("H", RED), ("C", blue), ("D", RED)))
    ]
    return [
        tag("rect", x=5, y=5, width=90, height=130, rx=4.5, fill=blue),
        patch(lattice, "#5275c9"),
        tag("rect", x=8, y=8, width=84, height=124, rx=2.5, fill="none", stroke=GOLD),
        dot(50, 70, 28, blue),
        dot(50, 70, 24, GOLD),
        dot(50, 70, 21, CREAM),
        *petals,
        dot(50, 70, 2.2, DARK_GOLD),
    ]
