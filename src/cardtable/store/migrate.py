"""Brings a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa

from cardtable.store.database import Database
from cardtable.store.errors import StoreError
from cardtable.store.schema import REVISION, VERSION_TABLE

MIGRATIONS = Path(__file__).with_name("migrations")


def migrate(database: Database) -> None:
    """Upgrade in one transaction. Servers that start together take turns, and all but one find it done."""
    with database.reading() as connection:
        if stored_revision(connection) == REVISION:
            return

    # Importing Alembic takes a noticeable part of a second, which an ordinary start is spared.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with database.migrating() as connection:
        if stored_revision(connection) != REVISION:
            config.attributes["connection"] = connection
            upgrade(config, REVISION)


def stored_revision(connection: sa.Connection) -> str | None:
    """The database's revision, or None if it is not ours yet. One from the future is refused."""
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    revision: str | None = connection.scalar(
        sa.select(sa.column("version_num")).select_from(sa.table(VERSION_TABLE))
    )
    if revision is not None and revision > REVISION:
        raise StoreError("This data was saved by a newer Cardtable. Install the newest release to open it.")
    return revision
