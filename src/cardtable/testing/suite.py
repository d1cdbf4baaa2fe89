"""Plays games, and checks them along the way."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from cardtable.engine import Bot, Game
from cardtable.engine.options import Value
from cardtable.games import LEVELS, Entry
from cardtable.testing import rules, scenes
from cardtable.testing.faults import require
from cardtable.testing.leaks import check_twins
from cardtable.testing.twins import Turn, Witness, make_twin

Setup = tuple[int, dict[str, Value]]  # players and options

CLOSE_LOOKS = 3  # positions of each game, besides its first and last, that get the costly checks


def check_game(entry: Entry, witness: Witness | None = None, *, seed: int = 0, moves: int = 250) -> None:
    """Check every player count and house rule. Raises AssertionError, with a record to repeat the fault."""
    for players, options in setups(entry):
        check_setup(entry, players, options, witness, seed=seed, moves=moves)


def setups(entry: Entry) -> Iterator[Setup]:
    """Each player count, each house rule by itself, then all house rules together at the extreme counts."""
    counts, together = entry.rules.player_counts, {}
    yield from ((players, {}) for players in counts)
    for option in entry.rules.house_rules:
        others = [value for value in option.allowed if value != option.default]
        for value in others[:1] if isinstance(option.allowed, range) else others:
            together[option.name] = value
            yield entry.rules.usual_players, {option.name: value}
    for players in sorted({counts[0], counts[-1]}) if together else ():
        if len(together) > 1 or players != entry.rules.usual_players:
            yield players, together


def check_setup(
    entry: Entry,
    players: int,
    options: Mapping[str, Value],
    witness: Witness | None = None,
    *,
    seed: int = 0,
    moves: int = 250,
) -> None:
    """Check one game of random play and one between bots. Either is stopped after `moves` moves."""
    quick = [level for level in LEVELS if not entry.bot(level).slow]
    twins = 0
    for level in (quick[0], quick[-1]):
        name = f"{seed} {players} {dict(options)} {level} {twins}"
        game, rehearsal = (entry.rules(players, seed=name, decks=None, **options) for _ in range(2))
        with _reported(rehearsal):
            _play_out(rehearsal, entry.bot(level)(name), moves)
        with _reported(game):
            twins += _Inspection(entry, game, witness or Witness(), name).run(rehearsal.moves)
    require(twins, "Nothing could be checked for leaks: the witness leaves no cards unseen.")


@contextmanager
def _reported(game: Game[Any]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(f"The record of this game: {game.to_json()}")
        raise


def _play_out(game: Game[Any], bot: Bot[Any], limit: int) -> None:
    rules.check_position(game)
    for _ in range(limit):
        if game.is_over:
            return
        seat = bot.rng.choice(game.to_act)
        game.play(seat, bot.choose(game.view(seat)))
        rules.check_position(game)


class _Inspection:
    """Goes through a game again, now that its length is known, and stops to look at some positions."""

    def __init__(self, entry: Entry, game: Game[Any], witness: Witness, seed: str) -> None:
        self.entry = entry
        self.game = game
        self.witness = witness
        self.rng = random.Random(seed)
        self.bots = dict.fromkeys(entry.bot(level) for level in LEVELS)
        self.twins = 0

    def run(self, script: Sequence[Turn]) -> int:
        """Returns how many twins were compared."""
        game, places = self.game, set()
        # Early positions have the most secrets.
        close = {0, self.rng.randrange(1, 12), *self.rng.choices(range(len(script) + 1), k=CLOSE_LOOKS - 1)}
        for number, (seat, move) in enumerate(script):
            places |= scenes.zone_ids(self.entry, game)
            if number in close:
                self._look_closely()
            elif self.rng.random() < 20 / len(script):
                scenes.check_scene(self.entry, game)
            game.play(seat, move)
        game.stop()
        rules.check_position(game)
        self._look_closely()
        rules.check_record(game)
        scenes.check_cues(self.entry, game, places | scenes.zone_ids(self.entry, game))
        return self.twins

    def _look_closely(self) -> None:
        game = self.game
        rules.check_refusals(game, self.rng)
        rules.check_listed_moves(game, self.rng)
        scenes.check_scene(self.entry, game)
        anyone = self.rng.choice((None, *range(game.players)))
        for viewer in dict.fromkeys((self.rng.choice(game.to_act or (0,)), anyone)):
            if twin := make_twin(game, viewer, self.witness, self.rng.getrandbits(32)):
                self._compare(twin, viewer)

    def _compare(self, twin: Game[Any], viewer: int | None) -> None:
        """A slow bot is asked at the deal and once after it, and the others every time."""
        bots = list(self.bots)
        check_twins(self.entry, self.game, twin, viewer, bots)
        self.twins += 1
        if viewer in self.game.to_act and self.game.moves:
            self.bots = dict.fromkeys(bot for bot in bots if not bot.slow)
