"""The peer: the trick game in tricks.cjs, on boardgame.io with its store in memory."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from .driver import Match, Running, free_port, running

PACKAGE = "boardgame.io@0.50.2"


class _Table(msgspec.Struct):
    hand: list[int] = []
    trick: list[int] = []


class _Turn(msgspec.Struct, rename="camel"):
    current_player: str


class _State(msgspec.Struct):
    table: _Table = msgspec.field(name="G")
    ctx: _Turn
    version: int = msgspec.field(name="_stateID")


class _Sync(msgspec.Struct):
    state: _State


_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode
_sync = msgspec.json.Decoder(tuple[str, str, _Sync]).decode


class TricksMatch(Match):
    """It speaks socket.io by hand, so that both servers are driven by the same light client."""

    def __init__(self, id: str) -> None:
        super().__init__()
        self._id = id

    def greeting(self, seat: int) -> str:
        return "40/tricks,"

    def read(self, seat: int, frame: bytes) -> str | None:
        event = frame.removeprefix(b"42/tricks,")
        if frame == b"2":
            return "3"
        if frame.startswith(b"40"):
            return _event("sync", self._id, str(seat), None, 4)
        if event.startswith(b'["update"'):
            self._take(seat, _update(event)[2])
        elif event.startswith(b'["sync"'):
            self._take(seat, _sync(event)[2].state)
        return None

    def _take(self, seat: int, state: _State) -> None:
        move, (hand, trick) = None, (state.table.hand, state.table.trick)
        if state.ctx.current_player == str(seat):
            card = next((card for card in hand if trick and card // 13 == trick[0] // 13), hand[0])
            action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [card], "playerID": str(seat)}}
            move = _event("update", action, state.version, self._id, str(seat))
        self.saw(seat, state.version, move)


def _event(*parts: object) -> str:
    return "42/tricks," + json.dumps(parts)


@contextmanager
def serve() -> Iterator[Running]:
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, PACKAGE], check=True)
        with running(
            ["node", str(Path(__file__).with_name("tricks.cjs")), folder, str(port)], port
        ) as server:
            yield server


async def open_matches(server: Running, count: int) -> list[Match]:
    matches: list[Match] = [TricksMatch(f"match-{number}") for number in range(count)]
    for match in matches:
        await match.sit_down(f"ws://{server.address}/socket.io/?EIO=4&transport=websocket")
    return matches
