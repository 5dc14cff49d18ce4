"""INSERT ... ON CONFLICT, which SQLAlchemy builds apart for each database.

Each function returns a statement for each dialect, to run as `db.execute(found[db.dialect.name])`.
"""

from collections.abc import Callable

from sqlalchemy import Insert, Table
from sqlalchemy.dialects import postgresql, sqlite

DialectInsert = sqlite.Insert | postgresql.Insert


def build(table: Table, finish: Callable[[DialectInsert], Insert]) -> dict[str, Insert]:
    return {"sqlite": finish(sqlite.insert(table)), "postgresql": finish(postgresql.insert(table))}


def ignoring(table: Table) -> dict[str, Insert]:
    """Leave a row that is already there. The result's `rowcount` says whether one was added."""
    return build(
        table, lambda new: new.on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    )


def replacing(table: Table, *columns: str) -> dict[str, Insert]:
    """Overwrite these columns of a row that is already there."""
    return build(
        table,
        lambda new: new.on_conflict_do_update(
            index_elements=table.primary_key, set_={each: new.excluded[each] for each in columns}
        ),
    )
