"""`cardtable simulate`: many games between bots, and what they show."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardtable import limits
from cardtable.cli.failing import fail
from cardtable.cli.settings import Settings, parse_settings
from cardtable.games import GAMES

if TYPE_CHECKING:
    from rich.progress import Progress

    from cardtable.lab.experiment import Experiment
    from cardtable.lab.tally import Tally

PICTURES = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130

_BOTS = "One for all players, or one each: random, easy, medium, hard, or your own as module:Class."


def simulate(
    game: Annotated[str, typer.Argument(help="Such as hearts or war. See them all with: cardtable rules")],
    games: Annotated[int, typer.Option(help="How many games to play.", min=1)] = 1000,
    players: Annotated[int | None, typer.Option(help="By default, as many as --bots names.")] = None,
    bots: Annotated[str, typer.Option(metavar="LEVEL,...", help=_BOTS)] = "medium",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    settings: Settings = None,
    move_limit: Annotated[
        int, typer.Option(help="Give up on a game this long.", min=1)
    ] = limits.SIMULATED_MOVES,
    jobs: Annotated[
        int | None, typer.Option(help="Processes. By default, one for each core.", min=1, max=limits.JOBS)
    ] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw a .png, .svg or .pdf.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV instead of tables.")] = False,
) -> None:
    """Let computer players play many games. Who wins, does the seat matter, and how long does it take?"""
    from rich.console import Console

    from cardtable.lab import findings
    from cardtable.lab.experiment import design
    from cardtable.lab.extras import MissingExtra
    from cardtable.lab.report import summarize
    from cardtable.lab.tables import tables

    try:
        if jobs is not None and scheduler is not None:
            raise ValueError("Use --jobs or --scheduler, but not both.")
        if json and csv:
            raise ValueError("Use --json or --csv, but not both.")
        entry = GAMES.find(game.lower())
        options = parse_settings(entry.rules, settings)
        names = [name.strip() if ":" in name else name.strip().lower() for name in bots.split(",")]
        experiment = design(
            entry.id, games, players=players, bots=names, options=options, seed=seed, move_limit=move_limit
        )
        if plot is not None:
            _check_plot(plot)
    except (ValueError, MissingExtra) as error:
        fail(str(error), BAD_INPUT)

    tally, status, trouble = _play(experiment, jobs, scheduler)
    if tally is not None:
        report = summarize(experiment, tally)
        if json or csv:
            typer.echo(report.to_json() if json else report.to_csv())
            for caution in findings.cautions(report):
                typer.echo(caution, err=True)
        else:
            Console(highlight=False).print(tables(report))
        if plot is not None:
            from cardtable.lab.plot import save_plot

            try:
                save_plot(report, tally, plot)
            except OSError as error:
                fail(f"Cannot write {str(plot)!r}: {error.strerror}.", FAILED)
            typer.echo(f"The plot is in {plot}", err=True)
    if status:
        fail(trouble, status)


def _check_plot(file: Path) -> None:
    """Before the games, so that a long wait does not end without a picture."""
    from cardtable.lab.extras import require

    require("matplotlib", "plot", "A plot")
    if file.suffix.lower() not in PICTURES:
        raise ValueError(f"The plot's name must end in one of {', '.join(PICTURES)}.")
    if not file.parent.is_dir():
        raise ValueError(f"There is no folder {str(file.parent)!r} for the plot.")


def _play(
    experiment: "Experiment", jobs: int | None, scheduler: str | None
) -> tuple["Tally | None", int, str]:
    """The games that were played, if any, and the exit status and reason if that is not all of them."""
    from cardtable.lab.entrants import BotError
    from cardtable.lab.extras import MissingExtra
    from cardtable.lab.running import run
    from cardtable.lab.workers import WorkersError

    tally = None
    try:
        with _progress() as progress, closing(run(experiment, jobs, scheduler)) as totals:
            bar = progress.add_task("", total=experiment.games)
            for tally in totals:
                progress.update(bar, completed=tally.games)
    except KeyboardInterrupt:
        return tally, INTERRUPTED, "" if tally else "Stopped before any game was finished."
    except BotError as error:
        return None, FAILED, str(error)
    except (WorkersError, MissingExtra) as error:
        return tally, FAILED, str(error)
    return tally, 0, ""


def _progress() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    counter = "{task.completed:,} of {task.total:,} games"
    columns = BarColumn(24), counter, TimeRemainingColumn(), "[dim]Ctrl-C shows the results so far"
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
