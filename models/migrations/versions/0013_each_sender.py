"""Each sender has its own cap on guests, and its own stored faults."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "room", sa.Column("whatsapp_guests", sa.Integer(), nullable=False, server_default="0")
    )
    # These name no sender. A fault that still stands is stored again at the next failure.
    op.execute("DELETE FROM fact WHERE name IN ('sending_fault', 'delivering_fault')")
