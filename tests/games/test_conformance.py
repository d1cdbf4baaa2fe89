import pytest

from cardtable import GAMES
from cardtable.games.catalogue import BUILT_IN
from cardtable.testing.suite import check_setup, setups
from tests.support.witnesses import WITNESSES


def case(game, players, options):
    name = "-".join([game, str(players), *(f"{name}={value}" for name, value in options.items())])
    return pytest.param(game, players, options, id=name)


@pytest.mark.parametrize(
    ("game", "players", "options"), [case(game, *setup) for game in GAMES for setup in setups(GAMES[game])]
)
def test_game_conforms(game, players, options):
    check_setup(GAMES[game], players, options, WITNESSES.get(game))


def test_none_of_our_games_is_taken_at_its_word():
    assert set(BUILT_IN) <= set(WITNESSES)
