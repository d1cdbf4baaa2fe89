"""A school's load over WebSockets: Cardtable with full durability, beside boardgame.io in memory.

Each server gets 2,000 connections at 500 tables. They play flat out to the middle of a game, which gives the
moves per server CPU-second, and then at 500 moves a second, which gives the waits. Memory is what the server
has grown by since before anyone connected. Needs Node and npm for the peer.
"""

import argparse
import asyncio
import gc
import time
from collections.abc import Awaitable, Callable

import uvloop
from serving import ours, peer
from serving.driver import Match, Running, flat_out, paced, percentile


async def measure(
    name: str, server: Running, seat_everyone: Callable[[], Awaitable[list[Match]]], asked: argparse.Namespace
) -> float:
    empty = server.resident_bytes()
    matches = await seat_everyone()
    gc.freeze()  # or this process's own collections would show as the server's waits
    await flat_out(matches, 10)  # a compiler gets time to warm up

    cpu, began = server.cpu_seconds(), time.monotonic()
    moves = await flat_out(matches, asked.moves)
    rate, took = moves / (server.cpu_seconds() - cpu), time.monotonic() - began

    waits: list[float] = []
    cpu, until = server.cpu_seconds(), time.monotonic() + asked.seconds
    await asyncio.gather(*(paced(match, len(matches) / asked.rate, until, waits) for match in matches))
    busy = (server.cpu_seconds() - cpu) / asked.seconds
    each = (server.resident_bytes() - empty) / (4 * len(matches))
    await asyncio.gather(*(match.leave() for match in matches))

    print(f"{name}, {4 * len(matches):,} connections")
    print(f"  flat out: {rate:,.0f} moves per server CPU-second ({moves:,} moves in {took:.0f} s)")
    spread = ", ".join(f"p{100 * share:g} {percentile(waits, share):.1f}" for share in (0.5, 0.99, 1))
    print(f"  at {len(waits) / asked.seconds:.0f} moves a second: {spread} ms, using {busy:.0%} of a core")
    print(f"  memory: {each / 1000:.0f} kB a connection", flush=True)
    return rate


async def main(asked: argparse.Namespace) -> None:
    with ours.serve(asked.database) as server:
        async with ours.client(server) as http:
            await http.get("/readyz")

            async def classes() -> list[Match]:
                sizes = [
                    min(asked.room, asked.tables - first) for first in range(0, asked.tables, asked.room)
                ]
                return [
                    match for size in sizes for match in await ours.open_class(http, size, {"target": 1000})
                ]

            our_rate = await measure("Cardtable", server, classes, asked)
    if asked.peer:
        with peer.serve() as server:
            rate = await measure(
                "boardgame.io", server, lambda: peer.open_matches(server, asked.tables), asked
            )
        print(f"Cardtable makes {our_rate / rate:.2f} times as many moves per CPU-second.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--room", type=int, default=7, help="tables in a room")
    parser.add_argument("--moves", type=int, default=250, help="at each table, flat out")
    parser.add_argument("--rate", type=int, default=500, help="moves a second, when paced")
    parser.add_argument("--seconds", type=int, default=40, help="of paced play")
    parser.add_argument("--database", metavar="URL", help="use this PostgreSQL, whose own CPU is not counted")
    parser.add_argument("--peer", action=argparse.BooleanOptionalAction, default=True)
    uvloop.run(main(parser.parse_args()))
