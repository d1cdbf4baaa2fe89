"""Computer players for Blackjack."""

from cardtable.engine import Bot, Move
from cardtable.games.blackjack.odds import worth_hitting
from cardtable.games.blackjack.rules import HIT, STAND, VALUES, BlackjackView, Hand, has_high_ace, total

SAFE = 11  # no card can take this total over 21


class Easy(Bot[BlackjackView]):
    """Afraid of going over. It stands early, unless it can see that it is beaten."""

    def choose(self, view: BlackjackView) -> Move:
        return HIT if self._hits(view) else STAND

    def delay(self, view: BlackjackView, move: Move) -> float:
        close_call = 13 <= total(view.hand) <= 18
        return self.rng.uniform(1.2, 2.0) if close_call else self.rng.uniform(0.7, 1.1)

    def _hits(self, view: BlackjackView) -> bool:
        return total(view.hand) < max(self._enough(view), _surely_needed(view))

    def _enough(self, view: BlackjackView) -> int:
        """The least total to stand on."""
        return self.rng.randint(SAFE + 1, 14)


class Medium(Easy):
    """Aims higher the more hands it has to beat, and when an ace makes a card safe to take."""

    def _enough(self, view: BlackjackView) -> int:
        rivals = len(view.rivals)
        if has_high_ace(view.hand):
            return 18 if rivals < 3 else 19
        return min(14 + rivals, 18)


class Hard(Easy):
    """Counts the cards, and works out the odds of this very showdown."""

    slow = True

    def _hits(self, view: BlackjackView) -> bool:
        return total(view.hand) <= SAFE or worth_hitting(view)


def at_least(hand: Hand) -> int:
    """The least that a hand can be worth, since a face-down card is worth 1 or more."""
    return sum(VALUES[card] for card in hand.face_up) + (not hand.shown)


def _surely_needed(view: BlackjackView) -> int:
    """The least that the best rival has."""
    return max((at_least(view.hands[seat]) for seat in view.rivals), default=0)
