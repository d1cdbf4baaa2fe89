"""Finding the best whole turn in Kings in the Corner, from one hand and the piles."""

from collections.abc import Iterator
from typing import NamedTuple

from cardtable.engine import Card, Move
from cardtable.games.kings_in_the_corner.rules import END, PILES, SIDES, KingsView

BUDGET = 1000  # positions looked at for one move

# Suits of one color play alike, so the search knows a card by a number: twice its rank, and one more if red.
KING = 26
EMPTY = (0, 0)

# What ending a turn costs its player, for each of these. While there is a stock, cards in hand cost nothing
# in themselves: it pays to keep them, and so give the others few openings, until all can go in one turn.
LAST_CARD = 3.0  # card in hand once the stock is empty, when the fewest may win
RUN = 0.1  # run in hand, since a whole run goes down once its first card does
STUCK = 0.5  # run with nowhere to go yet
OPENING = 0.3  # unseen card that would fit on a pile
SPACE = 0.6  # side that the next player finds empty, or can empty


class Position(NamedTuple):
    hand: tuple[int, ...]  # from the highest down
    piles: tuple[tuple[int, int], ...]  # the bottom card of each, and the card that it wants next


def best_move(view: KingsView) -> Move:
    """The first move of the best turn that was found."""
    for move in view.legal_moves:
        if move.cards and move.cards[0].rank == "K":
            return move
    piles = tuple((_number(pile[0]), _below(_number(pile[-1]))) if pile else EMPTY for pile in view.piles)
    start = Position(tuple(sorted(map(_number, view.hand), reverse=True)), piles)
    search = _Search(view)
    best, least = END, search.cost(start)
    for move in sorted(view.legal_moves, key=lambda move: _promise(start, move)):
        if move != END and (cost := search.least_cost(_after(start, move))) < least:
            best, least = move, cost
    return best


class _Search:
    def __init__(self, view: KingsView) -> None:
        self._known: dict[object, float] = {}
        self._unseen = [0, 0] + [2] * KING
        for cards in (view.hand, *view.piles):
            for card in cards:
                self._unseen[_number(card)] -= 1
        self._card = 0 if view.stock_size else LAST_CARD

    def least_cost(self, position: Position) -> float:
        """Of any position in which the turn could end. Past the budget, it follows one line only."""
        hand, piles = position
        key = hand, tuple(sorted(piles[:4])), tuple(sorted(piles[4:]))
        if key not in self._known:
            least = self.cost(position)
            for following in _following(position):
                if least < 0:
                    break
                least = min(least, self.least_cost(following))
                if len(self._known) > BUDGET:
                    break
            self._known[key] = least
        return self._known[key]

    def cost(self, position: Position) -> float:
        """Of ending the turn here. Only going out is below zero."""
        hand, piles = position
        if not hand:
            return -1
        wanted = [wants for _, wants in piles]
        spaces = sum(bottom == 0 or bottom >= KING or bottom in wanted for bottom, _ in piles[:4])
        cost = self._card * len(hand) + SPACE * spaces
        cost += OPENING * sum(self._unseen[card] for card in set(wanted))
        continuing: list[int] = []
        for card in hand:
            if card in continuing:
                continuing.remove(card)
            elif card in wanted:
                wanted.remove(card)
                cost += RUN
            else:
                cost += RUN + STUCK
            continuing.append(_below(card))
        return cost


def _following(position: Position) -> Iterator[Position]:
    """Every position that is one move away, the most promising first. The hand holds no king."""
    hand, piles = position
    for side, (bottom, _) in enumerate(piles[:4]):
        if bottom >= KING:
            yield _moved(position, side, piles.index(EMPTY, 4))
        elif bottom:
            yield from (_moved(position, side, pile) for pile in range(8) if piles[pile][1] == bottom)
    for pile, (_, wants) in enumerate(piles):
        if wants in hand:
            yield _played(position, wants, pile)
    if EMPTY in piles[:4]:
        yield from (_played(position, card, piles.index(EMPTY)) for card in dict.fromkeys(hand))


def _promise(position: Position, move: Move) -> tuple[int, int]:
    """Sorts moves in the order of `_following`."""
    if not move.cards:
        return 0, 0
    return 1 + (position.piles[PILES.index(move.words[0])] == EMPTY), -move.cards[0].ace_low


def _after(position: Position, move: Move) -> Position:
    pile = PILES.index(move.words[-1])
    if move.cards:
        return _played(position, _number(move.cards[0]), pile)
    return _moved(position, SIDES.index(move.words[0]), pile)


def _played(position: Position, card: int, pile: int) -> Position:
    hand, piles = list(position.hand), list(position.piles)
    hand.remove(card)
    piles[pile] = piles[pile][0] or card, _below(card)
    return Position(tuple(hand), tuple(piles))


def _moved(position: Position, side: int, pile: int) -> Position:
    piles = list(position.piles)
    piles[pile] = piles[pile][0] or piles[side][0], piles[side][1]
    piles[side] = EMPTY
    return Position(position.hand, tuple(piles))


def _number(card: Card) -> int:
    return 2 * card.ace_low + (card.color == "red")


def _below(card: int) -> int:
    """The card that goes on this one. For an ace that is 0 or 1, which no card is."""
    return (card - 2) ^ 1
