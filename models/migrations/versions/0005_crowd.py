"""A room may have a crowd, and a guest a language."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("contact", sa.Column("in_crowd", sa.Boolean(), nullable=True))
    op.add_column("contact", sa.Column("language", sa.String(), nullable=True))
    op.create_table(
        "crowd",
        sa.Column("code", sa.String(), primary_key=True),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("voted", sa.Integer(), nullable=False),
        sa.Column("beat", sa.Integer(), nullable=False),
        sa.Column("moment", sa.Integer(), nullable=False),
        sa.Column("poll", sa.String(), nullable=False),
        sa.Column("options", sa.Integer(), nullable=False),
    )
    op.create_table(
        "member",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("address", sa.String(), nullable=False),
        sa.Column("phone", sa.String(), nullable=False),
        sa.Column("line", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("spelled", sa.String(), nullable=False),
        sa.Column("naming", sa.Boolean(), nullable=False),
        sa.Column("billed", sa.Boolean(), nullable=False),
        sa.Column("here", sa.Boolean(), nullable=False),
        sa.Column("waiting_since", sa.Double(), nullable=True),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.Column("language", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_member_address", "member", ["room", "address"], unique=True)
    op.create_index("ix_member_phone", "member", ["phone"])
    op.create_index("ix_member_waiting", "member", ["room", "here", "waiting_since"])
    op.create_table(
        "vote",
        sa.Column("member", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("room", sa.String(), nullable=False),
        sa.Column("poll", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
    )
    op.create_index("ix_vote_room", "vote", ["room"])
