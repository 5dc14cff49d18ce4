"""A browser's message keeps its buttons, and every room's public table is made afresh."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("message", sa.Column("layout", sa.JSON(none_as_null=True), nullable=True))
    # Each room is then due at once, with its deadline untouched.
    op.execute("UPDATE room SET sending_since = 0")
