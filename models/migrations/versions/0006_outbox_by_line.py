"""A long outbox is read from the front of each number's queue."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    is_open = sa.text("due_at IS NOT NULL")
    for name, columns in (("line", ["line", "kind", "due_at"]), ("phone", ["address"])):
        op.create_index(
            f"ix_outbox_{name}", "outbox", columns, sqlite_where=is_open, postgresql_where=is_open
        )
