"""Playing guessed deals to the end, to see what each choice costs."""

import math
from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from cardtable.games.hearts.hard.kernel import (
    PENALTIES,
    Hands,
    Table,
    after,
    any_card,
    below,
    byte,
    could_shoot,
    legal,
    lowest,
    opening,
    round_costs,
    shuffled,
    toggled,
)
from cardtable.games.hearts.hard.policy import DODGE, SHOOT, Weights, best_play
from cardtable.games.hearts.hard.sampling import Clues, Guess, deal_for_pass, fit, usual_slips, wander

MOONSHOT = 1 << 52  # added to a choice's cards: "and then try to take every point"
STEPS_BETWEEN_DEALS = 4
WIN = 12.0  # how many points winning the game is worth
LEADER_PACE = 9.0  # how fast the highest score grows, in points a round
LUCK = 6.0  # how far one round scatters the scores


class Standing(NamedTuple):
    scores: tuple[int, int, int, int]
    target: int
    rounds_left: int  # at most, after this one


def play_out(weights: Weights, table: Table, hands: Hands, slips: int, shooter: int, seed: int) -> Table:
    """Play until no points are left. Each seat goes by its own hand alone, as a real player must."""
    while PENALTIES & ~table.gone or table.pot:
        seat, seed = table.seat, shuffled(seed)
        hand = hands[seat] & ~table.gone
        cards = legal(table, hand)
        if cards & (cards - 1) == 0:
            card = lowest(cards)
        elif below(seed, 255) < byte(slips, seat):
            card = any_card(cards, shuffled(seed ^ seed >> 16))
        else:
            plan = SHOOT if seat == shooter and could_shoot(table, seat) else DODGE
            card = best_play(weights, table, hand, cards, plan)
        table = after(table, card)
    return table


def cost(standing: Standing, seat: int, added: int) -> float:
    """How bad a round's result is: points against the table's mean, less the chance of winning the game."""
    mine, highest, mean = standing.scores[seat] + byte(added, seat), 0, 0.0
    for other in range(4):
        highest = max(highest, standing.scores[other] + byte(added, other))
        mean += byte(added, other) / 4
    rounds = min(standing.rounds_left, math.ceil((standing.target - highest) / LEADER_PACE))
    scatter = LUCK * math.sqrt(rounds) if rounds > 0 else 0.1
    field = 0.0
    for other in range(4):
        field += math.exp(min((mine - standing.scores[other] - byte(added, other)) / scatter, 30.0))
    return byte(added, seat) - mean - WIN / field


def try_choices(
    weights: Weights,
    clues: Clues,
    plays: Sequence[int],
    standing: Standing,
    guess: Guess,
    choices: Sequence[int],
    totals: MutableSequence[float],
    deals: int,
    settling: int,
) -> Guess:
    """Add up what each choice costs over more deals, the same for all so that luck cancels out.

    The first guess is given `settling` extra steps to become a likely one. The last guess is returned.
    """
    me, table = clues.seat, clues.start
    for place in range(len(plays)):
        table = after(table, plays[place])
    passing = len(plays) == 0  # the first play is forced, so it is never searched
    fitness = (1.0, usual_slips(clues)) if passing else fit(weights, clues, plays, guess)
    for _ in range(deals):
        if passing:
            guess = deal_for_pass(weights, clues, guess)
        else:
            guess, fitness = wander(weights, clues, plays, guess, fitness, STEPS_BETWEEN_DEALS + settling)
            settling = 0
        luck = guess.seed ^ guess.seed >> 16
        for place in range(len(choices)):
            cards, hands = choices[place] & ~MOONSHOT, guess.hands
            if passing:
                hands = toggled(toggled(hands, me, cards), (me + clues.steps) & 3, cards)
                start = opening(table.moon, table.breakers, hands)
            else:
                start = after(table, lowest(cards))
            end = play_out(weights, start, hands, fitness[1], me if choices[place] & MOONSHOT else -1, luck)
            totals[place] += cost(standing, me, round_costs(end))
    return guess
