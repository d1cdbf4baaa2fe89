"""Keeping score for Blackjack with real cards."""

from collections.abc import Mapping

from cardtable.engine.options import Value
from cardtable.games.teaching import Scorekeeper, Sheet


class BlackjackKeeper(Scorekeeper):
    question = "Who won this deal?"

    def note(self, sheet: Sheet, options: Mapping[str, Value]) -> str:
        return f"Deal {len(sheet) + 1} of {options['deals']}"

    def is_over(self, sheet: Sheet, options: Mapping[str, Value]) -> bool:
        return len(sheet) == options["deals"]


KEEPER = BlackjackKeeper()
