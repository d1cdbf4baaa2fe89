"""How the two Eights are shown."""

from functools import cache

from cardtable.engine import Card, Event, Move
from cardtable.engine.words import counted, ranks, the_cards
from cardtable.games.eights.rules import DRAW, PASS, WILD, EightsView, Matching, family_name, what_fits
from cardtable.scene import (
    Choice,
    Choose,
    Cue,
    Motion,
    Offer,
    Press,
    Private,
    Scene,
    Seat,
    Table,
    Tap,
    Token,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
    waiting_prompt,
)

STOCK, PILE = "stock", "pile"

_DRAWING = (
    Press("Draw until I can play", DRAW, again="while-offered"),
    Press("Draw", DRAW, zone=STOCK, look="plain"),
)


class EightsScene(Scene[EightsView]):
    def table(self, view: EightsView) -> Table:
        seats = [
            Seat(size, seat in view.to_act, note="Last card!" if size == 1 and not view.is_over else "")
            for seat, size in enumerate(view.hand_sizes)
        ]
        zones = (
            *hidden_hands(view),
            Zone(STOCK, "stack", view.stock_size, place=(0, 1), label="Stock"),
            Zone(PILE, "stack", len(view.discards), (view.top,), place=(1, 1), label="Discards"),
        )
        if view.is_over:
            return Table(tuple(seats), zones, "card")
        name = family_name(view.wanted)
        label = f"The eight asks for {name}" if view.top.rank == WILD else f"Follow {name}"
        status = f"{name.title()} or {ranks(view.top.rank)}"
        return Table(tuple(seats), zones, "card", status=status, tokens=(Token(label, (2, 1), name),))

    def private(self, view: EightsView, seat: int) -> Private:
        hand = (open_hand(seat, sorted(view.hand, key=_families_together)),)
        prompt, offers = _turn(view, seat) if view.legal_moves else (waiting_prompt(view), ())
        return Private(prompt, hand, offers, why_tap="play {card}")

    def cue(self, event: Event) -> Cue:
        player, cards = f"{{{event.seat}}}", event.cards
        match event.kind:
            case "bury":
                text = f"The first card cannot be an eight, so {the_cards(cards)} went under the stock."
                return Cue(text, (Motion(STOCK, PILE, 1, cards), Motion(PILE, STOCK, 1, cards)))
            case "start":
                return Cue(f"The first card is {the_cards(cards)}.", (Motion(STOCK, PILE, 1, cards),))
            case "play":
                return _played(event)
            case "draw":
                motions = (Motion(STOCK, hand_id(event.seat), 1, cards),)
                return Cue(f"{player} drew {the_cards(cards) or 'a card'}.", motions, quiet=not cards)
            case "reshuffle":
                text = f"The discards were shuffled into a new stock of {counted(event.count, 'card')}."
                return Cue(text, (Motion(PILE, STOCK, event.count),))
            case "pass":
                return Cue(f"{player} could not play, and passed.")
            case _:
                return Cue("Nobody can play, so the fewest cards win.", banner="Nobody can play!", hold=2)


def _families_together(card: Card) -> tuple[bool, int, int]:
    """Spades, clubs, diamonds, hearts, so that both suits and colors sit together. Eights come last."""
    return card.rank == WILD, "SCDH".index(card.suit), card.ace_low


def _turn(view: EightsView, seat: int) -> tuple[str, tuple[Offer, ...]]:
    needed = what_fits(view.top, view.wanted)
    if view.legal_moves[0] == DRAW:
        return f"Nothing fits. Draw until you get {needed}.", _DRAWING
    if view.legal_moves[0] == PASS:
        return "Nothing fits, and there is nothing to draw. You have to pass.", (Press("Pass", PASS),)
    plain = tuple([move.cards[0] for move in view.legal_moves if not move.words])
    taps = [Tap(hand_id(seat), "play", plain)] if plain else []
    eights = [_naming(view.matching, seat, card) for card in view.hand if card.rank == WILD]
    return f"Your turn. Play {needed}.", (*taps, *eights)


@cache
def _naming(matching: Matching, seat: int, eight: Card) -> Choose:
    choices = tuple(map(_choice, matching.plays[eight]))
    return Choose(hand_id(seat), eight, f"Which {matching.noun} comes next?", choices)


def _choice(move: Move) -> Choice:
    name = family_name(move.words[0])
    return Choice(name.title(), move, name)


def _played(event: Event) -> Cue:
    text = f"{{{event.seat}}} played {the_cards(event.cards)}"
    motions = (Motion(hand_id(event.seat), PILE, 1, event.cards),)
    warning = " One card left!" if event.count == 1 else ""
    if event.detail and event.count:
        name = family_name(event.detail)
        return Cue(f"{text} and asked for {name}.{warning}", motions, banner=f"{name.title()}!")
    return Cue(f"{text}.{warning}", motions)
