"""How the suite fails."""


def require(condition: object, fault: str) -> None:
    """Like `assert`, but also under `python -O`."""
    if not condition:
        raise AssertionError(fault)
