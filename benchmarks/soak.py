"""Twenty minutes of a school's load, with classes arriving, playing a short game of Hearts, and leaving."""

import argparse
import asyncio
import gc
import random
import time

import httpx
import uvloop
from serving import ours
from serving.driver import paced, percentile

TABLES = 7  # in a class
REPORT_EVERY = 120  # seconds


async def one_class_after_another(http: httpx.AsyncClient, until: float, waits: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, 60))
    while time.monotonic() < until:
        matches = await ours.open_class(http, TABLES, {"rounds": random.randint(2, 5)})
        await asyncio.gather(*(paced(match, 1.0, until, waits) for match in matches))
        await asyncio.gather(*(match.leave() for match in matches))
        await asyncio.sleep(1)


async def main(asked: argparse.Namespace) -> None:
    gc.set_threshold(2_000, 5, 1_000)  # or this process's own collections would show as the server's waits
    with ours.serve() as server:
        async with ours.client(server) as http:
            until = time.monotonic() + 60 * asked.minutes
            waits: list[float] = []
            playing = asyncio.gather(
                *(one_class_after_another(http, until, waits) for _ in range(asked.classes))
            )
            print("minute  moves/s  p50 ms  p99 ms  server MB")
            for second in range(REPORT_EVERY, 60 * asked.minutes + 1, REPORT_EVERY):
                await asyncio.wait([playing], timeout=REPORT_EVERY)
                figures = len(waits) / REPORT_EVERY, percentile(waits, 0.5), percentile(waits, 0.99)
                row = "{:6} {:8.0f} {:7.1f} {:7.1f} {:10.1f}"
                print(row.format(second // 60, *figures, server.resident_bytes() / 1e6), flush=True)
                waits.clear()
            await playing


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--classes", type=int, default=72, help="at once, each of 28 connections")
    uvloop.run(main(parser.parse_args()))
