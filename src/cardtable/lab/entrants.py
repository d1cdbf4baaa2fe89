"""Who plays in an experiment: one of our levels, or someone's own bot, named as `module:Class`."""

import inspect
import math
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from cardtable.engine import Bot, Game, IllegalMove, Move, View
from cardtable.engine.words import listed
from cardtable.games import LEVELS, Entry

MOVES_SHOWN = 8

# Makes the bot for one game, given that game and a seed.
Maker = Callable[[Game[Any], str], Bot[Any]]


class BotError(ValueError):
    """Someone's own bot cannot be loaded, or went wrong. The text is for its author."""


def is_own(name: str) -> bool:
    return ":" in name


def find_maker(entry: Entry, name: str) -> Maker:
    """A ValueError says what is wrong with the name."""
    if is_own(name):
        kind = load(name)
        return lambda game, seed: _Guest(name, kind, game, entry.bot("medium")(seed))
    if name not in LEVELS:
        raise ValueError(
            f"There is no bot {name!r:.40}. The levels are {listed(LEVELS)}. "
            "Name a bot of your own as module:Class, such as mybot:MyBot for the class MyBot in mybot.py."
        )
    level = entry.bot(name)
    return lambda game, seed: level(seed)


def load(name: str) -> type:
    module, _, attribute = name.rpartition(":")
    module = module.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module.split("."), attribute)):
        raise BotError(
            f"Write {name!r:.60} as module:Class, such as mybot:MyBot, and run this in its folder."
        )
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # last, so that a file called random.py takes nothing's place
    try:
        found = sys.modules.get(module) or _import_aside(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise BotError(f"There is no {module}.py in this folder, {Path.cwd()}.") from None
        raise BotError(f"{module}.py could not be loaded.\n{_trouble(error)}") from None
    kind = getattr(found, attribute, None)
    if not isinstance(kind, type):
        raise BotError(f"There is no class {attribute} in {getattr(found, '__file__', None) or module}.")
    if not callable(getattr(kind, "choose", None)):
        raise BotError(f"{name} needs a method choose(self, view) that returns one of view.legal_moves.")
    return kind


def _import_aside(module: str) -> ModuleType:
    with redirect_stdout(sys.stderr):  # what it prints must not get into JSON or CSV
        return import_module(module)


def _trouble(error: BaseException) -> str:
    """The traceback, without the lines that only show how the bot's code was reached."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame for frame in report.stack if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    return "".join(report.format()).rstrip()


class _Guest(Bot[Any]):
    """Stands between a game and someone's own bot, which is given views and nothing else."""

    def __init__(self, name: str, kind: type, game: Game[Any], pacer: Bot[Any]) -> None:
        self._name = name
        self._game = game
        self._pacer = pacer
        seed = {"seed": pacer.rng.getrandbits(64)} if "seed" in inspect.signature(kind).parameters else {}
        try:
            self._bot = kind(**seed)
        except (Exception, SystemExit) as error:
            raise BotError(f"{name} could not be made.\n{_trouble(error)}") from None

    def choose(self, view: View) -> Move:
        assert view.seat is not None
        answer = self._ask("choose", view)
        try:
            return self._game.check(view.seat, answer)
        except IllegalMove as error:
            why = str(error) if isinstance(answer, str) else "It must return one of view.legal_moves."
            raise BotError(f"{self._name} chose {answer!r:.60}. {why}\n{_situation(view)}") from None

    def delay(self, view: View, move: Move) -> float:
        if getattr(type(self._bot), "delay", Bot.delay) is Bot.delay:
            return self._pacer.delay(view, move)
        seconds = self._ask("delay", view, move)
        if not isinstance(seconds, int | float) or not 0 <= seconds < math.inf:
            raise BotError(f"{self._name} gave a delay of {seconds!r:.60}. It must be 0 seconds or more.")
        return seconds

    def _ask(self, method: str, view: View, *more: Move) -> Any:
        try:
            return getattr(self._bot, method)(view, *more)
        except (Exception, SystemExit) as error:
            trouble = f"{_trouble(error)}\n{_situation(view)}"
            raise BotError(f"{self._name} went wrong in {method}().\n{trouble}") from None


def _situation(view: View) -> str:
    moves = ", ".join(view.legal_moves[:MOVES_SHOWN])
    if len(view.legal_moves) > MOVES_SHOWN:
        moves += f" and {len(view.legal_moves) - MOVES_SHOWN:,} more"
    return f"Its hand: {' '.join(view.hand) or 'no cards that it can see'}\nIts legal moves: {moves}"
