"""The games, a folder each, and their catalogue."""

from cardtable.games.catalogue import GAMES
from cardtable.games.entry import LEVELS, Entry, Timing
from cardtable.games.making import from_json, new_bot, new_game

__all__ = ["GAMES", "LEVELS", "Entry", "Timing", "from_json", "new_bot", "new_game"]
