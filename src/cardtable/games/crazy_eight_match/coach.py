"""The two Eights share their hints."""

from cardtable.games.eights.coach import advise

__all__ = ["advise"]
