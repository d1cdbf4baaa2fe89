"""Rooms play on through every kind of failure. benchmarks/failover.py measures how soon."""

import asyncio
import signal

import pytest

from tests.support.cluster import frozen
from tests.support.schools import schools_at_play

pytestmark = [pytest.mark.slow, pytest.mark.anyio]


async def test_no_move_is_lost_and_no_history_forks_through_a_kill_a_freeze_and_database_restarts(cluster):
    first, second = cluster.nodes
    async with schools_at_play(cluster, rooms=16) as schools:
        orphans = await schools.rooms_on(first)
        first.kill()
        await schools.playing()
        assert {await schools.node_of(room) for room in orphans} == {second}

        await asyncio.to_thread(first.start)
        stranded = await schools.rooms_on(second)
        await schools.playing()
        with frozen(second):
            # Polls are left waiting on the frozen node, so that it wakes with listeners and outdated rooms.
            await schools.playing([room for room in stranded if not schools.polls(room)])
        await schools.playing()

        for crash in False, True:
            await asyncio.to_thread(cluster.postgres.restart, crash=crash)
            await schools.playing()

    assert schools.audit() > 100


async def test_a_rolling_upgrade_drains_each_node_and_play_goes_on(cluster):
    async with schools_at_play(cluster, rooms=6) as schools:
        for node in cluster.nodes:
            await schools.rooms_on(node)
            await schools.playing()
            await asyncio.to_thread(node.stop)
            assert node.process.returncode in (0, -signal.SIGTERM), "It had to be killed"
            await schools.playing()
            await asyncio.to_thread(node.start)
        await schools.rooms_on(node)
        await schools.playing()
    assert schools.audit() > 0
