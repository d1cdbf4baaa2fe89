"""The rooms that this server holds in memory: loading them when needed, and letting go."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from cardtable import limits
from cardtable.room import keys
from cardtable.room.access import issue_host_key
from cardtable.room.refusal import Refusal
from cardtable.room.room import Room, Venue
from cardtable.room.state import RoomState, Settings
from cardtable.room.table import as_json
from cardtable.server.keeper import Keeper, Moved, unsaved
from cardtable.server.thinkers import Thinkers
from cardtable.store import Fenced, Store, StoreError

T = TypeVar("T")
log = logging.getLogger(__name__)

IDLE_AFTER = 120.0  # seconds with nobody connected, after which a room leaves memory
ABANDONED_AFTER = 7 * 86_400.0  # for a room that nobody joined, or a solo one
SWEEP_EVERY = 3600
ATTEMPTS = 8  # at a room that another server keeps taking


def no_room() -> Refusal:
    return Refusal("There is no room with that code. Check it, and try again.", rule="no-room", status=404)


class Rooms:
    def __init__(self, store: Store, venue: Venue, keep_days: float | None = None) -> None:
        self.store = store
        self.venue = venue
        self.thinkers = Thinkers()
        self.keepers: dict[str, Keeper] = {}
        self.closing: Refusal | None = None
        self._keep_days = keep_days
        self._loading: dict[str, asyncio.Task[Keeper]] = {}
        self._stored = 0  # as of the last sweep, and counting since

    async def create(self, name: str, *, solo: bool) -> tuple[str, str]:
        """Return a new room's code and host key."""
        if self._stored >= limits.ROOMS:
            raise Refusal("This server has no space for another room.", rule="too-many-rooms", status=429)
        state = RoomState("", "", solo, Settings(name))
        key = issue_host_key(state)
        while not await self.store.create_room(code := keys.new_code(), as_json(state)):
            pass
        self._stored += 1
        return code, key

    async def keeper(self, code: str) -> Keeper:
        code = keys.as_typed(code)
        if keeper := self.keepers.get(code):
            return keeper
        if self.closing:
            raise self.closing.with_traceback(None)
        if not keys.CODE.fullmatch(code):
            raise no_room()
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def use(self, code: str, work: Callable[[Keeper], Awaitable[T]]) -> T:
        """Do something with a room, taking it back and starting again if another server has claimed it."""
        for attempt in range(ATTEMPTS):
            try:
                return await work(await self.keeper(code))
            except Moved:
                await asyncio.sleep(random.uniform(0, 0.02 * attempt))
        raise Moved

    async def erase(self, keeper: Keeper) -> None:
        try:
            await self.store.erase(keeper.code, keeper.epoch)
        except Fenced:
            keeper.close(Moved())
            raise Moved from None
        keeper.close(no_room())

    async def tend(self) -> None:
        """Run for the life of the server."""
        await asyncio.gather(self._keep_time(), self._let_go(), self._sweep())

    async def close(self) -> None:
        """Store and answer all that is under way, then send everyone off to reconnect."""
        self.closing = why = Refusal("Cardtable is restarting. One moment.", rule="restarting", status=503)
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(keeper.finish(why) for keeper in list(self.keepers.values())))
        self.thinkers.close()

    async def _load(self, code: str) -> Keeper:
        try:
            saved = await self.store.claim(code)
        except StoreError as error:
            raise unsaved(error) from None
        finally:
            del self._loading[code]
        if saved is None:
            raise no_room()
        self.keepers[code] = Keeper(Room(saved, self.venue), self.store, self.thinkers, self._forget)
        return self.keepers[code]

    def _forget(self, keeper: Keeper) -> None:
        del self.keepers[keeper.code]

    async def _keep_time(self) -> None:
        while True:
            self.venue.clock.awake()
            await asyncio.sleep(1)

    async def _let_go(self) -> None:
        """Drop rooms that are idle, and those claimed elsewhere, whose listeners would hear nothing."""
        while True:
            await asyncio.sleep(1)
            held = list(self.keepers.values())
            try:
                stale = (
                    await self.store.stale({keeper.code: keeper.epoch for keeper in held}) if held else set()
                )
            except StoreError:
                continue
            idle_since = self.venue.clock.awake() - IDLE_AFTER
            for keeper in held:
                if keeper.code in stale or (keeper.is_idle and keeper.used_at < idle_since):
                    keeper.close(Moved())

    async def _sweep(self) -> None:
        while True:
            now = self.venue.clock.wall()
            unused = None if self._keep_days is None else now - self._keep_days * 86_400
            try:
                if erased := await self.store.sweep(
                    abandoned_before=now - ABANDONED_AFTER, unused_before=unused
                ):
                    log.info("Erased %d rooms that were no longer used", erased)
                self._stored = await self.store.count_rooms()
            except StoreError as error:
                log.warning("Old rooms could not be cleared away this time. %s", error)
            await asyncio.sleep(SWEEP_EVERY)
