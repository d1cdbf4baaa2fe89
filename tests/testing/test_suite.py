"""The suite itself: it passes a sound toy game, and names each fault that is put into it."""

import random
from dataclasses import replace

import msgspec
import pytest

from cardtable import Bot, Event, Game, IllegalMove, Move, View, new_game
from cardtable.engine import deal
from cardtable.games import GAMES, Entry
from cardtable.scene import (
    Cue,
    Motion,
    Private,
    Scene,
    Seat,
    Table,
    Tap,
    Zone,
    hand_id,
    hidden_hands,
    open_hand,
)
from cardtable.testing import check_game, make_twin
from cardtable.testing.suite import check_setup, setups
from tests.support.witnesses import WITNESSES, PlayedCards


class ToyView(View, frozen=True):
    stock: int
    extra: object = None


class Toy(Game):
    """In turn, play any card and draw another. The game ends with the stock."""

    id, title, best = "toy", "Toy", "high"
    player_counts, usual_players = range(2, 4), 2
    examples = ("play QS",)

    def _start(self):
        self._stock, self._pile, self._turn = self._shuffler.shuffle(), [], 0
        deal(self._stock, self._hands, 8)
        self._tell_hands(range(self.players))

    @property
    def scores(self):
        return (0,) * self.players

    def _moves_for(self, seat):
        return tuple(Move(f"play {card}") for card in self._hands[seat] if seat == self._turn)

    def _apply(self, seat, move):
        self._hands[seat].remove(move.cards[0])
        self._pile += move.cards
        self._tell(Event("play", seat, move.cards))
        self._hands[seat].append(self._stock.pop(0))
        self._drew(seat, self._hands[seat][-1])
        self._turn = self._left_of(seat)
        if not self._stock:
            self._finish()

    def _drew(self, seat, card):
        self._whisper((seat,), Event("draw", seat, (card,)), Event("draw", seat))

    def _why_not(self, seat, move):
        return IllegalMove("no", "You cannot play that now.")

    def _view(self, seat, common):
        return ToyView(**common, stock=len(self._stock), extra=self._extra(seat))

    def _extra(self, seat):
        return None

    def _table_cards(self):
        return self._stock + self._pile


class ToyScene(Scene):
    def table(self, view):
        zones = (*hidden_hands(view), Zone("stock", "stack", view.stock, place=(1, 1)))
        return Table(tuple(map(Seat, view.scores)), zones, "point")

    def private(self, view, seat):
        offers = (Tap(hand_id(seat), "play", self.playable(view)),)
        return Private("Play.", (open_hand(seat, view.hand),), offers)

    def playable(self, view):
        return tuple(move.cards[0] for move in view.legal_moves)

    def cue(self, event):
        return Cue(f"{{{event.seat}}} moved.", (Motion("stock", hand_id(event.seat), 1, event.cards),))


TOY = Entry(__name__, Toy, ToyScene(), "A toy.")
PEEP_HOLE = {}  # by which a scene or a bot can reach the game that made the latest view


def rules_with(**methods):
    return replace(TOY, rules=type("Faulty", (Toy,), methods))


def scene_with(entry=TOY, **methods):
    return replace(entry, scene=type("Faulty", (ToyScene,), methods)())


def then(extra):
    return lambda self, seat, move: (Toy._apply(self, seat, move), extra(self))


def next_card():
    return "".join(PEEP_HOLE["game"]._stock[:1])


class Cheat(Bot):
    def choose(self, view):
        return random.Random(next_card()).choice(view.legal_moves)


PEEPED = rules_with(_extra=lambda self, seat: PEEP_HOLE.update(game=self))

LEAKS = {
    "the next card": (rules_with(_extra=lambda self, seat: tuple(self._stock[:1])), "view"),
    "the last card's color": (rules_with(_extra=lambda s, _: [c.color for c in s._stock[-1:]]), "view"),
    "who has aces": (rules_with(_extra=lambda s, _: ["A" in "".join(hand) for hand in s._hands]), "view"),
    "the seed": (rules_with(_extra=lambda self, seat: self._shuffler.seed), "view"),
    "a drawn card": (rules_with(_drew=lambda s, seat, card: s._tell(Event("draw", seat, (card,)))), "events"),
    "a drawn suit": (
        rules_with(_drew=lambda s, seat, card: s._tell(Event("draw", seat, detail=card.suit))),
        "events",
    ),
    "a helpful refusal": (
        rules_with(
            _why_not=lambda s, seat, move: IllegalMove("no", f"Stock: {set(move.cards) <= set(s._stock)}.")
        ),
        "refusals",
    ),
    "a table that peeps": (
        scene_with(
            PEEPED, table=lambda s, v: msgspec.structs.replace(ToyScene.table(s, v), status=next_card())
        ),
        "table",
    ),
    "a cue that peeps": (scene_with(PEEPED, cue=lambda self, event: Cue(next_card())), "cues"),
    "a bot that peeps": (replace(PEEPED, bots={"hard": Cheat}), "choice of Cheat"),
}

FAULTS = {
    "not conserved": rules_with(_apply=then(lambda self: self._pile.pop())),
    "stuck": rules_with(_apply=then(lambda self: setattr(self, "_turn", 9))),
    "to_act is": rules_with(to_act=(0, 1)),
    "refused move changed": rules_with(
        _why_not=lambda self, seat, move: self._tell(Event("draw", seat)) or IllegalMove("no", "No.")
    ),
    "not a sentence": rules_with(_why_not=lambda self, seat, move: IllegalMove("no", "bad move")),
    "copy changed the original": rules_with(copy=lambda self: self),
    "not legal": scene_with(playable=lambda self, view: view.hand),
    "no offer leads": scene_with(playable=lambda self, view: ToyScene.playable(self, view)[1:]),
    "zone that is not there": scene_with(cue=lambda self, event: Cue(motions=(Motion("stock", "pond"),))),
    "seat that is not there": scene_with(cue=lambda self, event: Cue(f"{{{event.other}}} moved.")),
    "not that hand": scene_with(
        private=lambda s, view, seat: Private("Go.", (open_hand(seat, view.hand[1:]),))
    ),
}


@pytest.mark.parametrize("witness", [None, PlayedCards()])
def test_a_sound_game_passes(witness):
    check_game(TOY, witness)
    check_game(PEEPED, witness)


@pytest.mark.parametrize("witness", [None, PlayedCards()])
@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_caught(leak, witness):
    entry, channel = LEAKS[leak]
    with pytest.raises(AssertionError, match=f"leak to .* through the {channel}"):
        check_game(entry, witness)


def test_a_witness_catches_a_game_that_tells_of_face_down_cards_on_the_table():
    def tell_the_bottom_card(self):
        Toy._start(self)
        self._tell(Event("draw", 0, (self._stock[-1],)))

    with pytest.raises(AssertionError, match="through the events"):
        check_game(rules_with(_start=tell_the_bottom_card), PlayedCards())


@pytest.mark.parametrize("name", sorted(set(WITNESSES) - {"war"}))  # which has no secrets to tell
def test_our_games_would_fail_if_they_told_everyone_their_secrets(name):
    entry = GAMES[name]
    loud = type(
        "Loud", (entry.rules,), {"_whisper": lambda self, seats, private, public: self._tell(private)}
    )
    with pytest.raises(AssertionError, match="through the events"):
        check_setup(replace(entry, rules=loud), 4, {}, WITNESSES[name])


def test_war_would_fail_if_it_showed_people_their_own_piles():
    entry = GAMES["war"]
    peeking = type("Peeking", (entry.rules,), {"_seen_hand": lambda self, seat: self.hand(seat)[:1]})
    with pytest.raises(AssertionError, match="through the view"):
        check_setup(replace(entry, rules=peeking), 2, {}, WITNESSES["war"])


def test_a_witness_who_sees_everything_proves_nothing():
    class AllSeeing(PlayedCards):
        def shown(self, moment):
            return moment.game._stock + [card for hand in moment.game._hands for card in hand]

    with pytest.raises(AssertionError, match="Nothing could be checked"):
        check_game(TOY, AllSeeing())


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_with_a_record(fault):
    with pytest.raises(AssertionError, match=fault) as caught:
        check_game(FAULTS[fault])
    assert '"game":"toy"' in caught.value.__notes__[0]


def test_a_twin_keeps_what_was_seen_and_moves_what_was_not():
    game, rng = new_game("hearts", seed=3), random.Random(3)
    for _ in range(56 + 20):  # into the second round
        game.play(seat := rng.choice(game.to_act), rng.choice(game.legal_moves(seat)))
    twin = make_twin(game, 0, WITNESSES["hearts"])
    assert len(twin.moves) == len(game.moves)
    assert twin.view(0) == game.view(0)
    assert twin.view(1) != game.view(1)


def test_every_house_rule_is_tried():
    tried = [options for _, options in setups(GAMES["hearts"])]
    assert {"moon": True} in tried
    assert set(tried[-1]) == {option.name for option in GAMES["hearts"].rules.house_rules}
