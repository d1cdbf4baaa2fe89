"""Where games are played: in processes on this computer, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardtable.lab.extras import require
from cardtable.lab.hosting import modules_in

CONNECT_SECONDS = 10
MOST_ON_WINDOWS = 61  # processes that it can wait for at once


class WorkersError(Exception):
    """The workers cannot be reached, or were lost."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: Callable[[], int]  # how many there are now


def cores() -> int:
    """How many this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, MOST_ON_WINDOWS)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    others = set(multiprocessing.active_children())
    pool = _Pool(jobs, multiprocessing.get_context("spawn"), initializer=_start_worker)
    try:
        yield Workers(pool, lambda: jobs)
    except BrokenExecutor:
        raise WorkersError("A worker process was ended, perhaps for lack of memory.") from None
    finally:
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()  # a bot that loops for ever would never hand its batch back
        pool.shutdown()


class _Pool(ProcessPoolExecutor):
    """A terminal sends Ctrl-C to the workers too. They start with it blocked, and leave it to us."""

    def submit(self, task: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        if sys.platform == "win32":
            return super().submit(task, *args, **keywords)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(task, *args, **keywords)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def cluster_workers(address: str, send_own_bots: bool) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which plays the games of a lost worker again on another."""
    require("distributed", "cluster", "A cluster")
    import distributed

    dask: Any = distributed  # it is only partly typed
    for name in "distributed", "distributed.client":
        logging.getLogger(name).setLevel(logging.CRITICAL)  # we say what went wrong in one sentence
    try:
        dask.comm.get_address_host_port(address)  # a client that fails on a misspelled one is slow to close
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, NotImplementedError):
        raise WorkersError(
            f"No Dask scheduler answers at {address!r:.80}. An address is like tcp://127.0.0.1:8786."
        ) from None
    try:
        with client:
            for module in modules_in(Path.cwd()) if send_own_bots else ():
                client.upload_file(module.__file__)
            yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
    except dask.KilledWorker:
        raise WorkersError("Several workers in a row were lost while playing the same games.") from None
    except (OSError, CancelledError):
        raise WorkersError("The connection to the Dask scheduler was lost.") from None
    except ModuleNotFoundError as error:
        raise WorkersError(f"Every worker needs what this computer has installed. {error}.") from None
