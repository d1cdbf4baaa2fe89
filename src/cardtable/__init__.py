"""Nine card games as a library. Start with `new_game`."""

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
