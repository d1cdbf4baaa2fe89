"""What the store promises, on both databases."""

import asyncio

import pytest

from cardtable.store import AnswerRow, Change, Fenced, SavedTable, StoreError, Unavailable
from cardtable.store.changes import ChangeWriter
from tests.support.stored_rooms import move, new_room, numbers, play, table

pytestmark = pytest.mark.anyio
AWKWARD = "Zoë 🂡 '); DROP TABLE rooms; -- %s $1 ? :name \\ \n"


async def test_a_room_comes_back_as_it_was_left(opened, place):
    store = opened(**place)
    assert store.shared == ("url" in place)
    epoch = await new_room(store)
    tables = [table(1, state=AWKWARD), table(2, result="won", open=False), table(3, result="lost")]
    moves = [move(number, text=AWKWARD) for number in range(1, 101)]
    await store.commit(Change("ROOM", epoch, state=AWKWARD, tables=tables, moves=[*moves, move(1, table=2)]))
    store.close()

    store = opened(**place)
    room = await store.claim("ROOM")
    assert (room.code, room.epoch, room.state) == ("ROOM", epoch + 1, AWKWARD)
    assert room.tables == [SavedTable(tables[0], moves), SavedTable(tables[2], [])]
    assert await store.table("ROOM", 2) == SavedTable(tables[1], [move(1, table=2)])
    assert await store.results("ROOM") == tables[1:]


async def test_a_code_is_given_out_once(store):
    made = await asyncio.gather(*(store.create_room("ROOM", str(n)) for n in range(6)))
    assert made.count(True) == 1
    assert (await store.claim("ROOM")).state == str(made.index(True))
    assert await store.count_rooms() == 1


async def test_what_does_not_exist_is_not_found(store):
    await new_room(store)
    for code in "OTHER", "", "A\0B", "\ud800":
        assert await store.claim(code) is None
    for number in 2, -1, 2**31, 10**30:
        assert await store.table("ROOM", number) is None
        assert await store.answers("ROOM", number) == []
    assert await store.results("OTHER") == []
    assert await store.stale({}) == set()


async def test_the_last_answer_counts(store):
    epoch = await new_room(store)
    first, second = AnswerRow(1, "q", "ann", "red"), AnswerRow(1, "q", "ann", AWKWARD)
    later = AnswerRow(2, "q", "ann", "blue")
    await store.commit(Change("ROOM", epoch, answers=[later, first]))
    await store.commit(Change("ROOM", epoch, answers=[first, second]))
    assert await store.answers("ROOM") == [second, later]
    assert await store.answers("ROOM", 2) == [later]


async def test_a_claim_fences_the_previous_owner(opened, place):
    first, second = opened(**place), opened(**place, exclusive=False)
    old, other = await new_room(first), await new_room(first, "OTHER")
    await first.commit(Change("ROOM", old))
    new = (await second.claim("ROOM")).epoch

    for change in Change("ROOM", old), Change("ROOM", old, state="x", moves=[move(1)]), Change("GONE", 1):
        with pytest.raises(Fenced):
            await first.commit(change)
    with pytest.raises(Fenced):
        await first.erase("ROOM", old)
    assert await first.stale({"ROOM": old, "OTHER": other, "GONE": 1}) == {"ROOM", "GONE"}
    await play(second, new, 1)
    assert await numbers(first) == [1]
    assert (await first.claim("ROOM")).state == "{}"


async def test_two_owners_fighting_over_a_room_never_fork_it(opened, place):
    stores = opened(**place), opened(**place, exclusive=False)
    await new_room(stores[0])
    acknowledged = []

    async def fight(store, name):
        for _ in range(20):
            room = await store.claim("ROOM")
            made = len(room.tables[0].moves)
            for row in move(made + 1, text=name), move(made + 2, text=name):
                try:
                    await store.commit(Change("ROOM", room.epoch, moves=[row]))
                except Fenced:
                    break
                acknowledged.append(row)

    await asyncio.gather(fight(stores[0], "one"), fight(stores[1], "two"))
    assert acknowledged
    assert (await stores[0].table("ROOM", 1)).moves == sorted(acknowledged, key=lambda row: row.number)


@pytest.mark.parametrize(
    "bad",
    [move(1), move(2, table=9), move(2, text="\ud800"), move(10**30)],
    ids=["again", "table", "text", "size"],
)
async def test_a_bad_change_fails_whole_and_alone(store, bad):
    epochs = {code: await new_room(store, code) for code in ("A", "BAD", "C")}
    await play(store, epochs["BAD"], 1, "BAD")
    outcomes = await asyncio.gather(
        play(store, epochs["A"], 1, "A"),
        store.commit(Change("BAD", epochs["BAD"], state="changed", moves=[bad])),
        play(store, 99, 1, "GONE"),
        play(store, epochs["C"], 1, "C"),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), StoreError, Fenced, type(None)]
    assert [await numbers(store, code) for code in epochs] == [[1], [1], [1]]
    assert (await store.claim("BAD")).state == "{}"


async def test_commits_that_wait_together_share_a_transaction(store, monkeypatch):
    epochs = {f"R{n}": await new_room(store, f"R{n}") for n in range(40)}
    sizes, write = [], ChangeWriter.write
    monkeypatch.setattr(
        ChangeWriter, "write", lambda self, group: sizes.append(len(group)) or write(self, group)
    )
    await asyncio.gather(
        *(play(store, epoch, n, code) for n in range(1, 11) for code, epoch in epochs.items())
    )
    assert sum(sizes) == 400
    assert len(sizes) < 100
    for code in epochs:
        assert await numbers(store, code) == list(range(1, 11))


async def test_closing_writes_what_was_asked_for(opened, place):
    store = opened(**place)
    epoch = await new_room(store)
    commits = [asyncio.create_task(play(store, epoch, number)) for number in range(1, 51)]
    await asyncio.sleep(0)
    commits.pop().cancel()
    store.close()
    await asyncio.gather(*commits)
    with pytest.raises(Unavailable):
        await play(store, epoch, 51)
    assert not await store.ping()
    assert await numbers(opened(**place)) == list(range(1, 51))


async def test_erasing_takes_all_of_one_room(store):
    for code in "ROOM", "KEPT":
        epoch = await new_room(store, code)
        await store.commit(Change(code, epoch, moves=[move(1)], answers=[AnswerRow(1, "q", "ann", "red")]))
    await store.erase("ROOM", epoch)
    assert await store.claim("ROOM") is None
    await new_room(store)
    assert (await numbers(store), await store.answers("ROOM")) == ([], [])
    assert (await numbers(store, "KEPT"), len(await store.answers("KEPT"))) == ([1], 1)


async def test_sweeping_goes_by_the_last_write(opened, place):
    now = 1000
    store = opened(**place, clock=lambda: now)
    epochs = {code: await new_room(store, code) for code in ("CLASS", "PLAYED", "LOOKED")}
    for number in range(30):
        await store.create_room(f"EMPTY{number}", "{}")
    await store.commit(Change("CLASS", epochs["CLASS"], lasting=True))
    await store.commit(Change("CLASS", epochs["CLASS"], state="still lasting"))
    now = 2000
    await play(store, epochs["PLAYED"], 1, "PLAYED")
    await store.commit(Change("LOOKED", epochs["LOOKED"]))

    assert await store.sweep(abandoned_before=1000, unused_before=1000) == 0
    assert await store.sweep(abandoned_before=1500, unused_before=None) == 31
    assert await store.stale(epochs) == {"LOOKED"}
    assert await store.sweep(abandoned_before=0, unused_before=1500) == 1
    assert await store.stale(epochs) == {"LOOKED", "CLASS"}
