"""What one seat may know."""

from collections.abc import Sequence

from msgspec import Struct

from cardtable.engine.cards import Card
from cardtable.engine.events import History
from cardtable.engine.moves import Move
from cardtable.engine.options import Options


class View(Struct, frozen=True):
    """What every game shows. A game's own view adds its table: the trick, the piles, the spoons."""

    game: str
    seat: int | None  # None for a spectator
    players: int
    options: Options
    hand: tuple[Card, ...]  # empty for a spectator, and where nobody may look at their own cards
    hand_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    round: int  # from 1
    to_act: tuple[int, ...]  # as far as this seat can tell
    legal_moves: Sequence[Move]
    is_over: bool
    winners: tuple[int, ...]
    events: History
