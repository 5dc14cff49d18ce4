"""Recording the SQL that is run, whether through SQLAlchemy or on the driver's own cursor."""

from contextlib import contextmanager
from unittest.mock import Mock

from sqlalchemy import event

from models import direct


def recorded(rig, monkeypatch):
    """A list that fills with (SQL, values, whether there are many sets of values)."""
    seen, real_cursor = [], direct._cursor
    listen = event.listens_for(rig.runtime.database.engine, "before_cursor_execute")
    listen(lambda _db, _cursor, sql, values, _context, many: seen.append((sql, values, many)))

    @contextmanager
    def watched_cursor(db):
        with real_cursor(db) as cursor:
            spy = Mock(wraps=cursor)
            type(spy).rowcount = property(lambda _: cursor.rowcount)
            yield spy
        seen.extend((*call.args, False) for call in spy.execute.call_args_list)
        seen.extend((*call.args, True) for call in spy.executemany.call_args_list)

    monkeypatch.setattr(direct, "_cursor", watched_cursor)
    # The writer's connection hears of a new listener only when it is opened again.
    rig.runtime.database.group_commit.close()
    return seen
