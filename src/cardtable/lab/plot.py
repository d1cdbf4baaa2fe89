"""A report as a picture, to project or to print. It needs the extra `plot`."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from cardtable.lab import findings
from cardtable.lab.intervals import percentile
from cardtable.lab.report import Report, Standing
from cardtable.lab.tally import Tally

INK, MUTED, RULE, RED = "#1d2a26", "#5b6863", "#dfe4e1", "#b3261e"
PLAYERS, SEATS, LENGTHS = "#4fae8b", "#6ea3d8", "#eab54e"
NAMES_WIDTH = 101  # points, to the left of each chart
BARS = 40  # in the histogram, at most


def save_plot(report: Report, tally: Tally, file: Path) -> None:
    """The file's ending chooses its format."""
    with matplotlib.rc_context({"font.size": 11, "text.color": INK, "axes.labelcolor": MUTED}):
        figure = Figure(figsize=(12.8, 8), dpi=125)
        grid = figure.add_gridspec(
            2, 2, left=0.135, right=0.965, bottom=0.075, top=0.775, wspace=0.45, hspace=0.72
        )
        players, seats, scores, lengths = (figure.add_subplot(grid[place]) for place in range(4))
        _wins(players, "Who wins?", report.by_player, PLAYERS)
        _wins(seats, "Does the seat matter?", report.by_seat, SEATS)
        reach = max(players.get_xlim()[1], seats.get_xlim()[1])
        for axes in players, seats:
            axes.set_xlim(0, reach)
        _scores(scores, report, tally)
        _lengths(lengths, report, tally.lengths)
        figure.text(0.025, 0.945, findings.title(report), size=22, weight="bold")
        figure.text(0.025, 0.912, findings.setting(report), color=MUTED)
        cautions = "\n".join(findings.cautions(report))
        figure.text(0.975, 0.912, cautions, color=RED, weight="bold", size=10, ha="right")
        figure.savefig(file)


def _wins(axes: Axes, question: str, standings: Sequence[Standing], color: str) -> None:
    _dress(axes, question, findings.verdict(standings), "Games won, with a 95% interval")
    _name_rows(axes, standings)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlim(0, max(standing.win_interval[1] for standing in standings) * 1.17)
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    for row, standing in enumerate(standings):
        if standing.win_rate is not None:
            low, high = standing.win_interval
            axes.barh(row, standing.win_rate, 0.62, color=color)
            axes.plot([low, high], [row, row], color=INK, marker="|", markersize=8, linewidth=1.4)
            _label(axes, f"{standing.win_rate:.1%}", high, row)


def _scores(axes: Axes, report: Report, tally: Tally) -> None:
    answer = f"The dot is the mean score, and {findings.score_heading(report)}."
    _dress(axes, "What do they score?", answer, "The bar holds half of the games, and the line nine in ten")
    _name_rows(axes, report.by_player)
    for row, (standing, side) in enumerate(zip(report.by_player, tally.players, strict=True)):
        least, low, high, most = (percentile(side.scores, percent) for percent in (5, 25, 75, 95))
        axes.plot([least, most], [row, row], color=PLAYERS, linewidth=2, solid_capstyle="butt")
        axes.barh(row, high - low, 0.45, low, color=PLAYERS)
        axes.plot(standing.mean_score, row, "o", color=INK, markeredgecolor="white", markersize=9)
        _label(axes, f"{standing.mean_score:.1f}", max(most, standing.mean_score), row)
    axes.use_sticky_edges = False
    axes.margins(x=0.12)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, min_n_ticks=1))


def _lengths(axes: Axes, report: Report, lengths: Counter[int]) -> None:
    middle, longest = report.lengths.median, report.lengths.longest
    _dress(axes, "How long is a game?", findings.length(report), f"Moves (the longest took {longest:,})")
    bars, width = _histogram(lengths)
    axes.bar(list(bars), list(bars.values()), width * 0.9, color=LENGTHS)
    axes.axvline(middle, color=INK, linewidth=1.2, linestyle="--")
    axes.set_ylim(0, max(bars.values()) * 1.2)
    _label(axes, f"half end by {middle:,}", middle, max(bars.values()) * 1.11)
    axes.set_ylabel("Games")
    axes.grid(False, axis="x")
    axes.grid(axis="y", color=RULE)
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))
        axis.set_major_formatter("{x:,.0f}")


def _histogram(lengths: Counter[int]) -> tuple[dict[float, int], int]:
    """The height of the bar at each middle, and the bars' width."""
    edge = percentile(lengths, 99) * 1.25  # a few freak games would squeeze the rest into one bar
    shown = sorted(moves for moves in lengths if moves <= edge)
    width = max(1, ceil((shown[-1] - shown[0]) / BARS))
    gap = min((later - moves for moves, later in pairwise(shown)), default=1)
    if gap >= width:  # games that come in whole rounds
        return {moves: lengths[moves] for moves in shown}, gap
    bars: defaultdict[float, int] = defaultdict(int)
    for moves in shown:
        bars[moves - moves % width + (width - 1) / 2] += lengths[moves]
    return bars, width


def _dress(axes: Axes, question: str, answer: str, scale: str) -> None:
    for text, rise, look in (
        (question, 56, {"size": 14, "weight": "bold"}),
        (textwrap.fill(answer, 72, max_lines=2), 35, {"size": 10.5}),
    ):
        axes.annotate(text, (0, 1), (-NAMES_WIDTH, rise), "axes fraction", "offset points", va="top").set(
            **look
        )
    axes.set_xlabel(scale, size=10)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(MUTED)
    axes.tick_params(length=0, pad=6, labelcolor=INK)
    axes.grid(axis="x", color=RULE)
    axes.set_axisbelow(True)


def _name_rows(axes: Axes, standings: Sequence[Standing]) -> None:
    names = [standing.name for standing in standings]
    names = [name if len(name) <= 19 else f"{name[:9]}…{name[-7:]}" for name in names]
    axes.set_yticks(range(len(names)), names, size=11 if max(map(len, names)) < 14 else 10)
    axes.set_ylim(len(standings) - 0.4, -0.6)


def _label(axes: Axes, text: str, x: float, y: float) -> None:
    paper = {"color": "white", "pad": 1}  # so that no grid line runs through it
    axes.annotate(text, (x, y), (8, 0), textcoords="offset points", va="center", weight="bold", bbox=paper)
