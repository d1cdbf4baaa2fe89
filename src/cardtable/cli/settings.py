"""`--set OPTION=VALUE`, for every command that starts games."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from cardtable.engine import Game
from cardtable.engine.options import Value

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="OPTION=VALUE", help="A house rule, such as moon=true. Repeat it for more."
    ),
]

_TRUTHS = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}


def parse_settings(rules: type[Game[Any]], settings: Iterable[str] | None) -> dict[str, Any]:
    """The house rules as keywords for `new_game`, or a ValueError that says what is allowed."""
    defaults = {option.name: option.default for option in rules.house_rules}
    chosen = {}
    for setting in settings or ():
        name, equals, text = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise ValueError(f"Write --set OPTION=VALUE. There is no = in {setting!r:.40}.")
        name = name if name in defaults else name.replace("-", "_")
        chosen[name] = _like(defaults.get(name), text)
    rules.settle_options(chosen)
    return chosen


def _like(default: Value | None, text: str) -> Value:
    """The text as a value of the default's type, if it can be read as one."""
    if isinstance(default, bool):
        return _TRUTHS.get(text, text)
    if isinstance(default, int) and re.fullmatch(r"-?[0-9]{1,18}", text):
        return int(text)
    return text
