"""How Blackjack is shown."""

from functools import lru_cache

from cardtable.engine import Card, Event
from cardtable.engine.words import the_cards
from cardtable.games.blackjack.rules import HIT, STAND, VALUES, BlackjackView, Hand, Result, total
from cardtable.scene import (
    Cue,
    Line,
    Motion,
    Press,
    Private,
    Recap,
    Scene,
    Seat,
    Table,
    Zone,
    hand_id,
    seat_id,
    waiting_prompt,
    who,
)

STOCK, BURNT, USED = "stock", "burnt", "used"

_CHOICES = (Press("Hit", HIT, zone=STOCK, icon="plus"), Press("Stand", STAND, icon="hand"))


class BlackjackScene(Scene[BlackjackView]):
    def table(self, view: BlackjackView) -> Table:
        seats, zones = [], []
        for seat, hand in enumerate(view.hands):
            role = "Banker" if seat == view.banker else ""
            seats.append(Seat(view.scores[seat], seat in view.to_act, role, _note(hand)))
            zones.append(Zone(hand_id(seat), "row", view.hand_sizes[seat], hand.face_up, seat))
        zones += (
            Zone(STOCK, "stack", view.stock_size, place=(0, 1), label="Deck"),
            Zone(BURNT, "row", 1, (view.burnt,), place=(1, 1), label="Burnt card"),
            Zone(USED, "stack", view.used_size, place=(2, 1), label="Used"),
        )
        status = f"Deal {view.round} of {view.options['deals']}"
        last = _recap(view.last) if view.last else None
        return Table(tuple(seats), tuple(zones), "win", view.round, status, last=last, sheet=view.sheet)

    def private(self, view: BlackjackView, seat: int) -> Private:
        worth = _worth(view.hand)
        hand = (
            Zone(hand_id(seat), "row", len(view.hand), view.hand, seat, label=f"Total {total(view.hand)}"),
        )
        if view.legal_moves:
            return Private(f"You have {worth}. Hit to take a card, or stand.", hand, _CHOICES)
        if view.is_over:
            return Private(waiting_prompt(view), hand)
        news = {
            "to-play": f"You have {worth}.",
            "stood": f"You stand on {total(view.hand)}.",
            "over": f"You went over with {worth}.",
            "natural": "Your blackjack scored!",
        }
        return Private(f"{news[view.hands[seat].state]} {waiting_prompt(view)}", hand)

    def cue(self, event: Event) -> Cue:
        player, hand, cards = f"{{{event.seat}}}", hand_id(event.seat), event.cards
        dealt = (Motion(STOCK, hand, 1, cards),)
        turned = (Motion(hand, hand, 1, cards[:1]),)
        match event.kind:
            case "banker":
                return _banker_found(event.seat, cards, event.detail)
            case "burn":
                return Cue(f"The burnt card is {the_cards(cards)}.", (Motion(STOCK, BURNT, 1, cards),))
            case "shuffle":
                motions = (Motion(BURNT, STOCK), Motion(USED, STOCK, event.count))
                return Cue("The burnt card came up, so the used cards were shuffled.", motions)
            case "round":
                return Cue(f"Deal {event.count}, with {player} as the banker.")
            case "down":
                return Cue(f"{player} got {the_cards(cards) or 'a card'} face down.", dealt, quiet=True)
            case "up":
                return Cue(f"{player} got {the_cards(cards)} face up.", dealt, quiet=True)
            case "hit":
                return Cue(f"{player} hit, and got {the_cards(cards)}.", dealt)
            case "stand":
                return Cue(f"{player} stood on {event.count}." if event.count else f"{player} stood.")
            case "natural":
                return Cue(f"{player} got a blackjack: {the_cards(cards)}!", turned, "Blackjack!", hold=1)
            case "over":
                return Cue(f"{player} went over with {event.count}.", turned, "Over 21!", hold=1)
            case "show":
                return Cue(f"{player} turned up {the_cards(cards[:1])}, making {event.count}.", turned)
            case "result":
                result: Result = event.detail
                return Cue(f"{who(result.winners)} won deal {result.number}.", hold=4, recap=_recap(result))
            case _:
                cleared = [Motion(hand_id(seat), USED, size) for seat, size in enumerate(event.detail)]
                return Cue("The cards went under the deck.", tuple(cleared), quiet=True)


def _worth(cards: tuple[Card, ...]) -> str:
    """As in "17", or "7 or 17" while an ace can count either way."""
    low, best = sum(VALUES[card] for card in cards), total(cards)
    return str(best) if low == best else f"{low} or {best}"


@lru_cache(maxsize=4096)
def _note(hand: Hand) -> str:
    worth = total(hand.face_up)
    if hand.state == "natural":
        return "Blackjack!"
    if hand.state == "over":
        return f"Over with {worth}"
    if hand.shown:
        return f"Total {worth}"
    showing = f"{_worth(hand.face_up)} showing"
    return f"Stood, {showing}" if hand.state == "stood" else showing


@lru_cache(maxsize=1024)
def _recap(result: Result) -> Recap:
    lines = [
        Line(
            seat,
            _note(hand) + (" (banker)" if seat == result.banker else ""),
            hand.face_up,
            seat in result.winners,
        )
        for seat, hand in enumerate(result.hands)
    ]
    return Recap(f"{who(result.winners)} won deal {result.number}", tuple(lines))


def _banker_found(banker: int, cards: tuple[Card, ...], players: int) -> Cue:
    """The last time round the table is enough to show how the banker was found."""
    last_time_round = list(enumerate(cards))[-players:]
    motions = [Motion(STOCK, seat_id(place % players), 1, (card,)) for place, card in last_time_round]
    motions += [Motion(motion.target, STOCK) for motion in motions]
    return Cue(
        f"The first black jack was {the_cards(cards[-1:])}, and made {{{banker}}} the banker.", tuple(motions)
    )
