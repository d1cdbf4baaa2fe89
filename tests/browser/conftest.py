import pytest

from tests.support.browser import Devices, chromium
from tests.support.server import Server


# Not for the whole session: while Playwright runs, no other test in the process can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def room(server):
    return server.room(name="Room 12")


@pytest.fixture
def devices(browser, server):
    """Fails the test if any of its pages logs an error."""
    devices = Devices(browser, server.port)
    yield devices
    devices.close()
    assert not devices.errors
