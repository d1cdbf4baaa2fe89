"""Small rooms for the store's tests."""

from cardtable.store import Change, MoveRow, TableRow


def table(id=1, *, state="{}", result=None, open=True):
    return TableRow(id, '{"game":"hearts"}', state, result, open)


def move(number, table=1, text="play QS"):
    return MoveRow(table, number, number % 4, text, bytes([0, 255, number % 256]))


async def new_room(store, code="ROOM", state="{}"):
    """Make and claim a room with one table, and return its epoch."""
    assert await store.create_room(code, state)
    epoch = (await store.claim(code)).epoch
    await store.commit(Change(code, epoch, tables=[table()]))
    return epoch


def play(store, epoch, number, code="ROOM"):
    return store.commit(Change(code, epoch, moves=[move(number)]))


async def numbers(store, code="ROOM"):
    return [row.number for row in (await store.table(code, 1)).moves]
