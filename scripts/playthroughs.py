"""Remake the recorded playthroughs in tests/games/playthroughs: `python scripts/playthroughs.py [GAME ...]`.

Do so only after changing a game's rules on purpose, and read the new file. The tests replay its moves and
compare the rest, so changing a bot or a sentence needs no new playthrough.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import cardtable
from cardtable.games.catalogue import BUILT_IN
from cardtable.lab.playing import play_out

FOLDER = Path(__file__).parents[1] / "tests" / "games" / "playthroughs"
SHORT: dict[str, dict[str, int]] = {
    "hearts": {"rounds": 1},
    "cap-no-cap": {"players": 3},
    "spoons": {"players": 3, "rounds": 1},
    "blackjack": {"deals": 6},
    "go-fish": {"players": 3},
}
FEWEST_MOVES, MOST_MOVES = 25, 150


def transcript(setup: dict[str, Any], moves: Iterable[tuple[int, str]]) -> str:
    """Each line is a seat and its move, then who is next, the scores, and that seat's cards."""
    game = cardtable.new_game(setup["game"], **{name: setup[name] for name in setup if name != "game"})
    lines = [json.dumps(setup), *_hands(game, "dealt")]
    for seat, move in moves:
        number = game.round
        game.play(seat, move)
        after = f"next {_spaced(game.to_act):<7} | scores {_spaced(game.scores)} | {_spaced(game.hand(seat))}"
        lines.append(f"{seat} {move:<18} | {after}".rstrip(" |"))
        if game.round != number:
            lines += _hands(game, f"round {game.round}")
    return "\n".join((*lines, *_hands(game, f"won by {_spaced(game.winners)}"), ""))


def read(text: str) -> tuple[dict[str, Any], list[tuple[int, str]]]:
    """The setup and the moves of a transcript."""
    first, *rest = text.splitlines()
    moves = [(int(line[0]), line[2:].partition("|")[0].strip()) for line in rest if line[:1].isdigit()]
    return json.loads(first), moves


def _hands(game: cardtable.Game[Any], heading: str) -> Iterator[str]:
    yield f"{heading}:"
    yield from (f"  seat {seat}: {_spaced(game.hand(seat)) or 'no cards'}" for seat in range(game.players))


def _spaced(items: Iterable[object]) -> str:
    return " ".join(map(str, items))


def _finished_games(name: str) -> Iterator[tuple[int, int, cardtable.Game[Any]]]:
    """Games between bots that are neither too short nor too long, each after its length and seed."""
    for seed in range(300):
        game = cardtable.new_game(name, seed=seed, **dict[str, Any](SHORT.get(name, {})))
        bots = [cardtable.new_bot("medium", name, f"{seed} {seat}") for seat in range(game.players)]
        if play_out(game, bots, MOST_MOVES) >= FEWEST_MOVES and game.is_over:
            yield len(game.moves), seed, game


def remake(name: str) -> None:
    _, seed, game = min(_finished_games(name))
    text = transcript({"game": name, "seed": seed, **SHORT.get(name, {})}, game.moves)
    (FOLDER / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or BUILT_IN:
        remake(name)
