"""Computer players for Spoons. They differ in how fast they pass, and in how soon they see a spoon go."""

from collections import Counter
from typing import ClassVar

from cardtable.engine import DECK, Bot, Move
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
        worth = self._worth(view)
        return PASS[min(view.hand, key=lambda card: (worth[card.rank], self.rng.random()))]

    def delay(self, view: SpoonsView, move: Move) -> float:
        if move == TAKE:
            return 0.15
        if move != GRAB:
            return self.pass_seconds * self.rng.uniform(0.7, 1.3)
        return QUICKEST + (self.grab_seconds - QUICKEST) * self.rng.lognormvariate(0, 0.4)

    def _worth(self, view: SpoonsView) -> Counter[str]:
        """How much it wants to keep each rank in its hand."""
        free_cards = len(DECK) - HAND * len(view.still_in)
        lately = {card.rank for card in view.seen[-round(self.patience * free_cards) :]}
        return Counter(card.rank for card in view.hand if card.rank in lately)


class Easy(Medium):
    """Slow of hand, slow to give up, and often too busy with its cards to look at the spoons."""

    pass_seconds = 1.3
    grab_seconds = 1.9
    alertness = 0.35
    patience = 2.0


class Hard(Medium):
    """Quick and watchful. Who collects four first is mostly luck, so that is where Spoons is won."""

    pass_seconds = 0.65
    grab_seconds = 0.7
    alertness = 0.85
