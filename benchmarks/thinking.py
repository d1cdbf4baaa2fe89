"""Whether hard bots hold people up: a class's waits alone, and then beside 30 tables of hard Hearts."""

import asyncio
import time

import uvloop
from serving import ours
from serving.driver import Match, paced, percentile

from cardtable.games.hearts.bots import Hard

BOT_TABLES = 30
SECONDS = 15


async def report(name: str, matches: list[Match]) -> None:
    waits: list[float] = []
    until = time.monotonic() + SECONDS
    await asyncio.gather(*(paced(match, 0.2, until, waits) for match in matches))
    print(f"{name}: p50 {percentile(waits, 0.5):.1f} ms, p99 {percentile(waits, 0.99):.1f} ms")


async def main() -> None:
    with ours.serve() as server:
        async with ours.client(server) as http:
            matches = await ours.open_class(http, 7, {"target": 1000})
            await report("alone", matches)
            made = (await http.post("/api/rooms", json={})).json()
            tables = f"/api/rooms/{made['code']}/tables"
            host = {"Authorization": f"Bearer {made['host_token']}"}
            for _ in range(BOT_TABLES):
                await http.post(tables, json={"game": "hearts", "seats": ["bot:hard"] * 4}, headers=host)
            await report(f"beside {BOT_TABLES} tables of hard bots", matches)
            played = [(await http.get(f"{tables}/{id + 1}", headers=host)).json() for id in range(BOT_TABLES)]
            print(f"the bots made {sum(table['version'] for table in played)} moves meanwhile")
            await asyncio.gather(*(match.leave() for match in matches))


if __name__ == "__main__":
    Hard.warm_up()  # or its stand-in would be measured
    uvloop.run(main())
