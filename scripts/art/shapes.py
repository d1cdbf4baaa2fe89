"""The few SVG shapes, inks and suit outlines that every drawing uses.

Browsers disagree about gradients, clips and style sheets inside a sprite loaded from another file, so
the drawings use plain shapes and presentation attributes only.
"""

INK = "#1d2233"
RED = "#d9202f"
GOLD = "#ffc53d"
DARK_GOLD = "#d9951a"
CREAM = "#fffdf8"
PAPER = f"var(--card-paper,{CREAM})"

# Each outline fits a 20 by 20 square around the origin.
SUITS = {
    "C": "M0-10a4.9 4.9 0 0 1 4 7.7A4.9 4.9 0 1 1 1.1 4.3Q1.3 8 3.8 10h-7.6Q-1.3 8-1.1 4.3"
    "A4.9 4.9 0 1 1-4-2.3 4.9 4.9 0 0 1 0-10z",
    "D": "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5z",
    "H": "M0 9.6C-3 5.4-9.6 1.6-9.6-4c0-6.2 7.8-7.2 9.6-1.2 1.8-6 9.6-5 9.6 1.2C9.6 1.6 3 5.4 0 9.6z",
    "S": "M0-10.4C3-6 9.2-3 9.2 2c0 5-6 6-8.2 2.4Q1.3 8 3.8 10h-7.6Q-1.3 8-1 4.4"
    "C-3.2 8-9.2 7-9.2 2-9.2-3-3-6 0-10.4z",
}


def tag(name: str, *children: str, **attributes: str | float) -> str:
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(*children: str, **attributes: str) -> str:
    lines = "".join(f"\n{child}" for child in children)
    return tag("svg", lines, "\n", xmlns="http://www.w3.org/2000/svg", **attributes) + "\n"


def patch(outline: str, fill: str) -> str:
    return tag("path", d=outline, fill=fill)


def line(course: str, stroke: str, width: float) -> str:
    return tag("path", d=course, fill="none", stroke=stroke, stroke_width=width)


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill)


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """A transform that puts a drawing's origin at (x, y)."""
    scaled = f"scale({scale:g})" if scale != 1 else ""
    turned = f"rotate({turn:g})" if turn else ""
    return f"translate({x:g} {y:g}){scaled}{turned}"


def suit_mark(suit: str, transform: str, fill: str = "currentColor") -> str:
    return tag("path", d=SUITS[suit], transform=transform, fill=fill)
