import pytest

from cardtable.cli.serve import _invite


@pytest.mark.parametrize("address", ["http://127.0.0.1:8000", "http://localhost", "http://[::1]:8000"])
def test_an_address_that_only_this_computer_has_is_not_offered_to_others(address, capsys):
    _invite(address)
    said = capsys.readouterr().out
    assert "cannot reach it" in said
    assert address not in said


def test_a_network_address_comes_with_its_fallbacks_and_a_qr_code(capsys):
    _invite("http://192.0.2.5:8000", "http://192.0.2.6:8000")
    first, second, *picture = capsys.readouterr().out.splitlines()
    assert first.endswith("On other devices:  http://192.0.2.5:8000")
    assert second.endswith("http://192.0.2.6:8000")
    assert "█" in "".join(picture)
