"""Computer players for Go Fish Match."""

from collections import Counter

from cardtable.engine import Bot, Move
from cardtable.games.go_fish.memory import Memory
from cardtable.games.go_fish.rules import ASK, RECENT, GoFishView


class Easy(Bot[GoFishView]):
    """Remembers only the last ask or two, and otherwise guesses."""

    remembers = 2  # asks, of those on show

    def choose(self, view: GoFishView) -> Move:
        has: dict[Move, bool] = {}  # by the move that would ask for it
        for ask in view.asks[-self.remembers :]:
            has[ASK[ask.seat][ask.rank]] = True
            has[ASK[ask.other][ask.rank]] = False
        sure = [move for move in view.legal_moves if has.get(move)]
        guesses = [move for move in view.legal_moves if move not in has]
        return self.rng.choice(sure or guesses or view.legal_moves)

    def delay(self, view: GoFishView, move: Move) -> float:
        return self.rng.uniform(0.6, 1.0) if len(view.legal_moves) == 1 else self.rng.uniform(1.1, 1.9)


class Medium(Easy):
    """Remembers the asks that are on show, as an attentive player would."""

    remembers = RECENT


class Hard(Easy):
    """Forgets nothing, asks where a card most likely is, and is slow to give away what it holds."""

    # Weighed against the chance that an ask succeeds.
    NEARER_A_BOOK = 0.2  # for each card of the rank that it holds
    GIVES_AWAY = -0.15  # the table does not know yet that it holds the rank

    def choose(self, view: GoFishView) -> Move:
        assert view.seat is not None
        memory = Memory(view)
        held = Counter(card.rank for card in view.hand)
        chances, told = memory.chances(held), memory.known[view.seat]

        def worth(move: Move) -> tuple[bool, bool, float, float]:
            other, rank = int(move.words[0]), move.words[1]
            chance = chances[other][rank]
            gain = chance + self.NEARER_A_BOOK * held[rank] + self.GIVES_AWAY * (not told[rank])
            # A hopeless ask keeps secrets best, but a table of players who chose it would never finish.
            return chance == 1, chance > 0, gain, self.rng.random()

        return max(view.legal_moves, key=worth)
