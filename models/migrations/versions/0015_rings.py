"""Callers who have asked to be rung when it is their turn."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "ring",
        sa.Column("room", sa.String(), primary_key=True),
        sa.Column("phone", sa.String(), primary_key=True),
        sa.Column("number", sa.String(), nullable=False),
        sa.Column("line", sa.String(), nullable=False),
        sa.Column("is_confirmed", sa.Boolean(), nullable=False),
        sa.Column("turn", sa.String(), nullable=False),
        sa.Column("times", sa.Integer(), nullable=False),
        sa.Column("rung_at", sa.Double(), nullable=False),
        sa.Column("not_before", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double()),
    )
    op.create_index("ix_ring_due_at", "ring", ["due_at"])
