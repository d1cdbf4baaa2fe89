"""The upper half of each jack, queen and king, drawn with x = 0 down the middle of the card."""

from typing import NamedTuple

from .shapes import CREAM, DARK_GOLD, GOLD, INK, at, dot, line, patch, tag

STEEL = "#9fb0c7"
WOOD = "#8a5a33"
LEAF = "#3c9a55"


class Livery(NamedTuple):
    robe: str
    trim: str
    backdrop: str


class Sitter(NamedTuple):
    skin: str
    hair: str
    holds: str


LIVERIES = {
    "C": Livery("#17605c", "#4fb8a0", "#dcf1e6"),
    "D": Livery("#e2531f", "#ffa552", "#ffeccb"),
    "H": Livery("#d9202f", "#ff8f9c", "#ffe3e1"),
    "S": Livery("#283670", "#6c8be0", "#e0e8fb"),
}

SWORD = patch("M-2.5 58V35L0 30l2.5 5v23z", STEEL) + line("M-5 56H5M0 57v10", DARK_GOLD, 2.4)
SCEPTER = line("M0 40v28M-2.5 45h5", DARK_GOLD, 2.4) + dot(0, 38, 5, GOLD) + dot(0, 38, 2.3, "currentColor")
AXE = line("M-1 33v35", WOOD, 2.2) + patch("M-4 37h4l5-4q5 7 0 14l-5-4h-4z", STEEL)
STEM = line("M0 42v25", LEAF, 1.8) + patch("M0 55q0-7 7-7 0 7-7 7", LEAF)
TULIP = STEM + patch("m-5.5 33 3.5 3 2-4.5 2 4.5 3.5-3v6a5.5 5.5 0 0 1-11 0z", "#7a5cd6")
DAISY = STEM + line("M0 34v10m-4.3-7.5 8.6 5m0-5-8.6 5", "#f2647c", 4.4) + dot(0, 39, 2.5, GOLD)
WAND = line("M0 42v26", WOOD, 2) + patch(
    "m0 31 2.3 4.8 5.2.7-3.8 3.7.9 5.2L0 43l-4.6 2.4.9-5.2-3.8-3.7 5.2-.7z", DARK_GOLD
)
MIRROR = line("M0 46v22", DARK_GOLD, 2.4) + dot(0, 40, 6.5, DARK_GOLD) + dot(0, 40, 4.7, "#cdeeff")
QUILL = patch("M0 55q-9-13 2-24 7 13-2 24", LEAF) + line("M1 39Q0 50 0 67", WOOD, 1.2)
SPEAR = line("M0 42v26", WOOD, 2.2) + patch("m0 30 4.2 10L0 45l-4.2-5z", STEEL)
FLAG = patch("M-1 34h11l-3.5 5 3.5 5H-1z", "currentColor") + line("M-1 32v36", WOOD, 2)
SPOON = (
    line("M0 43v25", STEEL, 2.6)
    + tag("ellipse", cy=39, rx=5, ry=7.5, fill=STEEL)
    + line("M-2 40q-.5-3 1-5", CREAM, 1.2)
)

SITTERS = {
    "JC": Sitter("#f6c9a0", "#b5541f", SPOON),
    "QC": Sitter("#a86b45", "#2b1d1d", DAISY),
    "KC": Sitter("#e5ac7c", "#5a3825", SCEPTER),
    "JD": Sitter("#b57a50", "#2b1d1d", FLAG),
    "QD": Sitter("#f9d3b4", "#a8431c", MIRROR),
    "KD": Sitter("#f2c094", "#8c8794", AXE),
    "JH": Sitter("#f9d3b4", "#c98a24", QUILL),
    "QH": Sitter("#dba070", "#4a2820", WAND),
    "KH": Sitter("#a86b45", "#2b1d1d", SWORD),
    "JS": Sitter("#dba070", "#33262b", SPEAR),
    "QS": Sitter("#f6c9a0", "#262338", TULIP),
    "KS": Sitter("#c48a5c", "#f4f1ee", SWORD),
}


def court(rank: str, suit: str) -> str:
    livery, sitter = LIVERIES[suit], SITTERS[rank + suit]
    figure = {"J": _jack, "Q": _queen, "K": _king}[rank]
    return tag(
        "g",
        patch("M-26 70V32a26 26 0 0 1 52 0v38z", livery.backdrop),
        *figure(livery, sitter),
        line("M-32 70h64", GOLD, 3),
        tag("g", sitter.holds, dot(0, 61, 3.6, sitter.skin), transform=at(30, 0)),
        transform=at(50, 0),
    )


def _mirrored(*parts: str) -> str:
    return "".join(parts) + tag("g", *parts, transform="scale(-1 1)")


def _robe(livery: Livery) -> str:
    return patch("M-32 70q1-18 24-19H8q23 1 24 19z", livery.robe)


def _head(sitter: Sitter) -> str:
    return (
        patch("M-4 44h8v9q-4 4-8 0z", sitter.skin)
        + patch("M-12 25h24v12a12 12.5 0 0 1-24 0z", sitter.skin)
        + _mirrored(dot(5, 36, 1.6, INK), dot(8, 40.5, 2.3, "#f0506e55"))
        + line("M-1.3 40q1.3 1.2 2.6 0", "#0005", 1)
    )


def _jack(livery: Livery, sitter: Sitter) -> list[str]:
    return [
        patch("M-14 26h28l1.5 15q0 4-5 4h-21q-5 0-5-4z", sitter.hair),
        _robe(livery),
        patch("M0 51h8q23 1 24 19H0z", livery.trim),
        _mirrored(line("M18 56v13m6-10v10", GOLD, 1.6)),
        _head(sitter),
        _mirrored(patch("m0 55 6-5.5 7 2.5-5 8z", CREAM)),
        line("M-3.5 43.5q3.5 3.2 7 0", INK, 1.2),
        patch("M-13 26h26v8q-4-1-6-5-8 5-20 4z", sitter.hair),
        patch("M5 22Q5 8 22 7q0 13-17 15", GOLD),
        patch("M-14 27q-9-5-3-10 8-6 22-1 11 4 9 11z", livery.robe),
        line("M-13.5 27h27", livery.trim, 3.4),
        dot(8, 25.5, 2.6, GOLD),
    ]


def _queen(livery: Livery, sitter: Sitter) -> list[str]:
    return [
        patch("M0 19c12 0 17 8 16 18 0 5 6 8 4 14l-4 6h-32l-4-6c-2-6 4-9 4-14-1-10 4-18 16-18", sitter.hair),
        _robe(livery),
        patch("M-15 52h30L7 70H-7z", livery.trim),
        _mirrored(line("M15 53 8 69", GOLD, 2), dot(21, 61, 1.4, CREAM), dot(17, 65, 1.4, CREAM)),
        patch("M-9 51H9q-1 8-9 8t-9-8", sitter.skin),
        _head(sitter),
        _mirrored(
            dot(6, 53, 1.4, CREAM),
            dot(3.3, 55, 1.4, CREAM),
            dot(12.5, 43, 1.9, GOLD),
            line("m6 35.3 2-1.2", INK, 1),
        ),
        dot(0, 55.8, 1.7, GOLD),
        patch("M-3.4 43.2q3.4.6 6.8 0-1 3.2-3.4 3.2t-3.4-3.2", "#b3142e"),
        _mirrored(patch("M-.2 22H13l.5 15Q3 34-.2 27z", sitter.hair)),
        patch("m-10 24-3.5-10 8 4.5L0 10l5.5 8.5 8-4.5L10 24q-10-3-20 0", GOLD),
        _mirrored(dot(13.5, 13.5, 1.9, DARK_GOLD)),
        dot(0, 9.5, 2, DARK_GOLD),
        dot(0, 18.5, 2, livery.robe),
    ]


def _king(livery: Livery, sitter: Sitter) -> list[str]:
    return [
        _mirrored(line("M11.5 29 13 43", sitter.hair, 7)),
        _robe(livery),
        patch("M-9 55H9v15H-9z", livery.trim),
        _mirrored(
            patch("M6 49q10 0 16 5-3 9-10 16H7q4-10-1-21", CREAM), line("M16 55v1.5M12 61v1.5", INK, 1.5)
        ),
        _head(sitter),
        patch("M-13 37q2 6 7 5.5H6Q11 43 13 37q2 15-13 23-15-8-13-23", sitter.hair),
        patch("M-3.3 45.5h6.6a3.3 3 0 0 1-6.6 0", "#e8748f"),
        _mirrored(
            patch("M0 41.5q4-2 9 2.5-5 3-9-.5z", sitter.hair), line("M3 32.3q2-1.3 4.5 0", sitter.hair, 1.6)
        ),
        patch("M-11 22q0-11 11-11t11 11z", livery.robe),
        patch("m-14 27-3-16 9 8 8-11 8 11 9-8-3 16z", GOLD),
        line("M-13.5 26.5h27", DARK_GOLD, 3.4),
        patch("m0 15 2.6 3.8L0 22.6l-2.6-3.8z", livery.robe),
    ]
