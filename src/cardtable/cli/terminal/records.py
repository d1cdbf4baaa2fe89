"""Saved games as files."""

import itertools
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardtable import limits
from cardtable.engine import Game
from cardtable.engine.record import Record
from cardtable.games.making import open_record


def load(file: Path) -> Record:
    try:
        with file.open("rb") as stream:
            return open_record(stream.read(limits.RECORD_BYTES + 1))
    except OSError as error:
        raise ValueError(f"Cannot read {str(file)!r}: {error.strerror}.") from None


def save(game: Game[Any], file: Path | None) -> Path:
    """Write to `file`, or else to a new file here, or else among the temporary files. Returns which."""
    text = game.to_json()
    if file is not None:
        with suppress(OSError, ValueError):
            return _replace(file, text)
    try:
        return _create(Path(), game.id, text)
    except OSError:
        return _create(Path(tempfile.gettempdir()), game.id, text)


def _replace(file: Path, text: str) -> Path:
    """In one step, so that a failure leaves the earlier save whole."""
    if file.exists() and not file.is_file():  # a device or a pipe must stay what it is
        file.write_text(text, encoding="utf-8")
        return file
    draft = _create(file.resolve().parent, f"{file.name}-draft", text)
    try:
        draft.replace(file.resolve())
    finally:
        draft.unlink(missing_ok=True)
    return file


def _create(folder: Path, stem: str, text: str) -> Path:
    names = (folder / f"{stem}-{number}.json" for number in itertools.count(1))
    file = next(name for name in names if not name.exists())
    with file.open("x", encoding="utf-8") as stream:
        stream.write(text)
    return file
