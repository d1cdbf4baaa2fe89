"""The optional packages that parts of the lab need."""

from importlib.util import find_spec


class MissingExtra(ImportError):
    """Its text names the command that installs what is missing."""


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(
            f'{purpose} needs an extra. In the project folder, run: pip install ".[{extra}]"\n'
            f"Without that folder, run: pip install {module}"
        )
