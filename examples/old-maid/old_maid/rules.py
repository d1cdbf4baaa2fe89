"""The rules of Old Maid."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardtable.engine import DECK, Card, Event, Game, IllegalMove, Move, View, deal

LEFT_OUT = Card("QC")


class OldMaidView(View, frozen=True):
    giver: int  # whose hand is drawn from now
    pairs: tuple[Card, ...]  # laid down, oldest first


class OldMaid(Game[OldMaidView]):
    id = "old-maid"
    title = "Old Maid"
    player_counts = range(2, 7)
    best = "low"
    examples = ("draw left", "draw right")

    def _start(self) -> None:
        order = self._clockwise_from(1)
        stock = self._shuffler.shuffle(card for card in DECK if card != LEFT_OUT)
        deal(stock, [self._hands[seat] for seat in order], len(stock))
        self._tell_hands(order)
        self._pairs: list[Card] = []
        for seat in order:
            self._lay_pairs(seat)
        self._next_turn(after=0)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(hand) for hand in self._hands)

    def _moves_for(self, seat: int) -> Sequence[Move]:
        return tuple(map(Move, self.examples)) if seat == self._turn else ()

    def _apply(self, seat: int, move: Move) -> None:
        giver = self._giver
        card = self._shuffler.shuffle(self._hands[giver])[0 if move == "draw left" else -1]
        self._hands[giver].remove(card)
        self._hands[seat].append(card)
        self._whisper(
            (seat, giver), Event("draw", seat, (card,), 1, giver), Event("draw", seat, (), 1, giver)
        )
        self._lay_pairs(seat)
        self._next_turn(after=seat)

    def _lay_pairs(self, seat: int) -> None:
        single: dict[str, Card] = {}
        laid: list[Card] = []
        for card in self._hands[seat]:
            if card.rank in single:
                laid += [single.pop(card.rank), card]
            else:
                single[card.rank] = card
        self._hands[seat] = list(single.values())
        self._pairs += laid
        if laid:
            self._tell(Event("pairs", seat, tuple(laid), len(laid)))

    def _next_turn(self, after: int) -> None:
        """The next player with cards draws from the one before them."""
        still_in = [seat for seat in self._clockwise_from(after + 1) if self._hands[seat]]
        self._turn, self._giver = still_in[0], still_in[-1]
        if len(still_in) == 1:
            self._finish()

    def _why_not(self, seat: int, move: Move) -> IllegalMove:
        return self._misspelled() if seat == self._turn else self._not_your_turn()

    def _view(self, seat: int | None, common: dict[str, Any]) -> OldMaidView:
        return OldMaidView(**common, giver=self._giver, pairs=tuple(self._pairs))

    def _table_cards(self) -> Iterable[Card]:
        return [LEFT_OUT, *self._pairs]
