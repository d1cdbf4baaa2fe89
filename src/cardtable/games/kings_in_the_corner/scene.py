"""How Kings in the Corner is shown. Each pile's zone has the id that moves call it by."""

from cardtable.engine import Card, Event
from cardtable.engine.words import counted, the_cards
from cardtable.games.kings_in_the_corner.rules import CORNERS, END, PILES, SIDES, KingsView
from cardtable.scene import (
    Carry,
    Cue,
    Motion,
    Offer,
    Place,
    Press,
    Private,
    Scene,
    Seat,
    Table,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
    waiting_prompt,
)

LAYOUT: dict[str, tuple[Place, str]] = {
    "N": ((1, 0), "north"),
    "E": ((2, 1), "east"),
    "S": ((1, 2), "south"),
    "W": ((0, 1), "west"),
    "NE": ((2, 0), "northeast"),
    "SE": ((2, 2), "southeast"),
    "SW": ((0, 2), "southwest"),
    "NW": ((0, 0), "northwest"),
}
PLACES = {pile: place for pile, (place, _) in LAYOUT.items()}
NAMES = {pile: f"{way} {'corner' if pile in CORNERS else 'side'}" for pile, (_, way) in LAYOUT.items()}


class KingsScene(Scene[KingsView]):
    def table(self, view: KingsView) -> Table:
        seats = tuple([Seat(cards, seat in view.to_act) for seat, cards in enumerate(view.scores)])
        piles = [
            Zone(pile, "cascade", len(cards), cards, None, PLACES[pile], NAMES[pile].capitalize())
            for pile, cards in zip(PILES, view.piles, strict=True)
        ]
        stock = Zone("stock", "stack", view.stock_size, place=(1, 1), label="Stock")
        status = f"{counted(view.stock_size, 'card')} to draw" if view.stock_size else "No more cards to draw"
        return Table(seats, (*hidden_hands(view), *piles, stock), "card", status=status)

    def private(self, view: KingsView, seat: int) -> Private:
        return Private(
            _prompt(view),
            (open_hand(seat, view.hand),),
            _offers(view, seat),
            why_carry="play {card} {target}",
            why_carry_zone="move {zone} {target}",
        )

    def cue(self, event: Event) -> Cue:
        player, hand, cards = f"{{{event.seat}}}", hand_id(event.seat), event.cards
        match event.kind:
            case "layout":
                turned = [Motion("stock", side, 1, (card,)) for side, card in zip(SIDES, cards, strict=True)]
                return Cue(f"The four sides start with {the_cards(cards)}.", tuple(turned))
            case "draw":
                text = f"{player} drew {the_cards(cards) or 'a card'}."
                return Cue(text, (Motion("stock", hand, 1, cards),), quiet=not cards)
            case "play":
                text = f"{player} played {the_cards(cards)} to the {NAMES[event.detail]}."
                return Cue(text, (Motion(hand, event.detail, 1, cards),))
            case "move":
                side, pile = event.detail
                text = f"{player} moved the pile on the {NAMES[side]} to the {NAMES[pile]}."
                return Cue(text, (Motion(side, pile, len(cards), cards),))
            case "end":
                return Cue(f"{player} ended the turn.", quiet=True)
            case _:
                text = "The stock is empty and nobody played, so the fewest cards win."
                return Cue(text, banner="No more moves", hold=2)


def _offers(view: KingsView, seat: int) -> tuple[Offer, ...]:
    from_hand: dict[Card, dict[str, str]] = {}
    from_side: dict[str, dict[str, str]] = {}
    for move in view.legal_moves:
        if move.verb == "play":
            from_hand.setdefault(move.cards[0], {})[move.words[0]] = move
        elif move.verb == "move":
            from_side.setdefault(move.words[0], {})[move.words[1]] = move
    offers: list[Offer] = [
        Carry(hand_id(seat), targets, card, f"Where does the {card.name} go?")
        for card, targets in from_hand.items()
    ]
    offers += [Carry(side, targets, None, "Where does this pile go?") for side, targets in from_side.items()]
    if END in view.legal_moves:
        offers.append(Press("End turn", END, look="plain" if offers else "main"))
    return tuple(offers)


def _prompt(view: KingsView) -> str:
    if not view.legal_moves:
        return waiting_prompt(view)
    if END not in view.legal_moves:
        return "Your turn. You have a king, which must go in a corner."
    verbs = {move.verb for move in view.legal_moves}
    if "play" in verbs:
        return "Your turn. Play as many cards as you can, then end your turn."
    if "move" in verbs:
        return "Your turn. Move a whole pile to make a space, or end your turn."
    return "Nothing fits now. End your turn."
