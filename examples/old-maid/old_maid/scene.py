"""How Old Maid is shown."""

from cardtable import scene
from cardtable.engine import Event, by_rank
from cardtable.engine.words import counted, the_cards
from cardtable.scene import Cue, Motion, Press, Private, Scene, Seat, Table, Zone, hand_id
from old_maid.rules import OldMaidView


class OldMaidScene(Scene[OldMaidView]):
    def table(self, view: OldMaidView) -> Table:
        seats = tuple(Seat(size, seat in view.to_act, out=not size) for seat, size in enumerate(view.scores))
        pairs = Zone("pairs", "stack", len(view.pairs), view.pairs[-1:], place=(1, 1), label="Pairs")
        return Table(seats, (*scene.hidden_hands(view), pairs), "card")

    def private(self, view: OldMaidView, seat: int) -> Private:
        hand = (scene.open_hand(seat, by_rank(view.hand)),)
        if not view.legal_moves:
            return Private(scene.waiting_prompt(view), hand)
        offers = tuple(Press(f"The {move.words[0]} end", move) for move in view.legal_moves)
        return Private(f"Draw a card from {{{view.giver}'s}} hand.", hand, offers)

    def cue(self, event: Event) -> Cue:
        player, hand = f"{{{event.seat}}}", hand_id(event.seat)
        if event.kind == "pairs":
            text = f"{player} laid down {counted(event.count // 2, 'pair')}."
            return Cue(text, (Motion(hand, "pairs", event.count, event.cards),))
        text = f"{player} drew {the_cards(event.cards) or 'a card'} from {{{event.other}}}."
        return Cue(text, (Motion(hand_id(event.other), hand, 1, event.cards),))
