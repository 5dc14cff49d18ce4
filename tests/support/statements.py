"""Recording the SQL that is run."""

from sqlalchemy import event


def recorded(rig):
    """A list that fills with (SQL, values, whether there are many sets of values)."""
    seen = []
    listen = event.listens_for(rig.runtime.database.engine, "before_cursor_execute")
    listen(lambda _db, _cursor, sql, values, _context, many: seen.append((sql, values, many)))
    # The writer's connection hears of a new listener only when it is opened again.
    rig.runtime.database.group_commit.close()
    return seen
