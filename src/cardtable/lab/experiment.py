"""Many games between the same players. Each game follows from the seed and its own number alone."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any

from cardtable import limits
from cardtable.engine.words import counted
from cardtable.games import GAMES
from cardtable.lab.entrants import BotError, find_maker, is_own, load
from cardtable.lab.hosting import hosting
from cardtable.lab.playing import play_out
from cardtable.lab.tally import Tally


@dataclass(frozen=True)
class Experiment:
    """Make one with `design`, which checks it."""

    game: str
    games: int
    bots: tuple[str, ...]  # one for each player
    options: dict[str, Any]
    seed: int
    move_limit: int

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def has_own_bots(self) -> bool:
        return any(map(is_own, self.bots))

    def seating(self, number: int) -> list[int]:
        """The player in each seat. All move round one seat a game, and after a full turn change neighbors."""
        turn, step = divmod(number, self.players)
        order = sorted(range(self.players), key=lambda player: self._stream("order", turn, player))
        return order[step:] + order[:step]

    def play(self, numbers: range) -> Tally:
        """Play the games with these numbers."""
        rules = GAMES[self.game].rules
        own = [load(name) for name in self.bots if is_own(name)]
        tally = Tally.empty(self.players)
        with hosting(own) if own else nullcontext() as seed_random:
            makers = [find_maker(GAMES[self.game], name) for name in self.bots]
            for number in numbers:
                if seed_random:
                    seed_random(self._stream("random", number))
                game = rules(self.players, seed=self._stream("deal", number), **self.options)
                seating, starters = self.seating(number), game.to_act
                try:
                    bots = [makers[player](game, self._stream("bot", number, player)) for player in seating]
                    tally.count(game, play_out(game, bots, self.move_limit), seating, starters)
                except BotError as error:
                    raise BotError(f"{error}\nThis was game {number + 1} of --seed {self.seed}.") from None
        return tally

    def _stream(self, *purpose: object) -> str:
        """A seed for one purpose, hashed so that a bot's own does not spell out the deal's."""
        return blake2s(repr((self.seed, *purpose)).encode(), digest_size=16).hexdigest()


def design(
    game: str,
    games: int,
    *,
    players: int | None = None,
    bots: Sequence[str] = ("medium",),
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    move_limit: int = limits.SIMULATED_MOVES,
) -> Experiment:
    """An experiment, or a ValueError that says what is allowed. `bots` has one name for all, or one each."""
    entry = GAMES.find(game)
    if games < 1 or move_limit < 1:
        raise ValueError("The number of games and the move limit must each be 1 or more.")
    if players is None and len(bots) > 1 and len(entry.rules.player_counts) > 1:
        players = len(bots)
    players = entry.rules.settle_players(players)
    if len(bots) not in (1, players):
        raise ValueError(
            f"There are {players} players and {counted(len(bots), 'bot')}. Name one bot for all, or one each."
        )
    for name in bots:
        find_maker(entry, name)
    settled = dict(entry.rules.settle_options(options or {}))
    seed = secrets.randbelow(10**9) if seed is None else seed
    return Experiment(game, games, tuple(bots) * (players // len(bots)), settled, seed, move_limit)
