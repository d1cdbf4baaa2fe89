"""Each level of bot against the level below, in every game that has decisions.

One player of the higher level meets a table of the lower, with seats rotated and a fresh seed. A tie is split
among its winners, so a level that is no better gets an equal share of the wins. Intervals are 95%.
"""

import argparse
import secrets
import time
from collections import deque
from itertools import pairwise

from cardtable.engine import Bot
from cardtable.games import GAMES, LEVELS
from cardtable.lab.experiment import design
from cardtable.lab.intervals import mean, mean_interval
from cardtable.lab.running import run
from cardtable.lab.tally import WHOLE_WIN, Tally

# Fewer where a game is slow to play, and more where luck hides most of the skill.
GAMES_PLAYED = {"hearts": 100, "spoons": 400, "crazy-eights": 12_000, "crazy-eight-match": 40_000}
USUAL_GAMES = 3_000
OPTIONS: dict[str, dict[str, object]] = {"spoons": {"rounds": 5}}


def row(game: str, lower: str, higher: str, tally: Tally, seconds: float) -> str:
    player, equal = tally.players[0], 1 / len(tally.players)
    low, high = (share / WHOLE_WIN for share in mean_interval(player.shares) or (0, WHOLE_WIN))
    verdict = "better" if low > equal else "WORSE" if high < equal else "within luck"
    others = sum(mean(other.scores) for other in tally.players[1:]) / (len(tally.players) - 1)
    cells = [
        game,
        f"{higher} against {lower}",
        f"{tally.games:,}" + (f" ({tally.unfinished} unfinished)" if tally.unfinished else ""),
        f"{mean(player.shares) / WHOLE_WIN:.1%} ± {(high - low) / 2:.1%}",
        f"{equal:.1%}",
        f"{mean(player.scores):.2f} to {others:.2f}",
        verdict,
        f"{seconds:.0f}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    with_decisions = [id for id, entry in GAMES.items() if entry.bot("hard").choose is not Bot.choose]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=with_decisions, default=with_decisions, metavar="GAME")
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:], help="the higher ones")
    parser.add_argument("--games", type=int, help="for each pair of levels")
    parser.add_argument("--players", type=int)
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    chosen = parser.parse_args()

    print(f"seed {chosen.seed}\n")
    print("| game | levels | games | share of wins | equal share | mean scores | verdict | seconds |")
    print("| --- " * 8 + "|")
    for game in chosen.only:
        games = chosen.games or GAMES_PLAYED.get(game, USUAL_GAMES)
        players = GAMES[game].rules.settle_players(chosen.players)
        for lower, higher in pairwise(LEVELS):
            if higher in chosen.levels:
                bots = [higher] + [lower] * (players - 1)
                experiment = design(game, games, bots=bots, options=OPTIONS.get(game), seed=chosen.seed)
                started = time.perf_counter()
                [tally] = deque(run(experiment, chosen.jobs), maxlen=1)
                print(row(game, lower, higher, tally, time.perf_counter() - started), flush=True)


if __name__ == "__main__":
    main()
