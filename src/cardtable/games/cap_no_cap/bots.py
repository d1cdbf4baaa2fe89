"""Computer players for Cap, No Cap."""

from cardtable.engine import RANKS, Bot, Card, Move
from cardtable.games.cap_no_cap.rules import ACCEPT, CAP, MOST, CapView


class Medium(Bot[CapView]):
    """Tells the truth when it can, lies with the card that it needs last, and calls what cannot be true."""

    def choose(self, view: CapView) -> Move:
        if view.claimed:
            return CAP if not view.hand_sizes[view.turn] or self.doubts(view) else ACCEPT
        return Move(" ".join(("claim", *self.put_down(view))))

    def delay(self, view: CapView, move: Move) -> float:
        """A lie takes no longer than the truth."""
        return self.rng.uniform(1.0, 2.2)

    def put_down(self, view: CapView) -> list[Card]:
        true = [card for card in view.hand if card.rank == view.rank]
        return true or [max(view.hand, key=lambda card: turns_until(view, card.rank))]

    def doubts(self, view: CapView) -> bool:
        mine = sum(card.rank == view.rank for card in (*view.hand, *view.put_down))
        return mine + view.claimed > MOST or self.rng.random() < 0.05


class Easy(Medium):
    """As Medium."""


class Hard(Medium):
    """As Medium."""


def turns_until(view: CapView, rank: str) -> int:
    """How many turns from now the player whose turn it is will have that rank due."""
    steps = RANKS.index(rank) - RANKS.index(view.rank)
    return steps * pow(view.players, -1, len(RANKS)) % len(RANKS)
