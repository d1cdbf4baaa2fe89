"""Installs Cardtable once, and hands over to `cardtable serve`."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from bootstrap.environment import PINS, PROJECT, ROOT, Environment, fingerprint, say


def serve(arguments: list[str]) -> NoReturn:
    environment = Environment(".venv-start")
    wanted = fingerprint(PROJECT, PINS)
    try:
        if environment.installed() != wanted:
            say("Getting Cardtable ready. This needs the internet, just once, and takes a minute or two.")
            with environment.changing():
                _install(environment, wanted)
    except KeyboardInterrupt:
        sys.exit("\nStopped. Start again to finish installing.")

    os.environ["PYTHONPATH"] = str(ROOT / "src")  # so that the folder still works after it has been moved
    command = [str(environment.python), "-P", "-m", "cardtable", "serve", *arguments]
    if sys.platform == "win32":
        # Windows cannot replace a process. It sends Ctrl-C to both, and the server is left to act on it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)


def _install(environment: Environment, wanted: str) -> None:
    before = environment.installed()
    if before == wanted:  # another start got there first
        return
    if environment.install("--editable", "."):
        say("Adding the part that makes computer players think faster.")
        if not environment.install("--only-binary=:all:", "--editable", ".[fast]"):
            say("That part could not be installed here. Every game works without it.")
        environment.record(wanted)
    elif before:
        say("Cardtable could not be brought up to date, so it is starting with what it already has.")
    else:
        sys.exit(
            "Cardtable could not install what it needs. Check that this computer is on the internet and "
            f"has some free space, then start again. The details are in {environment.log}"
        )
