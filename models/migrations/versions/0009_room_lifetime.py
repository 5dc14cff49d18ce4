"""A room is kept for 14 days from its last use, or for one once its game is over."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "room", sa.Column("keep_for", sa.Integer(), nullable=False, server_default="1209600")
    )
    db = op.get_bind()
    for code, state in db.execute(sa.text("SELECT code, state FROM room")).all():
        try:
            phase = json.loads(state).get("phase")
        except ValueError:
            continue
        if phase == "over":
            db.execute(
                sa.text("UPDATE room SET keep_for = 86400 WHERE code = :code"), {"code": code}
            )
