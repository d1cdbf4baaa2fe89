"""Computer players for Go Fish Match."""

from cardtable.engine import Bot, Move
from cardtable.games.go_fish.rules import ASK, GoFishView


class Medium(Bot[GoFishView]):
    def choose(self, view: GoFishView) -> Move:
        holder = {ask.rank: ask.seat for ask in view.asks}
        sure = [ASK[seat][rank] for rank, seat in holder.items() if ASK[seat][rank] in view.legal_moves]
        return self.rng.choice(sure or view.legal_moves)


BOTS = {"medium": Medium}
