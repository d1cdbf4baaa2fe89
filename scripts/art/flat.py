"""Turns a drawing into a few plain paths, with no groups and no transforms.

A browser copies, styles and tracks every element of a face for each card on the screen, and a transform costs
it most of all. Points are complex numbers here, so that scaling and turning are one multiplication.
"""

import cmath
import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from .shapes import tag

NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
NUMBERS_A_STEP = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


class Frame(NamedTuple):
    """Where a drawing's own coordinates lie on the card."""

    origin: complex = 0
    factor: complex = 1
    mirrored: bool = False

    def step(self, vector: complex) -> complex:
        return self.factor * (-vector.conjugate() if self.mirrored else vector)

    def within(self, transform: str) -> "Frame":
        frame = self
        for name, written in re.findall(r"(\w+)\((.*?)\)", transform):
            match name, [float(number) for number in written.split()]:
                case "translate", [x, y]:
                    frame = frame._replace(origin=frame.origin + frame.step(complex(x, y)))
                case "scale", [-1, 1]:
                    frame = frame._replace(mirrored=not frame.mirrored)
                case "scale", [scale]:
                    frame = frame._replace(factor=frame.factor * scale)
                case "rotate", [degrees] if not frame.mirrored:
                    frame = frame._replace(factor=frame.factor * cmath.rect(1, math.radians(degrees)))
                case _:
                    raise ValueError(f"Cannot flatten {transform}")
        return frame


class Mark(NamedTuple):
    course: str
    paint: dict[str, str]
    mirrored: bool  # such an outline winds the other way, and would cut a hole in one that it overlaps


def marks(drawing: str) -> list[Mark]:
    return list(_marks(ElementTree.fromstring(tag("g", drawing)), Frame()))


def paths(painted: Iterable[Mark]) -> str:
    """Neighbors in the same paint become one path."""
    joined: list[Mark] = []
    for mark in painted:
        if joined and (joined[-1].paint, joined[-1].mirrored) == (mark.paint, mark.mirrored):
            joined[-1] = mark._replace(course=joined[-1].course + mark.course)
        else:
            joined.append(mark)
    return "".join(tag("path", d=mark.course, **mark.paint) for mark in joined)


def _marks(element: ElementTree.Element, outer: Frame) -> Iterator[Mark]:
    frame = outer.within(element.get("transform", ""))
    if element.tag == "g":
        for child in element:
            yield from _marks(child, frame)
        return
    paint = {name: value for name, value in element.items() if name in ("fill", "stroke")}
    if width := element.get("stroke-width"):
        paint["stroke-width"] = _written([float(width) * abs(frame.factor)])
    if element.tag == "path":
        course = "".join(_course(element.attrib["d"], frame))
        yield Mark(course, paint, frame.mirrored and "stroke" not in paint)
    else:
        yield Mark(_oval(element, frame), paint, mirrored=False)


def _oval(element: ElementTree.Element, frame: Frame) -> str:
    center = frame.origin + frame.step(complex(float(element.get("cx", 0)), float(element.get("cy", 0))))
    rx, ry = (float(element.get(name) or element.attrib["r"]) * abs(frame.factor) for name in ("rx", "ry"))
    rx = round(rx, 2)
    halves = (f"a{_written([rx, ry, 0, 0, 1, across, 0])}" for across in (2 * rx, -2 * rx))
    return f"M{_written([center.real - rx, center.imag])}{''.join(halves)}"


def _course(course: str, frame: Frame) -> Iterator[str]:
    """Every step but a move is written relative to the last, so that copies of a shape compress well."""
    pen = start = 0j
    for letter, numbers in _steps(course):
        kind = letter.lower()
        if kind == "z":
            pen = start
            yield "z"
            continue
        base = pen if letter.isupper() else 0j
        arc: list[float] = []
        if kind == "h":
            kind, numbers = "l", [numbers[0], base.imag]
        elif kind == "v":
            kind, numbers = "l", [base.real, numbers[0]]
        elif kind == "a":
            # Radii are rounded down: one that is a hair too long would flatten a half circle.
            radii = [math.floor(100 * radius * abs(frame.factor) + 1e-6) / 100 for radius in numbers[:2]]
            arc, numbers = [*radii, 0, numbers[3], bool(numbers[4]) != frame.mirrored], numbers[5:]
        vectors = [complex(x, y) - base for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        pen += vectors[-1]
        if kind == "m":
            start = pen
            kind, points = "M", [frame.origin + frame.step(pen)]
        else:
            points = [frame.step(vector) for vector in vectors]
        yield kind + _written([*arc, *(part for point in points for part in (point.real, point.imag))])


def _steps(course: str) -> Iterator[tuple[str, list[float]]]:
    for letter, written in re.findall(r"([A-Za-z])([^A-Za-z]*)", course):
        if letter in "zZ":
            yield letter, []
            continue
        numbers, size = [float(number) for number in NUMBER.findall(written)], NUMBERS_A_STEP[letter.lower()]
        repeated = {"M": "L", "m": "l"}.get(letter, letter)
        for first in range(0, len(numbers), size):
            yield repeated if first else letter, numbers[first : first + size]


def _written(numbers: list[float]) -> str:
    text = " ".join(f"{round(number, 2) + 0:g}" for number in numbers)
    return re.sub(r"\b0\.", ".", text).replace(" -", "-")
