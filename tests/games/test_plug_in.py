"""The game in examples/ gets everything from its entry point alone. The conformance tests run on it too."""

import json
from pathlib import Path

from typer.testing import CliRunner

import cardtable
from cardtable.cli import app
from cardtable.games.catalogue import BUILT_IN, Catalogue

SOURCE = Path(__file__).parents[2] / "examples" / "old-maid"


def test_it_is_found_through_its_entry_point_and_stays_small():
    assert "old-maid" in cardtable.GAMES, "Install it first: pip install ./examples/old-maid"
    assert "old-maid" not in BUILT_IN
    assert sum(len(file.read_text().splitlines()) for file in SOURCE.glob("old_maid/*.py")) < 130


def test_one_player_is_left_with_a_queen_and_the_record_replays():
    game, bot = cardtable.new_game("old-maid", seed=3), cardtable.new_bot("hard", game="old-maid", seed=1)
    while not game.is_over:
        game.play(game.to_act[0], bot.choose(game.view(game.to_act[0])))
    [loser] = set(range(4)) - set(game.winners)
    assert [card.rank for card in game.hand(loser)] == ["Q"]
    assert cardtable.from_json(game.to_json()).view(0) == game.view(0)


def test_it_is_played_explained_and_simulated_in_the_terminal():
    run = CliRunner().invoke
    played = run(app, ["play", "old-maid", "--seed", "3", "--fast"], input="1\n" * 200)
    assert "won the game" in played.output
    assert "One queen has no partner" in run(app, ["rules", "old-maid"]).output
    simulated = run(app, ["simulate", "old-maid", "--games", "20", "--jobs", "1", "--json"])
    assert sum(json.loads(simulated.stdout)["wins"]) == 3 * 20


def test_a_broken_plug_in_is_left_out_and_takes_nothing_with_it(tmp_path, monkeypatch, caplog):
    about = tmp_path / "broken-1.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: broken\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text("[cardtable.games]\nsnap = no_such_module:GAME\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert list(Catalogue()) == list(cardtable.GAMES)
    assert "snap was left out" in caplog.text
