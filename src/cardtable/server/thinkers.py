"""Worker processes for whatever would hold up people's moves: slow bots, and estimates."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from cardtable.engine import Bot
from cardtable.room.thinking import Question, Thought, think

T = TypeVar("T")
log = logging.getLogger(__name__)

MOST_WORKERS = 4


class Thinkers:
    """No process is started until one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._warming: dict[type[Bot[Any]], multiprocessing.process.BaseProcess] = {}

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._pool is None:
            workers = min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1))
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _become_worker)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    async def answer(self, question: Question) -> Thought:
        try:
            return await self.run(_think, self._ready(question.bot), question.view)
        except Exception as error:
            log.warning("A bot's process failed, so it played at random: %r", error)
            return think(Bot(), question.view)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for process in self._warming.values():
            process.terminate()

    def _ready(self, bot: Any) -> type[Bot[Any]]:
        """The bot, or its stand-in while a process of its own compiles it."""
        if hasattr(bot, "warm_up"):
            if bot not in self._warming:
                context = multiprocessing.get_context("spawn")
                self._warming[bot] = context.Process(target=_warm_up, args=(bot,), daemon=True)
                self._warming[bot].start()
            if self._warming[bot].is_alive():
                bot = bot.stand_in()
        ready: type[Bot[Any]] = bot
        return ready


def _think(bot: type[Bot[Any]], view: Any) -> Thought:
    return think(bot(), view)


def _warm_up(bot: Any) -> None:
    _become_worker()
    bot.warm_up()


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
