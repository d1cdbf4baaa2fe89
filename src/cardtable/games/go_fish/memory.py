"""All that the asks and answers so far tell about the hands in Go Fish Match."""

from collections import Counter
from math import prod

from cardtable.games.go_fish.rules import BOOK, GoFishView


class Memory:
    """What anyone at the table could have worked out, by seat."""

    def __init__(self, view: GoFishView) -> None:
        self._view = view
        self.known: list[Counter[str]] = [Counter() for _ in range(view.players)]  # cards proved, by rank
        # For each other card, oldest first, the ranks that it cannot be.
        self._unknown: list[list[set[str]]] = [[] for _ in range(view.players)]
        for event in view.events:
            seat, rank = event.seat, event.detail
            match event.kind:
                case "deal" | "draw" | "refill":
                    self._unknown[seat] += [set() for _ in range(event.count)]
                case "lucky":
                    self.known[seat][event.cards[0].rank] += 1
                case "ask":
                    self._has(seat, rank, 1)
                case "give" | "go-fish" | "book":
                    self._has(seat, rank, event.count)
                    self._has_none(seat, rank)
                    if event.kind == "give":
                        self.known[event.other][rank] += event.count

    def _has(self, seat: int, rank: str, count: int) -> None:
        unknown = self._unknown[seat]
        while self.known[seat][rank] < count:
            # Less is known of newer cards, so taking the oldest that it could be rules out nothing true.
            unknown.remove(next(ruled_out for ruled_out in unknown if rank not in ruled_out))
            self.known[seat][rank] += 1

    def _has_none(self, seat: int, rank: str) -> None:
        del self.known[seat][rank]
        for ruled_out in self._unknown[seat]:
            ruled_out.add(rank)

    def chances(self, held: Counter[str]) -> dict[int, dict[str, float]]:
        """For each other seat, how likely it is to have each rank that the viewer holds."""
        view = self._view
        others = [seat for seat in range(view.players) if seat != view.seat]
        chances: dict[int, dict[str, float]] = {seat: {} for seat in others}
        for rank, mine in held.items():
            missing = BOOK - mine - sum(self.known[seat][rank] for seat in others)
            room = {seat: sum(rank not in ruled_out for ruled_out in self._unknown[seat]) for seat in others}
            places = view.pond_size + sum(room.values())
            for seat in others:
                # The missing cards are as likely to be in any place that they could be as in any other.
                none = prod(max(places - room[seat] - n, 0) / (places - n) for n in range(missing))
                chances[seat][rank] = 1 if self.known[seat][rank] else 1 - none
        return chances
