"""Nine card games as a library. Start with `new_game`."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from cardtable.engine import Bot, Card, Event, Game, IllegalMove, Move, View
from cardtable.games import GAMES, from_json, new_bot, new_game

__all__ = [
    "GAMES",
    "Bot",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "View",
    "from_json",
    "new_bot",
    "new_game",
]

if TYPE_CHECKING:
    pettingzoo: ModuleType
else:

    def __getattr__(name):
        """`cardtable.pettingzoo` works without an import of its own, and costs nothing until it is used."""
        if name == "pettingzoo":
            return import_module("cardtable.pettingzoo")
        raise AttributeError(f"module 'cardtable' has no attribute {name!r}")
