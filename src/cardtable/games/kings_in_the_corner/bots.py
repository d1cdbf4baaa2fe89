"""Computer players for Kings in the Corner."""

from cardtable.engine import Bot, Move
from cardtable.games.kings_in_the_corner.rules import END, PILES, KingsView
from cardtable.games.kings_in_the_corner.search import best_move


class Medium(Bot[KingsView]):
    """Plays all it can: kings, then whole piles, then cards on piles, and last its highest in a space."""

    def choose(self, view: KingsView) -> Move:
        return max(view.legal_moves, key=lambda move: _urgency(view, move))

    def delay(self, view: KingsView, move: Move) -> float:
        return self.rng.uniform(0.5, 0.8) if move == END else self.rng.uniform(0.9, 1.5)


class Easy(Medium):
    """Plays the cards that fit in any order, and often overlooks that a pile could move."""

    def choose(self, view: KingsView) -> Move:
        plays = [move for move in view.legal_moves if move.verb == "play"]
        return self.rng.choice(plays or view.legal_moves)


class Hard(Medium):
    """Works out its whole turn, and holds back cards that would only help the others."""

    slow = True

    def choose(self, view: KingsView) -> Move:
        return best_move(view)


def _urgency(view: KingsView, move: Move) -> tuple[int, int]:
    if move == END:
        return 0, 0
    if move.verb == "move":
        return 3, 0
    rank = move.cards[0].ace_low
    return 4 if rank == 13 else 2 if view.piles[PILES.index(move.words[0])] else 1, rank
