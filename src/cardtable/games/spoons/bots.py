"""Computer players for Spoons. They differ in what they collect, and in how soon they notice a spoon go."""

from collections import Counter
from typing import ClassVar

from cardtable.engine import DECK, Bot, Card, Move
from cardtable.games.spoons.rules import GRAB, HAND, PASS, TAKE, SpoonsView, has_four

QUICKEST = 0.35  # seconds: no person sees a change and taps a button in less


class Medium(Bot[SpoonsView]):
    """Keeps whatever it has most of, until it has waited too long for more."""

    pass_seconds: ClassVar[float] = 0.9
    grab_seconds: ClassVar[float] = 1.1
    alertness: ClassVar[float] = 0.6  # the chance of seeing that a spoon has gone, at each look
    patience: ClassVar[float] = 1.5  # how many times the free cards go by before it gives up on a rank

    def choose(self, view: SpoonsView) -> Move:
        if GRAB in view.legal_moves and (
            len(view.legal_moves) == 1 or has_four(view.hand) or self.rng.random() < self.alertness
        ):
            return GRAB
        if len(view.hand) == HAND:
            return TAKE
        worth = self.worth(view)
        return PASS[min(view.hand, key=lambda card: (worth[card.rank], self.rng.random()))]

    def delay(self, view: SpoonsView, move: Move) -> float:
        if move == TAKE:
            return 0.15
        if move != GRAB:
            return self.pass_seconds * self.rng.uniform(0.7, 1.3)
        return QUICKEST + (self.grab_seconds - QUICKEST) * self.rng.lognormvariate(0, 0.4)

    def worth(self, view: SpoonsView) -> dict[str, float]:
        """How much it wants to keep each rank in its hand."""
        lately = {card.rank for card in view.seen[-round(self.patience * _free_cards(view)) :]}
        return {rank: count if rank in lately else 0 for rank, count in _counts(view.hand).items()}


class Easy(Medium):
    """Slow of hand, slow to give up, and often too busy with its cards to look at the spoons."""

    pass_seconds = 1.3
    grab_seconds = 1.9
    alertness = 0.35
    patience = 2.0


class Hard(Medium):
    """Quick and watchful. It knows which cards it has let go, and which have never come round."""

    pass_seconds = 0.65
    grab_seconds = 0.7
    alertness = 0.85

    def worth(self, view: SpoonsView) -> dict[str, float]:
        free = _free_cards(view)
        lap = view.seen[-free:]
        gone_by = _counts(tuple(set(lap).difference(view.hand)))
        worth = super().worth(view)
        for rank, held in _counts(view.hand).items():
            if len(view.seen) < free + HAND:
                # A card that has been passed on will not be back until the trash is shuffled.
                worth[rank] -= 1.2 * bool(gone_by[rank])
            else:
                # Any card that has not come by in a whole lap is probably being kept by someone.
                worth[rank] -= 0.6 * (HAND - held - gone_by[rank])
        return worth


def _counts(cards: tuple[Card, ...]) -> Counter[str]:
    return Counter(card.rank for card in cards)


def _free_cards(view: SpoonsView) -> int:
    """How many cards are going round, in nobody's four."""
    return len(DECK) - HAND * len(view.still_in)
