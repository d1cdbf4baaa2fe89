import pytest

from tests.support.scripted import Client
from tests.support.server import Server


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real process, shared by a file's tests. None of them may make it log a fault."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output()


@pytest.fixture
async def client(server):
    async with Client(server.url) as connected:
        yield connected
