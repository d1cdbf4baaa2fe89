"""The real command, with real processes and a real Dask cluster on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from cardtable.lab import workers
from cardtable.lab.experiment import design
from cardtable.lab.running import run

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")]

# In the command's own process it dawdles once, so that workers are started. In a worker it signs in,
# and then waits for as long as there is a file named "hold".
BOT = """
import os, random, time
from pathlib import Path
from taste import favorite

HERE = Path({folder!r})

class Mine:
    def choose(self, view):
        if os.getpid() == int((HERE / "command").read_text()):
            if not (HERE / "dawdled").exists():
                (HERE / "dawdled").touch()
                time.sleep(0.6)
        else:
            (HERE / f"{{os.getpid()}}.worker").touch()
            while (HERE / "hold").exists():
                time.sleep(0.01)
        return favorite(random.sample(view.legal_moves, len(view.legal_moves)))
"""
TASTE = "from random import choice\ndef favorite(moves): return choice(moves)\n"
GAME = "crazy-eight-match --bots mybot:Mine,easy,medium --games 120 --seed 9 --json"


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def started(words, folder, **how):
    command = [sys.executable, "-m", *words.split()]
    with subprocess.Popen(command, cwd=folder, text=True, start_new_session=True, **how) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def simulating(folder, flags):
    (folder / "mybot.py").write_text(BOT.format(folder=str(folder)))
    (folder / "taste.py").write_text(TASTE)
    (folder / "dawdled").unlink(missing_ok=True)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with started(f"cardtable simulate {GAME} {flags}", folder, **pipes) as process:
        (folder / "command").write_text(str(process.pid))
        yield process


def signed_in(folder, count):
    until(lambda: len(list(folder.glob("*.worker"))) >= count)
    return [psutil.Process(int(file.stem)) for file in folder.glob("*.worker")]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    with simulating(tmp_path_factory.mktemp("alone"), "--jobs 1") as process:
        out, _ = process.communicate()
    assert json.loads(out)["games"] == 120
    return out


@pytest.fixture
def held(tmp_path):
    (tmp_path / "hold").touch()
    yield tmp_path
    (tmp_path / "hold").unlink(missing_ok=True)


@pytest.fixture
def cluster(tmp_path_factory):
    """A scheduler and two workers, in a folder that does not hold the bot."""
    folder = tmp_path_factory.mktemp("cluster")
    quiet = {"stderr": subprocess.DEVNULL}
    shared = "--host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0 --scheduler-file address.json"
    worker = f"distributed.cli.dask_worker {shared} --no-nanny --nthreads 2 --local-directory ."
    file = folder / "address.json"
    with (
        started(f"distributed.cli.dask_scheduler {shared} --port 0", folder, **quiet) as scheduler,
        started(worker, folder, **quiet),
        started(worker, folder, **quiet),
    ):
        until(lambda: file.exists() and file.read_text().endswith("}"))
        yield json.loads(file.read_text())["address"], scheduler


def test_several_processes_give_the_same_result(held, alone):
    with simulating(held, "--jobs 3") as process:
        signed_in(held, 3)
        (held / "hold").unlink()
        assert process.communicate() == (alone, "")


def test_ctrl_c_prints_what_there_is_even_if_a_bot_is_stuck(held):
    with simulating(held, "--jobs 2") as process:
        stuck = signed_in(held, 2)
        os.killpg(process.pid, signal.SIGINT)  # to all of them, as a terminal does
        out, err = process.communicate()
    games = json.loads(out)["games"]
    assert (process.returncode, err) == (130, f"Stopped early, after {games} of 120 games.\n")
    until(lambda: all(map(gone, stuck)))


def test_a_lost_process_keeps_the_games_so_far(held):
    with simulating(held, "--jobs 2") as process:
        signed_in(held, 2)[0].kill()
        out, err = process.communicate()
    assert (process.returncode, 0 < json.loads(out)["games"] < 120) == (1, True)
    assert "A worker process was ended" in err


def test_workers_do_not_outlive_a_killed_command(held):
    with simulating(held, "--jobs 2"):
        stuck = signed_in(held, 2)
    assert until(lambda: all(map(gone, stuck)))


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(held, cluster, alone):
    address, _ = cluster
    with simulating(held, f"--scheduler {address}") as process:
        victim = signed_in(held, 1)[0]
        victim.kill()  # in the middle of a game
        until(lambda: gone(victim))
        (held / "hold").unlink()
        assert process.communicate() == (alone, "")
    assert len(signed_in(held, 2)) == 2


def test_a_lost_scheduler_is_one_sentence(held, cluster):
    address, scheduler = cluster
    with simulating(held, f"--scheduler {address}") as process:
        signed_in(held, 1)
        scheduler.kill()
        assert process.communicate() == ("", "The connection to the Dask scheduler was lost.\n")


def test_no_scheduler_at_the_address(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with (
        socket.socket() as unanswered,
        pytest.raises(workers.WorkersError, match="No Dask scheduler answers"),
    ):
        unanswered.bind(("127.0.0.1", 0))
        next(run(design("war", 1), scheduler=f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"))


@pytest.mark.parametrize("address", ["tpc://127.0.0.1:1", "127.0.0.1:port", ""])
def test_a_misspelled_address_gets_an_example(address):
    with pytest.raises(workers.WorkersError, match="An address is like"):
        next(run(design("war", 1), scheduler=address))
