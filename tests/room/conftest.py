import pytest

from tests.support.playroom import Playroom


@pytest.fixture
def here():
    return Playroom()
