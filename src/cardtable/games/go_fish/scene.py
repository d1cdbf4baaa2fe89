"""How Go Fish Match is shown."""

from functools import cache, lru_cache

from cardtable.engine import Card, Event, by_rank
from cardtable.engine.words import ranks, the_cards
from cardtable.games.go_fish.rules import ASK, BOOK, Ask, GoFishView
from cardtable.scene import (
    Carry,
    Cue,
    Line,
    Motion,
    Private,
    Recap,
    Scene,
    Seat,
    Table,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
    seat_id,
    waiting_prompt,
)

POND = "pond"


class GoFishScene(Scene[GoFishView]):
    def table(self, view: GoFishView) -> Table:
        asked = {} if view.is_over else {ask.seat: f"Asked for {ranks(ask.rank)}" for ask in view.asks}
        seats = [
            Seat(
                view.scores[seat],
                seat in view.to_act,
                note=asked.get(seat, ""),
                out=not (size or view.is_over),
            )
            for seat, size in enumerate(view.hand_sizes)
        ]
        zones = (
            *hidden_hands(view),
            *(_books(seat, books) for seat, books in enumerate(view.books)),
            Zone(POND, "stack", view.pond_size, place=(1, 1), label="Pond"),
        )
        last = Recap("Recent asks", tuple(map(_line, reversed(view.asks)))) if view.asks else None
        return Table(tuple(seats), zones, "book", status=f"{sum(view.scores)} of 13 books down", last=last)

    def private(self, view: GoFishView, seat: int) -> Private:
        cards = by_rank(view.hand)
        hand = (open_hand(seat, cards),)
        if not view.legal_moves:
            return Private(waiting_prompt(view), hand, why_tap="ask {card}")
        others = tuple([other for other, size in enumerate(view.hand_sizes) if size and other != seat])
        offers = tuple([_asking(seat, card, others) for card in cards])
        start = "Go again!" if view.asks and view.asks[-1].seat == seat else "Your turn."
        prompt = f"{start} Choose a card, then the player to ask for more like it."
        return Private(prompt, hand, offers, why_carry="ask {target} {card}")

    def cue(self, event: Event) -> Cue:
        player, hand, cards = f"{{{event.seat}}}", hand_id(event.seat), event.cards
        drawn = (Motion(POND, hand, 1, cards),)
        match event.kind:
            case "ask":
                other, wanted = f"{{{event.other}}}", ranks(event.detail)
                banner = f"{player} to {other}: any {wanted}?"
                return Cue(f"{player} asked {other} for {wanted}.", banner=banner, hold=1.2)
            case "give":
                motions = (Motion(hand, hand_id(event.other), event.count, cards),)
                return Cue(f"{player} handed over {the_cards(cards)}.", motions)
            case "go-fish":
                return Cue(f"{player} had no {ranks(event.detail)}. Go fish!", banner="Go fish!", hold=0.6)
            case "draw":
                return Cue(f"{player} drew {the_cards(cards) or 'a card'}.", drawn, quiet=not cards)
            case "lucky":
                return Cue(f"{player} drew {the_cards(cards)}, and can ask again!", drawn, "Lucky draw!")
            case "refill":
                return Cue(f"{player} ran out of cards, and drew {the_cards(cards) or 'one'}.", drawn)
            case _:
                book = f"book of {ranks(event.detail)}"
                motions = (Motion(hand, books_id(event.seat), BOOK, cards),)
                return Cue(f"{player} laid down a {book}.", motions, f"A {book}!", hold=0.8)


def books_id(seat: int) -> str:
    return f"books:{seat}"


@lru_cache(maxsize=1024)
def _books(seat: int, books: tuple[str, ...]) -> Zone:
    """One card stands for each book."""
    cards = tuple([Card(rank + "SH"[place % 2]) for place, rank in enumerate(books)])
    return Zone(books_id(seat), "row", len(cards), cards, seat, label="Books")


@cache
def _line(ask: Ask) -> Line:
    answer = f"got {ask.got}" if ask.got else "go fish"
    return Line(ask.seat, f"Asked {{{ask.other}}} for {ranks(ask.rank)}: {answer}")


@lru_cache(maxsize=4096)
def _asking(seat: int, card: Card, others: tuple[int, ...]) -> Carry:
    targets: dict[str, str] = {seat_id(other): ASK[other][card.rank] for other in others}
    return Carry(hand_id(seat), targets, card, f"Who do you ask for {ranks(card.rank)}?")
