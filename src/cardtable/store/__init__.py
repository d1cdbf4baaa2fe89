"""The durable log of rooms, tables, moves and answers, on SQLite or PostgreSQL."""

from cardtable.store.errors import Fenced, StoreError, Unavailable
from cardtable.store.rows import AnswerRow, Change, MoveRow, SavedRoom, SavedTable, TableRow
from cardtable.store.sqlite import default_data_dir
from cardtable.store.store import Store, open_store
from cardtable.store.transfer import backup, copy_store, restore

__all__ = [
    "AnswerRow",
    "Change",
    "Fenced",
    "MoveRow",
    "SavedRoom",
    "SavedTable",
    "Store",
    "StoreError",
    "TableRow",
    "Unavailable",
    "backup",
    "copy_store",
    "default_data_dir",
    "open_store",
    "restore",
]
