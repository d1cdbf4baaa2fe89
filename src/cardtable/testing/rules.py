"""Checks on a game's rules at one position."""

import random
import re
from typing import Any

from cardtable.engine import DECK, RANKS, SUITS, Game, IllegalMove, Move, by_suit
from cardtable.engine.record import read_record
from cardtable.testing.faults import require
from cardtable.testing.twins import all_hands, layout

_NONSENSE = ("", "   ", "juggle", "QS", "play ZZ", "\0", "play " * 100, "{0}", "pass -1")
_WORDS = (*RANKS, *SUITS, *"0189NEW", "NE", "SW", "red", "black", "banana")


def check_position(game: Game[Any]) -> None:
    """Quick enough to run after every move."""
    cards = [*game._table_cards(), *(card for hand in all_hands(game) for card in hand)]
    require(by_suit(cards) == list(DECK), "Cards are not conserved: each of the 52 must lie in one place.")
    can_move = tuple([seat for seat in range(game.players) if game.legal_moves(seat)])
    require(game.to_act == can_move, f"to_act is {game.to_act}, but the seats with a move are {can_move}.")
    require(can_move or game.is_over, "The game is stuck: it is not over, and nobody has a move.")
    require(bool(game.winners) == game.is_over, "There must be winners once the game is over, and only then.")
    require(len(game.scores) == game.players, "There must be a score for each seat.")


def check_listed_moves(game: Game[Any], rng: random.Random) -> None:
    """Listed moves play, and playing them on a copy leaves the original alone."""
    before = state(game)
    for seat in rng.sample(game.to_act, min(2, len(game.to_act))):
        legal = game.legal_moves(seat)
        require(len(legal) > 200 or len(set(legal)) == len(legal), f"Seat {seat} has a move listed twice.")
        for place in rng.sample(range(len(legal)), min(2, len(legal))):
            move, copy = legal[place], game.copy()
            require(type(move) is Move and move == Move(str(move)), f"{move!r} is listed, but is no Move.")
            copy.play(seat, f" {move.lower()} ")
            check_position(copy)
            state(copy)  # which fills any cache that the two share by mistake
            require(state(game) == before, "A move on a copy changed the original.")
    require(state(game.copy()) == before, "A copy differs from its original.")


def check_refusals(game: Game[Any], rng: random.Random) -> None:
    before = state(game)
    for seat in range(game.players):
        for text in attempts(game, seat, rng):
            if not _listed(game, seat, text):
                rule, sentence = refusal(game, seat, text)
                require(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", rule), f"The rule {rule!r} is not a slug.")
                require(re.fullmatch(r"[^a-z].+[.!?]", sentence), f"{sentence!r} is not a sentence.")
    require(state(game) == before, "A refused move changed the game.")


def check_record(game: Game[Any]) -> None:
    record = read_record(game.to_json())
    again = type(game)(record.players, seed=record.seed, decks=record.decks, **record.options)
    for seat, move in record.moves:
        again.play(seat, move)
    if record.stopped:
        again.stop()
    require(
        state(again) == state(game), "The record replays to another game. Is all chance from the shuffler?"
    )


def attempts(game: Game[Any], seat: int, rng: random.Random) -> list[str]:
    """Things that a seat might try: near misses, other seats' moves, and nonsense."""
    tried = [*game.examples, rng.choice(_NONSENSE)]
    tried += [rng.choice(game.legal_moves(other)) for other in game.to_act[:2]]
    for example in map(Move, game.examples):
        for source in (game.hand(seat) or DECK, game.hand(seat) or DECK, DECK):
            cards = rng.choices(source, k=len(example.cards))
            words = [rng.choice((word, rng.choice(_WORDS))) for word in example.words]
            tried.append(" ".join((example.verb, *cards, *words)))
        anything = [*rng.choices(DECK, k=rng.randrange(6)), *rng.choices(_WORDS, k=rng.randrange(3))]
        tried += [example.verb, " ".join((example.verb, *anything))]
    return tried


def refusal(game: Game[Any], seat: int, text: str) -> tuple[str, str]:
    try:
        game.play(seat, text)
    except IllegalMove as error:
        return error.rule, str(error)
    raise AssertionError(f"Seat {seat} was allowed {text!r}, which is not listed.")


def state(game: Game[Any]) -> object:
    """All that can be asked of a game."""
    views = [game.view(seat) for seat in (None, *range(game.players))]
    return layout(game), game.to_act, game.decision, len(game.moves), views


def _listed(game: Game[Any], seat: int, text: str) -> bool:
    try:
        return Move(text) in game.legal_moves(seat)
    except IllegalMove:
        return False
