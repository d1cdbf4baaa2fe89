"""A report in sentences, for the table and the plot alike."""

from collections.abc import Sequence
from math import perm, sqrt
from statistics import NormalDist

from cardtable.engine.words import listed
from cardtable.games import GAMES
from cardtable.lab.report import Report, Standing

FALSE_ALARMS = 0.01  # how often equal players may be told that one of them is better


def title(report: Report) -> str:
    return f"{GAMES[report.game].title}: {_games(report.games)}"


def setting(report: Report) -> str:
    """All that is needed to get the same result again."""
    changed = [
        f"{option.name}={str(report.options[option.name]).lower()}"
        for option in GAMES[report.game].rules.house_rules
        if report.options[option.name] != option.default
    ]
    return " · ".join([f"{report.players} players", "seats rotated", *changed, f"seed {report.seed}"])


def score_heading(report: Report) -> str:
    return f"{GAMES[report.game].rules.best} is best"


def verdict(standings: Sequence[Standing]) -> str:
    """A sign test for each pair, made stricter by the number of pairs, since one of many is often lucky."""
    best = max(standings, key=lambda standing: standing.wins)
    if not best.wins:
        return "No game was finished, so nobody won."
    needed = NormalDist().inv_cdf(1 - FALSE_ALARMS / perm(len(standings), 2))
    beaten = [
        other.name for other in standings if best.wins - other.wins > needed * sqrt(best.wins + other.wins)
    ]
    if not beaten:
        return "The differences could be luck."
    others = "all the others" if 1 < len(beaten) == len(standings) - 1 else listed(beaten)
    return f"More than luck: {best.name} wins more than {others}."


def length(report: Report) -> str:
    minutes = "a minute" if report.mean_minutes < 1.5 else f"{report.mean_minutes:,.0f} minutes"
    moves = f"{'at least ' if report.unfinished else ''}{report.mean_moves:,.1f} moves"
    return f"A game averages {moves}: about {minutes} at a real table."


def cautions(report: Report) -> list[str]:
    """What makes the figures mean less than they seem to."""
    found = []
    if report.games < report.games_wanted:
        found.append(f"Stopped early, after {report.games:,} of {_games(report.games_wanted)}.")
    if report.unfinished:
        found.append(
            f"{_games(report.unfinished)} hit the limit of {report.move_limit:,} moves, and had no winner."
        )
    return found


def sharing(report: Report) -> str:
    return f"{_games(report.shared)} ended in a tie, which is a win for each winner." if report.shared else ""


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
