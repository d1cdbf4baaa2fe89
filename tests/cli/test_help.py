import pytest
from typer.main import get_command
from typer.testing import CliRunner

from cardtable.cli import app


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_help_is_not_cut_short_and_gives_no_flag_a_value(command):
    result = CliRunner().invoke(app, [*command.split(), "--help"], env={"COLUMNS": "80"})
    assert result.exit_code == 0
    assert not [word for word in result.output.split() if word.endswith("…") or word == "<bool>"]
