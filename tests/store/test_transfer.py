"""Backing up, restoring and copying to PostgreSQL, through the commands that people use."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from cardtable.cli import app
from cardtable.store import AnswerRow, Change, backup
from cardtable.store.schema import VERSION_TABLE
from cardtable.store.sqlite import FILE_NAME
from tests.support.stored_rooms import move, new_room, numbers, play, table

pytestmark = pytest.mark.anyio


def succeeds(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def refusal(*arguments):
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, "")
    return result.stderr


@pytest.fixture
async def data(opened, tmp_path):
    """A data folder, not in use, whose one room has something of every kind."""
    store = opened(data=tmp_path / "data")
    change = Change("ROOM", await new_room(store), state="Zoë", lasting=True)
    change.tables = [table(2, result="won", open=False)]
    change.moves = [move(1), move(2), move(1, table=2)]
    change.answers = [AnswerRow(1, "q", "ann", "red")]
    await store.commit(change)
    store.close()
    return tmp_path / "data"


async def contents(store):
    room = await store.claim("ROOM")
    return room, await store.table("ROOM", 2), await store.answers("ROOM")


async def test_a_backup_taken_during_play_holds_one_moment(opened, tmp_path):
    store = opened(data=tmp_path / "data")
    epoch = await new_room(store, state="0")
    made = 0

    async def make_move():
        nonlocal made
        await store.commit(Change("ROOM", epoch, state=str(made + 1), moves=[move(made + 1)]))
        made += 1

    for attempt in range(3):
        await make_move()
        before, file = made, tmp_path / f"backup{attempt}"
        copying = asyncio.ensure_future(asyncio.to_thread(backup, tmp_path / "data", file))
        while not copying.done():
            await make_move()
        succeeds("restore", await copying, "--data", tmp_path / f"restored{attempt}")
        room = await opened(data=tmp_path / f"restored{attempt}").claim("ROOM")
        assert before <= int(room.state) <= made
        assert room.tables[0].moves == [move(number) for number in range(1, int(room.state) + 1)]


async def test_restoring_goes_back_and_keeps_what_it_replaces(opened, data, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    store = opened(data=data)
    said = succeeds("backup", "--data", data)
    [file] = (tmp_path / "here").iterdir()
    assert file.name in said
    await play(store, (await store.claim("ROOM")).epoch, 3)
    assert "already running" in refusal("restore", file, "--data", data)
    store.close()

    said = succeeds("restore", file, "--data", data)
    [kept] = data.glob("replaced-*")
    assert str(kept) in said
    assert await numbers(opened(data=data)) == [1, 2]
    assert await numbers(opened(data=kept)) == [1, 2, 3]


async def test_a_backup_mends_a_damaged_folder(opened, data, tmp_path):
    succeeds("backup", tmp_path / "copy", "--data", data)
    (data / FILE_NAME).write_text("damaged" * 100)
    assert "is damaged" in refusal("backup", tmp_path / "another", "--data", data)
    succeeds("restore", tmp_path / "copy", "--data", data)
    assert await numbers(opened(data=data)) == [1, 2]


async def test_a_backup_that_cannot_be_made_changes_nothing(data, tmp_path):
    (tmp_path / "essay").write_text("mine")
    assert "already exists" in refusal("backup", tmp_path / "essay", "--data", data)
    assert "Choose another folder" in refusal("backup", tmp_path / "absent" / "copy", "--data", data)
    assert "no Cardtable data" in refusal("backup", tmp_path / "copy", "--data", tmp_path / "absent")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["data", "essay"]
    assert (tmp_path / "essay").read_text() == "mine"


async def test_a_bad_backup_replaces_nothing(opened, data, tmp_path):
    whole = backup(data, tmp_path / "newer").read_bytes()
    with closing(sqlite3.connect(tmp_path / "newer")) as connection, connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")
    for name, content in {"empty": b"", "essay": b"words" * 100, "cut": whole[: len(whole) // 2]}.items():
        (tmp_path / name).write_bytes(content)
        assert "is damaged, or is not Cardtable's" in refusal("restore", tmp_path / name, "--data", data)
    assert "newer Cardtable" in refusal("restore", tmp_path / "newer", "--data", data)
    assert "no backup file" in refusal("restore", tmp_path / "absent", "--data", data)
    assert not [path for path in data.iterdir() if path.is_dir()]
    assert await numbers(opened(data=data)) == [1, 2]


@pytest.mark.slow
async def test_a_laptop_is_copied_to_postgresql_whole_and_once(opened, data, postgres):
    url = postgres.new_database()
    server = opened(url=url)
    await new_room(server, "THEIRS")
    assert "Copied 1 room " in succeeds("copy-data", "--data", data, "--database", url)

    laptop = opened(data=data)
    assert await contents(server) == await contents(laptop)
    await new_room(laptop, "LATER")
    assert "already running" in refusal("copy-data", "--data", data, "--database", url)
    laptop.close()
    assert "already has 1 of these rooms (ROOM)" in refusal("copy-data", "--data", data, "--database", url)
    assert await server.count_rooms() == 2


async def test_copying_needs_an_address(data):
    for address in "", "nowhere":
        assert "postgresql://USER" in refusal("copy-data", "--data", data, "--database", address)
