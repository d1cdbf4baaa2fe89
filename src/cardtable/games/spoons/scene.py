"""How Spoons is shown. When a spoon goes, nothing changes for the others but the number on the table."""

from functools import lru_cache

from cardtable.engine import Event
from cardtable.engine.words import counted, the_cards
from cardtable.games.spoons.rules import GRAB, HAND, TAKE, WORD, Round, SpoonsView, has_four
from cardtable.scene import (
    Cue,
    Line,
    Motion,
    Offer,
    Press,
    Private,
    Recap,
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

GRAB_BUTTON = Press("Grab a spoon", GRAB, icon="spoon", look="shout")


class SpoonsScene(Scene[SpoonsView]):
    def table(self, view: SpoonsView) -> Table:
        seats = [
            Seat(
                letters,
                seat in view.to_act,
                "Dealer" if seat == view.dealer else "",
                _spelled(letters),
                letters == view.options["letters"],
            )
            for seat, letters in enumerate(view.scores)
        ]
        queues = [
            Zone(_waiting_id(seat), "stack", view.waiting[seat], owner=seat, label="Waiting")
            for seat in view.still_in[1:]
        ]
        stock = Zone("stock", "stack", view.stock_size, place=(0, 1), label="Stock")
        trash = Zone("trash", "stack", view.trash_size, place=(2, 1), label="Trash")
        spoons = Token(f"{counted(view.spoons, 'spoon')} on the table", (1, 1), "spoon", view.spoons)
        last, sheet = _so_far(view.rounds, view.players)
        zones = (*hidden_hands(view), *queues, stock, trash)
        return Table(tuple(seats), zones, "letter", view.round, _status(view), (spoons,), last, sheet)

    def private(self, view: SpoonsView, seat: int) -> Private:
        hand = (open_hand(seat, view.hand),)
        if view.is_over:
            return Private(waiting_prompt(view), hand)
        if seat not in view.still_in:
            return Private("You are out. Watch who is quickest!", hand)
        # Offered whether or not it is allowed, since a button that lit up would announce the first grab.
        offers: tuple[Offer, ...] = () if view.has_spoon else (GRAB_BUTTON,)
        if len(view.hand) > HAND:
            offers += (Tap(hand_id(seat), "pass", view.hand),)
        elif TAKE in view.legal_moves:
            source = "stock" if seat == view.dealer else _waiting_id(seat)
            offers += (Press("Take a card", TAKE, source, look="plain"),)
        return Private(_prompt(view), hand, offers, why_tap="pass {card}")

    def cue(self, event: Event) -> Cue:
        return _cue(event)


@lru_cache(maxsize=4096)
def _cue(event: Event) -> Cue:
    player, hand = f"{{{event.seat}}}", hand_id(event.seat)
    match event.kind:
        case "round":
            return Cue(f"Round {event.count}, dealt by {player}, with {counted(event.detail, 'spoon')}.")
        case "draw":
            return _passing(event, "took {}", "stock", hand)
        case "take":
            return _passing(event, "took {}", _waiting_id(event.seat), hand)
        case "pass":
            return _passing(event, "passed {}", hand, _waiting_id(event.other))
        case "trash":
            return _passing(event, "put {} in the trash", hand, "trash")
        case "reshuffle":
            motions = (Motion("trash", "stock", event.count),)
            return Cue(f"{player} shuffled the trash into a new stock.", motions, quiet=True)
        case "grab":
            # Quiet, as a sound from this device would tell the whole table.
            return Cue(f"{player} got a spoon.", quiet=True)
        case _:
            return _round_lost(event.detail)


def _passing(event: Event, did: str, source: str, target: str) -> Cue:
    text = f"{{{event.seat}}} {did.format(the_cards(event.cards) or 'a card')}."
    return Cue(text, (Motion(source, target, 1, event.cards),), quiet=True)


def _round_lost(result: Round) -> Cue:
    fate = "That is the last letter: out!" if result.out else f"That makes {_spelled(result.letters)}."
    text = f"{{{result.grabbers[0]}}} grabbed first, and {{{result.loser}}} got no spoon. {fate}"
    return Cue(text, banner="Spoons!", hold=4, recap=_recap(result))


def _recap(result: Round) -> Recap:
    first, *others = result.grabbers
    fate = ", and out" if result.out else ""
    lines = (
        Line(first, "Four of a kind, and the first spoon", best=True),
        *(Line(seat, "Got a spoon") for seat in others),
        Line(result.loser, f"No spoon: {_spelled(result.letters)}{fate}"),
    )
    return Recap(f"Round {result.number}", lines)


@lru_cache(maxsize=512)
def _so_far(rounds: tuple[Round, ...], players: int) -> tuple[Recap | None, tuple[tuple[int, ...], ...]]:
    """The last round, and the score sheet."""
    sheet = tuple(tuple(int(seat == result.loser) for seat in range(players)) for result in rounds)
    return _recap(rounds[-1]) if rounds else None, sheet


def _waiting_id(seat: int) -> str:
    return f"waiting:{seat}"


def _spelled(letters: int) -> str:
    return "-".join(WORD[:letters])


def _status(view: SpoonsView) -> str:
    if view.options["rounds"]:
        return f"Round {view.round} of {view.options['rounds']}"
    return f"Round {view.round} · out at {_spelled(view.options['letters'])}"


def _prompt(view: SpoonsView) -> str:
    """It holds still while cards come and go, which they do too fast for reading."""
    if view.has_spoon:
        return "You have a spoon! Keep passing, so that nobody notices."
    if has_four(view.hand):
        return "Four of a kind! Grab a spoon."
    return "With five cards, pass one. Collect four of a kind, and watch the spoons!"
