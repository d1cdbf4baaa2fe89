"""A first bot calls `print` and `random.choice`. Keep the one out of the results, and seed the other."""

import random
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib.util import module_from_spec
from pathlib import Path
from types import BuiltinMethodType, MethodType, ModuleType

_ONE_AT_A_TIME = threading.Lock()  # both belong to the whole process, and a Dask worker has several threads


@contextmanager
def hosting(kinds: Iterable[type]) -> Iterator[Callable[[str], None]]:
    """Room for bots of these classes to play in. It gives a function that seeds their `random`."""

    def seed(text: str) -> None:
        _second_random().seed(text)
        random.seed(f"{text}/shared")  # for a bot that imports it inside a function

    with _ONE_AT_A_TIME, redirect_stdout(sys.stderr):
        for kind in kinds:
            if file := getattr(sys.modules.get(kind.__module__), "__file__", None):
                for module in modules_in(Path(file).parent):
                    _hand_second_random(module)
        state = random.getstate()
        try:
            yield seed
        finally:
            random.setstate(state)


def modules_in(folder: Path) -> list[ModuleType]:
    """Those loaded from it. Each comes after those that it imports, as that is how they finished loading."""
    return [
        module
        for name, module in list(sys.modules.items())
        if not name.startswith("__")
        and isinstance(file := getattr(module, "__file__", None), str)
        and file.startswith(str(folder))
        and Path(file).parent == folder
    ]


@cache
def _second_random() -> ModuleType:
    """A copy of the module. Dask's own threads draw from the first, at moments that no seed decides."""
    assert random.__spec__ and random.__spec__.loader
    copy = module_from_spec(random.__spec__)
    random.__spec__.loader.exec_module(copy)
    return copy


def _hand_second_random(module: ModuleType) -> None:
    for name, value in list(vars(module).items()):
        if value is random:
            setattr(module, name, _second_random())
        elif isinstance(value, MethodType | BuiltinMethodType):
            function = value.__name__  # as after "from random import choice"
            if getattr(random, function, None) is value:
                setattr(module, name, getattr(_second_random(), function))
