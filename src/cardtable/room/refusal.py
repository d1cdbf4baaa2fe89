"""The one way a room says no."""


class Refusal(Exception):
    """Something a person asked for cannot be done, and nothing has changed.

    `message` is a sentence for that person, `rule` a short slug for programs, and `status` the HTTP
    status: 409 for "not now", 400 for bad input, 413 for too much of it.
    """

    def __init__(self, message: str, *, rule: str = "refused", status: int = 409) -> None:
        super().__init__(message)
        self.message = message
        self.rule = rule
        self.status = status
