"""The check that nothing a viewer is given depends on cards that they have not seen."""

import random
from collections.abc import Iterable, Sequence
from typing import Any

from cardtable.engine import Bot, Game, IllegalMove
from cardtable.games import Entry
from cardtable.scene import cue_for
from cardtable.testing.faults import require
from cardtable.testing.rules import attempts


def check_twins(
    entry: Entry, game: Game[Any], twin: Game[Any], viewer: int | None, bots: Iterable[type[Bot[Any]]]
) -> None:
    tried = [] if viewer is None else attempts(game, viewer, random.Random(len(game.moves)))
    ours, theirs = (_given(entry, each, viewer, tried, list(bots)) for each in (game, twin))
    who = "a spectator" if viewer is None else f"seat {viewer}"
    for name, value in ours.items():
        if value != theirs[name]:
            require(False, f"Hidden cards leak to {who} through the {name}: {_contrast(value, theirs[name])}")


def _given(
    entry: Entry, game: Game[Any], viewer: int | None, tried: Sequence[str], bots: list[type[Bot[Any]]]
) -> dict[str, object]:
    view, events = game.view(viewer), game.events(viewer)
    given: dict[str, object] = {
        "events": events,
        "view": view,
        "decision number": game.decision,
        "table": entry.scene.table(game.view(None)),
        "cues": [cue_for(entry.scene, event) for event in events[-20:]],
    }
    if viewer is not None:
        given["private scene"] = entry.scene.private(view, viewer)
        given["refusals"] = [_answer(game, viewer, text) for text in tried]
    for kind in bots if view.legal_moves else ():
        bot = kind(1)
        move = bot.choose(view)
        require(move in view.legal_moves, f"{kind.__name__} chose {move!r}, which is not legal.")
        given[f"choice of {kind.__name__}"] = move, bot.delay(view, move)
    return given


def _answer(game: Game[Any], seat: int, text: str) -> tuple[str, ...]:
    try:
        return (game.check(seat, text),)
    except IllegalMove as error:
        return text, error.rule, str(error)


def _contrast(one: object, other: object) -> str:
    """The two, around the first place where they differ."""
    texts = repr(one), repr(other)
    place = next((at for at, (a, b) in enumerate(zip(*texts, strict=False)) if a != b), 0)
    return " against ".join(f"...{text[max(0, place - 80) : place + 60]}..." for text in texts)
