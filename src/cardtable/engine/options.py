"""House rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardtable.engine.words import listed

Value = bool | int | str


@dataclass(frozen=True)
class Option:
    """One house rule. `label` names it in a form, and `help` says what it does."""

    name: str
    default: Value
    label: str
    help: str
    allowed: Sequence[Value] = (False, True)  # or a range, or words

    def describe_allowed(self) -> str:
        if isinstance(self.allowed, range):
            return f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        return listed((str(value).lower() for value in self.allowed), "or")

    def check(self, value: object) -> None:
        if type(value) is not type(self.default) or value not in self.allowed:
            raise ValueError(f"The option {self.name} must be {self.describe_allowed()}.")


class Options(Mapping[str, Any]):
    """The value of every house rule at one table. It cannot be changed."""

    __slots__ = ("_values",)

    def __init__(self, known: Sequence[Option], chosen: Mapping[str, object]) -> None:
        values: dict[str, object] = {option.name: option.default for option in known}
        for name in chosen:
            if name not in values:
                offer = f"The options are {listed(values)}." if values else "This game has no options."
                raise ValueError(f"There is no option {name!r:.40}. {offer}")
        for option in known:
            if option.name in chosen:
                option.check(chosen[option.name])
        self._values = {**values, **chosen}

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)
