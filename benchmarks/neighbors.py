"""Whether others hold a class up: its waits alone, beside a client that floods, and beside hard bots."""

import asyncio
import json
import multiprocessing
import time
from contextlib import suppress
from itertools import count

import httpx
import uvloop
from serving import ours
from serving.driver import Match, paced, percentile
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from cardtable.games.hearts.bots import Hard

BOT_TABLES = 30
FLOODS = 16  # at once, of each kind
SECONDS = 15


async def report(name: str, matches: list[Match]) -> None:
    waits: list[float] = []
    until = time.monotonic() + SECONDS
    await asyncio.gather(*(paced(match, 0.2, until, waits) for match in matches))
    print(f"{name}: p50 {percentile(waits, 0.5):.1f} ms, p99 {percentile(waits, 0.99):.1f} ms")


async def flood(address: str, room: str, token: str) -> None:
    """One player sends moves and never reads the answers, and asks over HTTP as fast as it is answered."""

    async def send_moves() -> None:
        while True:
            with suppress(ConnectionClosed):
                async with connect(f"ws://{address}{room}/socket", proxy=None) as socket:
                    await socket.send(json.dumps({"type": "hello", "tokens": [token]}))
                    for id in count():
                        await socket.send(
                            json.dumps({"type": "move", "id": str(id), "table": 1, "move": "x"})
                        )
                        await asyncio.sleep(0)

    async def ask(http: httpx.AsyncClient) -> None:
        while True:
            await http.get(f"http://{address}{room}/me", headers={"Authorization": f"Bearer {token}"})

    async with httpx.AsyncClient(trust_env=False) as http:
        await asyncio.gather(*(work for _ in range(FLOODS) for work in (send_moves(), ask(http))))


def run_flood(address: str, room: str, token: str) -> None:
    uvloop.run(flood(address, room, token))


async def beside_a_flood(http: httpx.AsyncClient, matches: list[Match]) -> None:
    room = f"/api/rooms/{(await http.post('/api/rooms', json={})).json()['code']}"
    token = (await http.post(f"{room}/players", json={"name": "Sam"})).json()["token"]
    arguments = http.base_url.netloc.decode(), room, token
    flooder = multiprocessing.get_context("spawn").Process(target=run_flood, args=arguments, daemon=True)
    flooder.start()
    await report(f"beside a flood on {FLOODS} WebSockets and {FLOODS} HTTP connections", matches)
    if not flooder.is_alive():
        raise SystemExit("The flood stopped early, so that figure means nothing.")
    flooder.kill()


async def beside_hard_bots(http: httpx.AsyncClient, matches: list[Match]) -> None:
    made = (await http.post("/api/rooms", json={})).json()
    tables = f"/api/rooms/{made['code']}/tables"
    host = {"Authorization": f"Bearer {made['host_token']}"}
    for _ in range(BOT_TABLES):
        await http.post(tables, json={"game": "hearts", "seats": ["bot:hard"] * 4}, headers=host)
    await report(f"beside {BOT_TABLES} tables of hard bots", matches)
    played = [(await http.get(f"{tables}/{id + 1}", headers=host)).json() for id in range(BOT_TABLES)]
    print(f"the bots made {sum(table['version'] for table in played)} moves meanwhile")


async def main() -> None:
    with ours.serve() as server:
        async with ours.client(server) as http:
            matches = await ours.open_class(http, 7, {"target": 1000})
            await report("alone", matches)
            await beside_a_flood(http, matches)
            await beside_hard_bots(http, matches)
            await asyncio.gather(*(match.leave() for match in matches))


if __name__ == "__main__":
    Hard.warm_up()  # or its stand-in would be measured
    uvloop.run(main())
