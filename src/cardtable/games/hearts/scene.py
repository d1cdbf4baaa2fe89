"""How Hearts is shown."""

from functools import lru_cache

from cardtable.engine import DECK, SUIT_NAMES, Card, Event
from cardtable.engine.words import counted, the_cards
from cardtable.games.hearts.rules import ALL_POINTS, HeartsView, Trick
from cardtable.scene import (
    Cue,
    Line,
    Motion,
    Offer,
    Pick,
    Press,
    Private,
    Recap,
    Scene,
    Seat,
    Table,
    Tap,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
    seat_id,
    waiting_prompt,
)

DIRECTIONS = {1: "left", 2: "across", 3: "right"}
# Clubs, diamonds, spades, hearts: no two suits of one color side by side.
PLACE_IN_HAND = {card: card.order + 26 if card.suit == "H" else card.order for card in DECK}


class HeartsScene(Scene[HeartsView]):
    def table(self, view: HeartsView) -> Table:
        seats = [
            Seat(view.scores[seat], seat in view.to_act, note=f"+{points} this round" if points else "")
            for seat, points in enumerate((0, 0, 0, 0) if view.is_over else view.points)
        ]
        played_by = _clockwise(view.leader)[: len(view.trick)]
        trick = Zone("trick", "trick", len(view.trick), view.trick, None, (1, 1), "Trick", played_by)
        last = _last_trick(view.tricks[-1]) if view.tricks else None
        zones = (*hidden_hands(view), trick)
        return Table(tuple(seats), zones, "point", view.round, _status(view), last=last, sheet=view.sheet)

    def private(self, view: HeartsView, seat: int) -> Private:
        hand = (open_hand(seat, sorted(view.hand, key=PLACE_IN_HAND.__getitem__)),)
        if not view.legal_moves:
            return Private(waiting_prompt(view), hand, why_tap="play {card}")
        if view.passing:
            taker = (seat + view.pass_steps) % 4
            pick = Pick(hand_id(seat), "pass", 3, 3, (f"Pass {DIRECTIONS[view.pass_steps]}",))
            return Private(f"Choose three cards to pass to {{{taker}}}.", hand, (pick,))
        playable = tuple([move.cards[0] for move in view.legal_moves])
        offers: tuple[Offer, ...] = (Tap(hand_id(seat), "play", playable),)
        if sum(view.points) == ALL_POINTS:
            offers += (Press("No points left: play it out", view.legal_moves[0], again="this-round"),)
        return Private(_prompt(view, playable), hand, offers, why_tap="play {card}")

    def cue(self, event: Event) -> Cue:
        player, hand, cards = f"{{{event.seat}}}", hand_id(event.seat), event.cards
        match event.kind:
            case "round":
                passing = f"Pass three cards {DIRECTIONS[event.detail]}" if event.detail else "No passing"
                return Cue(f"Round {event.count}. {passing}.")
            case "pass":
                text = f"{player} passed {the_cards(cards) or 'three cards'}."
                return Cue(text, (Motion(hand, seat_id(event.seat), 3, cards),))
            case "receive":
                text = f"{player} got {the_cards(cards) or 'three cards'} from {{{event.other}}}."
                motions = (Motion(seat_id(event.other), hand, 3, cards),)
                return Cue(text, motions, quiet=not cards)
            case "play":
                return Cue(f"{player} played {the_cards(cards)}.", (Motion(hand, "trick", 1, cards),))
            case "broken":
                return Cue("Hearts are broken, so they can be led from now on.", banner="Hearts are broken!")
            case "trick":
                cost = f", and {counted(event.count, 'point')}" if event.count else ""
                motions = (Motion("trick", seat_id(event.seat), 4, cards),)
                return Cue(f"{player} took the trick{cost}.", motions, hold=1.2)
            case "moon":
                return Cue(f"{player} shot the moon!", banner="Shot the moon!", hold=2)
            case _:
                return _round_scored(event.count, *event.detail)


def _clockwise(first: int) -> tuple[int, ...]:
    return (0, 1, 2, 3, 0, 1, 2)[first : first + 4]


def _status(view: HeartsView) -> str:
    rounds = view.options["rounds"]
    return (
        f"Round {view.round} of {rounds}"
        if rounds
        else f"Round {view.round} · ends at {view.options['target']}"
    )


def _prompt(view: HeartsView, playable: tuple[Card, ...]) -> str:
    if not view.trick:
        return "Your lead. Play a card to start the trick." if view.tricks else "Lead the two of clubs."
    led = view.trick[0].suit
    if playable[0].suit == led:
        return f"Your turn. Play a {SUIT_NAMES[led][:-1]}."
    return f"Your turn. You have no {SUIT_NAMES[led]}, so play another suit."


@lru_cache(maxsize=1024)
def _last_trick(trick: Trick) -> Recap:
    lines = (
        Line(seat, "Took it" if seat == trick.winner else "", (card,), seat == trick.winner)
        for seat, card in zip(_clockwise(trick.leader), trick.cards, strict=True)
    )
    return Recap("Last trick", tuple(lines))


def _round_scored(number: int, costs: tuple[int, ...], totals: tuple[int, ...]) -> Cue:
    lines = [
        Line(seat, f"+{cost}, total {totals[seat]}", best=cost == min(costs))
        for seat, cost in enumerate(costs)
    ]
    taken = ", ".join(f"{{{seat}}} {cost}" for seat, cost in enumerate(costs))
    return Cue(f"Points in round {number}: {taken}.", hold=4, recap=Recap(f"Round {number}", tuple(lines)))
