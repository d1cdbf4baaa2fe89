import pytest

from cardtable.games.catalogue import BUILT_IN
from scripts.playthroughs import FOLDER, read, transcript


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_recorded_game_goes_as_it_did(name):
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(*read(recorded)) == recorded
