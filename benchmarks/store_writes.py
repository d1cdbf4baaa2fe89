"""CPU time that the store's writer thread spends on a move, beside bare sqlite3 doing only the inserts.

Both write to a temporary folder with full durability. Every room commits one move at a time, so the size of
a group follows the number of rooms. Needs Linux, for the CPU time of another thread.
"""

import asyncio
import sqlite3
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

from cardtable.store import Change, MoveRow, Store, TableRow, open_store

MOVES_IN_A_ROOM = 200
RECEIPT = bytes(8)


async def play(store: Store, code: str) -> None:
    for number in range(1, MOVES_IN_A_ROOM + 1):
        await store.commit(Change(code, 1, moves=[MoveRow(1, number, 0, "play QS", RECEIPT)]))


async def store_seconds(folder: Path, codes: list[str]) -> float:
    with closing(open_store(data=folder)) as store:
        for code in codes:
            await store.create_room(code, "{}")
            await store.claim(code)
            await store.commit(Change(code, 1, tables=[TableRow(1, "{}", "{}", None, True)]))
        [writer] = [thread.ident for thread in threading.enumerate() if thread.name == "cardtable-store"]
        assert writer is not None
        clock = time.pthread_getcpuclockid(writer)
        before = time.clock_gettime(clock)
        await asyncio.gather(*(play(store, code) for code in codes))
        return time.clock_gettime(clock) - before


def bare_seconds(folder: Path, codes: list[str]) -> float:
    with closing(sqlite3.connect(folder / "bare.sqlite3")) as database:
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE moves (room, number, move, receipt, PRIMARY KEY (room, number)) WITHOUT ROWID"
        )
        before = time.thread_time()
        for number in range(MOVES_IN_A_ROOM):
            with database:
                rows = [(code, number, "play QS", RECEIPT) for code in codes]
                database.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)
        return time.thread_time() - before


def main() -> None:
    print("rooms  store  bare sqlite3  (CPU microseconds a move)")
    for rooms in 1, 8, 32, 128, 500:
        codes = [f"ROOM{number}" for number in range(rooms)]
        scale = 1e6 / (rooms * MOVES_IN_A_ROOM)
        with tempfile.TemporaryDirectory() as folder:
            ours, bare = asyncio.run(store_seconds(Path(folder), codes)), bare_seconds(Path(folder), codes)
        print(f"{rooms:5}  {ours * scale:5.1f}  {bare * scale:12.1f}")


if __name__ == "__main__":
    main()
