"""The phones at a large table are not woken by every version of it."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("screen", sa.Column("phones_version", sa.Integer(), nullable=True))
