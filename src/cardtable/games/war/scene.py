"""How I Declare War is shown."""

from cardtable.engine import Card, Event
from cardtable.engine.words import counted, ranks, the_cards
from cardtable.games.war.rules import FLIP, Faces, Showdown, WarView
from cardtable.scene import (
    DECK_ID,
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
    waiting_prompt,
    who,
)

CHANT = ("I", "declare", "a", "war!")


class WarScene(Scene[WarView]):
    def table(self, view: WarView) -> Table:
        flipped = tuple([seat for seat, _ in view.faces])
        seats = [
            Seat(cards, seat in view.to_act, "At war" if seat in view.at_war else "", out=_is_out(view, seat))
            for seat, cards in enumerate(view.scores)
        ]
        piles = [Zone(hand_id(seat), "stack", cards, owner=seat) for seat, cards in enumerate(view.scores)]
        battle = Zone("battle", "trick", len(flipped), _cards(view.faces), None, (1, 1), "Battle", flipped)
        pot = Zone("pot", "stack", view.pot_size, place=(0, 1), label="Pot")
        status = f"Battle {view.battle}" + (" · war!" if view.at_war else "")
        last = _recap(view.last) if view.last else None
        return Table(tuple(seats), (*piles, battle, pot), "card", status=status, last=last)

    def private(self, view: WarView, seat: int) -> Private:
        if not view.legal_moves:
            out = _is_out(view, seat) and not view.is_over
            return Private("You are out of cards. Watch who wins!" if out else waiting_prompt(view))
        press = Press("I declare a war!" if view.at_war else "Flip", FLIP, hand_id(seat), switch="Auto-flip")
        prompt = "War! Lay a card for each word." if view.at_war else "Flip your top card."
        return Private(prompt, offers=(press,))

    def cue(self, event: Event) -> Cue:
        player, pile = f"{{{event.seat}}}", hand_id(event.seat)
        match event.kind:
            case "spare":
                return Cue("The spare card starts in the pot.", (Motion(DECK_ID, "pot"),))
            case "flip":
                motions = (Motion(pile, "battle", 1, event.cards),)
                return Cue(f"{player} flipped {the_cards(event.cards)}.", motions)
            case "declare":
                return _declared(event)
            case "won":
                return _won(event.detail)
            case "tie":
                return _tied(event.detail)
            case "unopposed":
                text = f"Nobody could fight on, so {player} took the pot of {counted(event.count, 'card')}."
                return Cue(text, (Motion("pot", pile, event.count),), hold=1.2)
            case "unclaimed":
                return Cue("Nobody in the tie has a card left, so the pot stays.", hold=1.2)
            case _:
                return Cue(f"{player} ran out of cards.")


def _cards(faces: Faces) -> tuple[Card, ...]:
    return tuple([card for _, card in faces])


def _is_out(view: WarView, seat: int) -> bool:
    return not view.hand_sizes[seat] and seat not in view.winners and seat not in dict(view.faces)


def _declared(event: Event) -> Cue:
    pile, down = hand_id(event.seat), event.count - 1
    face_down = (Motion(pile, "pot", down),) if down else ()
    laid = f"laid {counted(down, 'card')} face down and " if down else ""
    return Cue(
        f"{{{event.seat}}} {laid}flipped {the_cards(event.cards)}.",
        (*face_down, Motion(pile, "battle", 1, event.cards)),
        chant=(*CHANT[:down], " ".join(CHANT[down:])),  # a last card gets all the words that are left
    )


def _won(showdown: Showdown) -> Cue:
    winner, cards = showdown.highest[0], _cards(showdown.faces)
    pot = (Motion("pot", hand_id(winner), showdown.pot),) if showdown.pot else ()
    motions = (Motion("battle", hand_id(winner), len(cards), cards), *pot)
    return Cue(f"{{{winner}}} took {len(cards) + showdown.pot} cards.", motions, hold=1.5 if pot else 0.7)


def _tied(showdown: Showdown) -> Cue:
    cards = _cards(showdown.faces)
    rank = dict(showdown.faces)[showdown.highest[0]].rank
    motions = (Motion("battle", "pot", len(cards), cards),)
    return Cue(f"{who(showdown.highest)} tied with {ranks(rank)}. War!", motions, "War!", hold=1.2)


def _recap(showdown: Showdown) -> Recap:
    result = "Took the pot" if len(showdown.highest) == 1 else "Tied"
    lines = [
        Line(seat, result if seat in showdown.highest else "", (card,), seat in showdown.highest)
        for seat, card in showdown.faces
    ]
    return Recap("Last battle", tuple(lines))
