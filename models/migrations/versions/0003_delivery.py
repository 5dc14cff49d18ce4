"""A text knows whether it is a prompt, a room counts its texters, and notices are kept."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("kind", sa.String(), nullable=False, server_default="reply"))
    op.add_column("outbox", sa.Column("in_doubt", sa.Boolean(), nullable=True))
    op.execute("UPDATE outbox SET kind = 'prompt' WHERE ask_key IS NOT NULL")
    op.add_column("room", sa.Column("texters", sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "notice",
        sa.Column("kind", sa.String(), primary_key=True),
        sa.Column("room", sa.String(), primary_key=True),
        sa.Column("detail", sa.String(), primary_key=True),
        sa.Column("until", sa.Double(), nullable=False),
    )
