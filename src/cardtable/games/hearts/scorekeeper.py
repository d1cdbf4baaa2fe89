"""Keeping score for Hearts with real cards."""

from collections.abc import Mapping, Sequence

from cardtable.engine.options import Value
from cardtable.games.hearts.rules import ALL_POINTS, PASSES, POINTS, QUEEN_OF_SPADES
from cardtable.games.teaching import Scorekeeper, Sheet, totals

PASSING = {1: "pass left", 3: "pass right", 2: "pass across", 0: "no pass"}
MOON = [0, ALL_POINTS, ALL_POINTS, ALL_POINTS]


class HeartsKeeper(Scorekeeper):
    entry = "numbers"
    best = "low"
    question = "How many points did you take?"
    adds_up_to = ALL_POINTS

    def note(self, sheet: Sheet, options: Mapping[str, Value]) -> str:
        steps = PASSES[len(sheet) % len(PASSES)] if options["passing"] else 0
        return f"Round {len(sheet) + 1}: {PASSING[steps]}"

    def check(self, scores: Sequence[int], sheet: Sheet, options: Mapping[str, Value]) -> Sequence[int]:
        if sorted(scores) == MOON:
            if options["moon"]:
                return scores
            raise ValueError("This table does not shoot the moon. Whoever took every point scores 26.")
        if min(scores) < 0:
            raise ValueError("Nobody can take fewer than 0 points.")
        if sum(scores) != ALL_POINTS:
            raise ValueError(
                f"That makes {sum(scores)}, but the points must add up to {ALL_POINTS}. "
                "Count again: 1 for each heart, and 13 for the queen of spades."
            )
        if max(scores) < POINTS[QUEEN_OF_SPADES]:
            raise ValueError("Who took the queen of spades? That player has at least 13 points.")
        if options["moon"] and ALL_POINTS in scores:
            return [ALL_POINTS - points for points in scores]
        return scores

    def is_over(self, sheet: Sheet, options: Mapping[str, Value]) -> bool:
        if not sheet:
            return False
        return max(totals(sheet)) >= int(options["target"]) or len(sheet) == options["rounds"]


KEEPER = HeartsKeeper()
