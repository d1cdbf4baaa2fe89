"""Peak memory of `cardtable simulate`, at some number of games and at ten times as many. Needs Linux.

The figure is that of the largest process: the command itself, or one of its two workers.
"""

import argparse
import os
import subprocess
import sys


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="crazy-eight-match")
    parser.add_argument("--games", type=int, default=10_000)
    chosen = parser.parse_args()
    print("    games  peak MB  CPU seconds")
    for games in chosen.games, 10 * chosen.games:
        words = f"-m cardtable simulate {chosen.game} --games {games} --bots random --jobs 2 --json"
        with subprocess.Popen([sys.executable, *words.split()], stdout=subprocess.DEVNULL) as process:
            _, status, used = os.wait4(process.pid, 0)
        if status:
            raise SystemExit("The simulation failed.")
        print(f"{games:9,}  {used.ru_maxrss / 1024:7.1f}  {used.ru_utime + used.ru_stime:11.1f}")


if __name__ == "__main__":
    main()
