"""Checks that what a hint says is true of the game, hidden cards included."""

import random
import re
from itertools import product

from cardtable import GAMES, new_game
from cardtable.engine import DECK, RANK_NAMES, SUIT_NAMES, Move
from cardtable.engine.words import ranks

MOST_MOVES = 20_000

CARDS = {card.name: card for card in DECK}
RANKS = {word: rank for rank, name in RANK_NAMES.items() for word in (name, ranks(rank))}
SUITS = {word: suit for suit, name in SUIT_NAMES.items() for word in (name, name[:-1])}
COLORS = {word: color for color in ("red", "black") for word in (color, f"{color} card", f"{color} cards")}
NUMBERS = {"none": 0} | {str(number): number for number in range(53)}

# What may stand in each kind of blank in a reason, and what it means.
BLANKS = {
    "CARD": CARDS,
    "RANK": RANKS,
    "SUIT": SUITS,
    "FAMILY": SUITS | COLORS,
    "NUMBER": NUMBERS,
    "SEAT": {f"{{{seat}}}": seat for seat in range(8)},
}
_BLANK = re.compile("|".join(BLANKS))


class Moment:
    """A hint, and everything about the position that it was given in."""

    def __init__(self, game, seat, hint):
        self.game, self.seat, self.view = game, seat, game.view(seat)
        self.hand, self.move = self.view.hand, Move(hint.move)
        self.card = self.move.cards[0] if self.move.cards else None

    @property
    def others(self):
        """The cards in the other hands."""
        return [
            card for seat in range(self.game.players) if seat != self.seat for card in self.game.hand(seat)
        ]


def count(cards, **fields):
    return sum(all(getattr(card, name) == value for name, value in fields.items()) for card in cards)


def hints(id, games, *, straying=0.0, **options):
    """Every hint in games at each player count and mix of `options`. `straying` of moves ignore the hint."""
    advise, rng = GAMES[id].part("coach").advise, random.Random(id)
    for _, players, *values in product(range(games), GAMES[id].rules.player_counts, *options.values()):
        game = new_game(id, players, seed=rng.getrandbits(32), **dict(zip(options, values, strict=True)))
        for _ in range(MOST_MOVES):
            if game.is_over:
                break
            seat = rng.choice(game.to_act)
            hint = advise(game.view(seat))
            yield game, seat, hint
            game.play(seat, rng.choice(game.legal_moves(seat)) if rng.random() < straying else hint.move)
        assert game.is_over, "Following the hints does not end the game"


def check_reasons(given, claims):
    """Each hint must be legal and make one of `claims`, truly. Each claim must come up.

    A claim is a pattern for the start of a reason, and a test of the moment and of what fills its blanks.
    """
    patterns = {text: re.compile(_BLANK.sub(_as_group, text), re.IGNORECASE) for text in claims}
    unused = set(claims)
    for game, seat, hint in given:
        assert hint.move in game.legal_moves(seat)
        assert re.fullmatch(r"[A-Z\d{][^.!?]{15,130}[.!]", hint.reason), "A reason is one short sentence"
        found = next(((text, match) for text in claims if (match := patterns[text].match(hint.reason))), None)
        assert found, f"Nothing checks this reason: {hint.reason}"
        text, match = found
        blanks = zip(_BLANK.findall(text), match.groups(), strict=True)
        said = [BLANKS[blank][words.lower()] for blank, words in blanks]
        assert claims[text](Moment(game, seat, hint), *said), f"{hint} after {game.moves}"
        unused.discard(text)
    assert not unused, f"These never came up: {unused}"


def _as_group(blank):
    return f"({'|'.join(map(re.escape, sorted(BLANKS[blank[0]], key=len, reverse=True)))})"
