"""How Cap, No Cap is shown."""

from functools import cache, lru_cache

from cardtable.engine import RANK_NAMES, Event
from cardtable.engine.words import counted, ranks, the_cards
from cardtable.games.cap_no_cap.rules import ACCEPT, CAP, MOST, CapView, Challenge
from cardtable.scene import (
    Cue,
    Line,
    Motion,
    Pick,
    Press,
    Private,
    Recap,
    Scene,
    Seat,
    Table,
    Token,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
    waiting_prompt,
)

NUMBERS = ("one", "two", "three", "four")
ANSWERS = (Press("Cap!", CAP, look="shout"), Press("I believe it", ACCEPT, look="plain"))


class CapScene(Scene[CapView]):
    def table(self, view: CapView) -> Table:
        said = _claim(view.claimed, view.rank).capitalize() if view.claimed else ""
        seats = [
            Seat(cards, seat in view.to_act, note=said if seat == view.turn else "")
            for seat, cards in enumerate(view.scores)
        ]
        pile = Zone("pile", "stack", view.pile_size, place=(0, 1), label="Pile")
        claim = Zone("claim", "row", view.claimed, place=(1, 1), label=said or "Claim")
        due = f"{ranks(view.rank).capitalize()} are due"
        token = Token(due, (2, 1), text=view.rank.replace("T", "10"))
        last = _recap(view.last) if view.last else None
        zones = (*hidden_hands(view), pile, claim)
        return Table(tuple(seats), zones, "card", status=due, tokens=(token,), last=last)

    def private(self, view: CapView, seat: int) -> Private:
        hand = (open_hand(seat, view.hand),)
        if not view.legal_moves:
            return Private(_waiting(view, seat), hand, why_tap="claim {card}")
        if view.claimed:
            last = " That is their whole hand!" if not view.hand_sizes[view.turn] else ""
            prompt = f"{{{view.turn}}} claimed {_claim(view.claimed, view.rank)}.{last} Is it a lie?"
            return Private(prompt, hand, ANSWERS, why_tap="claim {card}")
        most = min(MOST, len(view.hand))
        labels = tuple(_claim(count, view.rank).capitalize() for count in range(1, most + 1))
        pick = Pick(hand_id(seat), "claim", 1, most, labels)
        if any(card.rank == view.rank for card in view.hand):
            return Private(f"Your turn. Put down {ranks(view.rank)}, or pretend to.", hand, (pick,))
        return Private(f"Your turn. You have no {ranks(view.rank)}, so bluff with any cards.", hand, (pick,))

    def cue(self, event: Event) -> Cue:
        player, hand, cards = f"{{{event.seat}}}", hand_id(event.seat), event.cards
        match event.kind:
            case "claim":
                # No faces, even for the claimer: the log and the motion are easily seen by a neighbor.
                text = f"{player} claimed {_claim(event.count, event.detail)}."
                return Cue(text, (Motion(hand, "claim", event.count),))
            case "accept":
                return Cue(f"{player} let it go.", quiet=True)
            case "stands":
                return Cue("Nobody called Cap.", (Motion("claim", "pile", event.count),), quiet=True)
            case "cap":
                motions = (Motion("claim", "claim", len(cards), cards),)
                return Cue(f"{player} called Cap on {{{event.other}}}!", motions, "Cap!")
            case "verdict":
                return _verdict(event.detail)
            case _:
                text = f"{player} found {the_cards(cards) or counted(event.count, 'more card')} in the pile."
                return Cue(text, (Motion("pile", hand, event.count, cards),), quiet=True)


@cache
def _claim(count: int, rank: str) -> str:
    """As in "two 7s" and "one queen"."""
    name = RANK_NAMES[rank] if rank in "AJQK" else rank.replace("T", "10")
    return f"{NUMBERS[count - 1]} {name}{'s' if count > 1 else ''}"


def _waiting(view: CapView, seat: int) -> str:
    if view.is_over:
        return waiting_prompt(view)
    if not view.claimed:
        return f"Waiting for {{{view.turn}}} to put down {ranks(view.rank)}."
    return "Keep a straight face. Will anyone call Cap?" if seat == view.turn else waiting_prompt(view)


def _verdict(challenge: Challenge) -> Cue:
    claimer, loser, cards = f"{{{challenge.claimer}}}", challenge.loser, challenge.cards
    found = f"It was a lie: {claimer} put" if challenge.lied else f"No Cap! {claimer} really put"
    text = f"{found} down {the_cards(cards)}. {{{loser}}} picked up {counted(challenge.pile, 'card')}."
    motions = (Motion("claim", hand_id(loser), len(cards), cards),)
    return Cue(text, motions, "Caught!" if challenge.lied else "No Cap!", hold=2.5)


@lru_cache(maxsize=512)
def _recap(challenge: Challenge) -> Recap:
    said = f"Claimed {_claim(len(challenge.cards), challenge.rank)}"
    cost = f", and picked up {counted(challenge.pile, 'card')}"
    lied = challenge.lied
    claimer = Line(challenge.claimer, said + (cost if lied else ""), challenge.cards, not lied)
    return Recap(
        "Last Cap", (claimer, Line(challenge.caller, "Called Cap" + ("" if lied else cost), best=lied))
    )
