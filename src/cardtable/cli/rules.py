"""`cardtable rules`."""

from typing import Annotated

import typer

from cardtable.cli.failing import failing_on
from cardtable.cli.settings import Settings, parse_settings
from cardtable.games import GAMES


def rules(
    game: Annotated[str | None, typer.Argument(help="Such as hearts. Leave it out to list them.")] = None,
    settings: Settings = None,
) -> None:
    """Read how a game is played."""
    from cardtable.cli.terminal.guide import list_games, show_guide
    from cardtable.cli.terminal.screen import forgiving_console

    if game is None:
        list_games(forgiving_console(), GAMES.values())
        return
    with failing_on(ValueError):
        entry = GAMES.find(game.lower())
        options = parse_settings(entry.rules, settings)
    show_guide(forgiving_console(), entry, options)
