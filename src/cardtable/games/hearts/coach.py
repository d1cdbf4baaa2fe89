"""Hints for Hearts: the rules of thumb, each with its reason in words."""

from cardtable.engine import RANK_NAMES, SUIT_NAMES, Card
from cardtable.engine.words import counted, the_cards
from cardtable.games.hearts import thumb
from cardtable.games.hearts.rules import ALL_POINTS, HeartsView
from cardtable.games.hearts.rules import QUEEN_OF_SPADES as QUEEN
from cardtable.games.hearts.thumb import Position, beats, in_suit
from cardtable.games.teaching import Hint


def advise(view: HeartsView) -> Hint:
    cards, rule = thumb.advise(view)
    if view.passing:
        return Hint(" ".join(("pass", *sorted(cards, key=view.hand.index))), _why_pass(view, cards))
    return Hint(f"play {cards[0]}", _why_play(Position(view), cards[0], rule))


def _why_pass(view: HeartsView, cards: tuple[Card, ...]) -> str:
    if QUEEN in cards:
        others = the_cards(card for card in cards if card is not QUEEN)
        return f"The queen of spades costs 13 points, so pass her on, with {others}."
    catchers = [card for card in cards if beats(card, QUEEN)]
    if catchers and QUEEN not in view.hand:
        return f"The {catchers[-1].name} could win a trick that has the queen in it, so pass it on."
    return f"Winning tricks brings points, so pass your likeliest winners: {the_cards(reversed(cards))}."


def _why_play(at: Position, card: Card, rule: str) -> str:
    if rule == thumb.only_card.__name__:
        return _why_forced(at, card)
    if sum(at.view.points) == ALL_POINTS:
        return f"All 26 points have been taken, so the {card.name} is as good as any card."
    if at.best is None:
        return _why_lead(at, card, rule)
    if card.suit != at.best.suit:
        return f"You have no {SUIT_NAMES[at.best.suit]}, so {_why_throw(card, rule)}."
    if beats(at.best, card):
        return _why_duck(at, card, at.best)
    return _why_go_over(at, card, at.best, rule)


def _why_forced(at: Position, card: Card) -> str:
    if len(at.view.hand) == 1:
        return f"The {card.name} is your last card."
    if at.best is None and not at.view.tricks:
        return "You have the two of clubs, which always starts the round."
    if at.best is None:
        return f"Hearts are not broken yet, so the {card.name} is the only card you may lead."
    if card.suit == at.best.suit:
        return f"You must follow suit, and the {_rank(card)} is your only {SUIT_NAMES[card.suit][:-1]}."
    return f"The {card.name} is your only card that may go on the first trick."


def _why_lead(at: Position, card: Card, rule: str) -> str:
    if rule == thumb.hunt_the_queen.__name__:
        return f"The queen of spades is still out, and your {card.name} may force her out but cannot win her."
    others = in_suit(at.unseen, card.suit)
    higher = sum(beats(other, card) for other in others)
    if not higher:
        return f"You have no good lead, and the {card.name} will win this trick, so hope for few points."
    if higher == len(others):
        return f"Whoever follows suit has to beat your {card.name}, so you won't take this trick."
    still_out = f"{higher} of the {len(others)} {SUIT_NAMES[card.suit]} in other hands"
    return f"{still_out} can beat your {_rank(card)}, so someone else may take this trick."


def _why_throw(card: Card, rule: str) -> str:
    if card is QUEEN:
        return "you can give away the queen of spades and her 13 points"
    if rule == thumb.shed_a_high_spade.__name__:
        return f"throw away the {card.name} before it wins you the queen"
    if card.suit == "H":
        return f"you can give away the {card.name} and its point"
    return f"the {card.name} cannot win now, and it is a good time to be rid of it"


def _why_duck(at: Position, card: Card, best: Card) -> str:
    if card is QUEEN:
        return f"The {best.name} beats your queen, so someone else will take her 13 points."
    lower = f"{_rank(card)} is lower than the {_rank(best)}"
    if QUEEN in at.view.trick:
        return f"The queen of spades is in this trick and your {lower}, so you won't take it."
    if at.points:
        return f"This trick has {counted(at.points, 'point')} and your {lower}, so you won't take it."
    return f"Your {lower}, so you won't take this trick."


def _why_go_over(at: Position, card: Card, best: Card, rule: str) -> str:
    yours, suit = f"your {_rank(card)}", SUIT_NAMES[card.suit]
    if rule == thumb.stop_the_moon.__name__:
        taken = max(at.view.points)
        shooter = f"{{{at.view.points.index(taken)}}}"
        return f"{shooter} has all {taken} points so far, so go for this trick with {yours} to stop the moon."
    if rule == thumb.win_a_clean_trick.__name__:
        if at.is_last:
            return f"You play last and this trick has no points, so it is a safe time to use up {yours}."
        if not at.view.tricks:
            return f"The first trick hardly ever has points, so it is a good time to use up {yours}."
        return f"This trick has no points yet and the others probably have {suit}, so use up {yours}."
    plan = f"use up {yours}" if rule == thumb.win_high.__name__ else f"play {yours} and hope it is beaten"
    return f"All your {suit} are higher than the {_rank(best)}, so {plan}."


def _rank(card: Card) -> str:
    return RANK_NAMES[card.rank]
