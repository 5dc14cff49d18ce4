"""Each room's past rounds, and when a kept room's budget last started afresh."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("room", sa.Column("budget_from", sa.Double()))
    op.create_table(
        "past_round",
        sa.Column("room", sa.String(), primary_key=True),
        sa.Column("game", sa.Integer(), primary_key=True),
        sa.Column("round", sa.Integer(), primary_key=True),
        sa.Column("part", sa.String(), primary_key=True),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
