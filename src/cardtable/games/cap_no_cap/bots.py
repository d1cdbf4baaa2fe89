"""Computer players for Cap, No Cap."""

from itertools import pairwise

from cardtable.engine import DECK, RANKS, Bot, Card, Move
from cardtable.games.cap_no_cap.rules import ACCEPT, CAP, MOST, CapView

PILE = -1  # in place of a seat
MEMORY = 400  # events
LIE_SIZES = (0, 0.65, 0.28, 0.05, 0.02)  # how often someone with no true card puts down each number
PADDING = 0.1  # how often someone slips a false card in with the true ones
HUNCH = 0.05  # the chance of being called by someone who has no proof
TRUST = 0.85  # the chance that a card is still where it was followed to
SURE = 0.97  # a wrong call costs the caller alone, and a right one helps everybody, so it must be this sure
EXTRA_LIE = 0.8  # how many turns it would wait, to avoid slipping one more false card into a claim
NERVE = 3.0  # how many cards it will expect to pick up, for the sake of shedding one more


class Medium(Bot[CapView]):
    """Tells the truth when it can, lies with the card that it needs last, and calls what cannot be true."""

    def choose(self, view: CapView) -> Move:
        if not view.claimed:
            return Move(" ".join(("claim", *self.put_down(view))))
        # Accepting someone's last cards loses the game, so there is nothing to lose by calling.
        return CAP if not view.hand_sizes[view.turn] or self.doubts(view) else ACCEPT

    def delay(self, view: CapView, move: Move) -> float:
        """A lie takes no longer than the truth."""
        return self.rng.uniform(1.0, 2.2)

    def put_down(self, view: CapView) -> list[Card]:
        return _true_cards(view) or _needed_last(view)[:1]

    def doubts(self, view: CapView) -> bool:
        mine = sum(card.rank == view.rank for card in (*view.hand, *view.put_down))
        hunch = 0.12 * mine / (view.players - 1) if view.pile_size < 10 else 0
        # Missing a lie now and then also keeps a table of these bots from going round in circles.
        return self.rng.random() < (0.9 if mine + view.claimed > MOST else hunch)


class Easy(Medium):
    """Lies with any card, forgets what it has put down, and calls on a whim however big the pile is."""

    def put_down(self, view: CapView) -> list[Card]:
        return _true_cards(view) or [self.rng.choice(view.hand)]

    def doubts(self, view: CapView) -> bool:
        whim = 0.3 / (view.players - 1)
        return len(_true_cards(view)) + view.claimed > MOST or self.rng.random() < whim


class Hard(Medium):
    """Follows the cards that it has seen, calls by the odds, and sheds the ranks that fall to it last."""

    def put_down(self, view: CapView) -> list[Card]:
        cards = _true_cards(view)
        spare, gaps = _way_out(view)
        if not cards:
            cards, spare, gaps = spare[:1] or _needed_last(view)[:1], spare[1:], gaps - 1
        if len(spare) <= max(gaps, 0) or len(cards) == MOST:
            return cards
        # A lie is plain to anyone who holds too many of the rank for it to be true.
        too_many = MOST - len(cards)
        others = [chances for seat, chances in enumerate(holdings(view)) if seat != view.seat]
        risk = HUNCH + sum(sum(chances[too_many:]) for chances in others)
        return (
            [*cards, spare[0]]
            if risk * (view.pile_size + len(cards) + 1) < NERVE * self.rng.uniform(0.3, 1.7)
            else cards
        )

    def doubts(self, view: CapView) -> bool:
        # Now and then a small pile is worth a gamble, so that nobody can count on a small lie being safe.
        gamble = view.pile_size < 4 and self.rng.random() < 0.2
        return chance_of_lie(view) > (0.6 if gamble else SURE)


def turns_until(view: CapView, rank: str) -> int:
    """How many of their own turns from now that rank falls to the player whose turn it is."""
    steps = RANKS.index(rank) - RANKS.index(view.rank)
    return steps * pow(view.players, -1, len(RANKS)) % len(RANKS)


def chance_of_lie(view: CapView) -> float:
    """For the claim on the table, supposing that people play the rank due whenever they have it."""
    had = holdings(view)[view.turn]
    truth = had[view.claimed] * (1 - PADDING)
    lie = had[0] * LIE_SIZES[view.claimed] + PADDING * sum(had[1 : view.claimed])
    return lie / (lie + truth) if truth else 1


def holdings(view: CapView) -> list[list[float]]:
    """For each other seat, the chances that it had 0 to 4 of the rank due when this turn began."""
    mine = {*view.hand, *view.put_down}
    followed = {card: place for card, place in _last_seen(view).items() if card not in mine}
    unknown = max(1, len(DECK) - len(mine) - len(followed))
    due = [card for card in DECK if card.rank == view.rank and card not in mine]
    by_seat = []
    for seat, size in enumerate(view.hand_sizes):
        size += view.claimed if seat == view.turn else 0
        by_luck = min(0.95, max(0.5, size - list(followed.values()).count(seat)) / unknown)
        chances = [1.0, 0.0, 0.0, 0.0, 0.0]
        for card in due:
            has = TRUST if followed.get(card) == seat else (1 - TRUST) / 3 if card in followed else by_luck
            chances = [
                same * (1 - has) + fewer * has for same, fewer in zip(chances, [0, *chances], strict=False)
            ]
        by_seat.append(chances)
    return by_seat


def _last_seen(view: CapView) -> dict[Card, int]:
    """Where each card that this seat has seen has probably got to, before the claim on the table."""
    places: dict[Card, int] = {}
    claimed: list[Card] = []
    for event in view.events[-MEMORY:]:
        if event.kind == "claim":
            theirs = (card for card in places if card.rank == event.detail and places[card] == event.seat)
            claimed = list(event.cards or theirs)[: event.count]
        elif event.kind == "stands":
            places.update(dict.fromkeys(claimed, PILE))
        elif event.kind == "verdict":
            pile = [card for card, place in places.items() if place == PILE]
            places.update(dict.fromkeys((*pile, *event.cards), event.seat))
    return {card: place for card, place in places.items() if place != view.seat}


def _way_out(view: CapView) -> tuple[list[Card], int]:
    """Plan the turn on which to go out with a true claim, since a last claim is always called.

    Returns the cards that must be lied away by then, and how many of the turns before it have no true card.
    """
    due_in = {card: turns_until(view, card.rank) for card in _needed_last(view)}
    turns = set(due_in.values())
    plans = []
    for last in sorted(turns):
        spare = [card for card, turn in due_in.items() if turn > last]
        gaps = last - sum(turn < last for turn in turns)
        # A gap can also be filled from a rank that has more than one card.
        doubles = [
            card for card, after in pairwise(due_in) if card.rank == after.rank and 0 < due_in[card] <= last
        ]
        spare += doubles[: max(0, gaps - len(spare))]
        if len(spare) >= gaps:
            plans.append((last + EXTRA_LIE * (len(spare) - gaps), spare, gaps))
    return min(plans)[1:] if plans else ([], 0)


def _true_cards(view: CapView) -> list[Card]:
    return [card for card in view.hand if card.rank == view.rank]


def _needed_last(view: CapView) -> list[Card]:
    """The hand, starting with the cards that would wait longest to be played honestly."""
    return sorted(view.hand, key=lambda card: -turns_until(view, card.rank))
