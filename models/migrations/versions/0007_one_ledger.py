"""A crowd's spending joins its room's and its day's, and the sender can see a room's budget."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

# A crowd was charged, and its texts queued, under its room's code or the date, and a plus sign.
_MERGE = """
    INSERT INTO spend (scope, kind, shard, units, cost, by_crowd)
    SELECT rtrim(scope, '+'), kind, shard, units, cost, cost FROM spend WHERE scope LIKE '%+'
    ON CONFLICT (scope, kind, shard) DO UPDATE
    SET units = spend.units + excluded.units, cost = spend.cost + excluded.cost,
        by_crowd = excluded.by_crowd
"""


def upgrade() -> None:
    op.add_column(
        "spend", sa.Column("by_crowd", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.add_column("outbox", sa.Column("finishes_turn", sa.Boolean(), nullable=True))
    op.add_column("room", sa.Column("budget", sa.Double(), nullable=True))
    op.execute(_MERGE)
    op.execute("DELETE FROM spend WHERE scope LIKE '%+'")
    op.execute("UPDATE outbox SET room = rtrim(room, '+') WHERE room LIKE '%+'")
    # A member who had moved from a browser to texts was still counted as free.
    op.execute("UPDATE member SET billed = (address NOT LIKE 'web:%')")

    db = op.get_bind()
    for code, state in db.execute(sa.text("SELECT code, state FROM room")).all():
        try:
            budget = json.loads(state).get("budget")
        except ValueError:
            continue
        keep = sa.text("UPDATE room SET budget = :budget WHERE code = :code")
        db.execute(keep, {"code": code, "budget": budget})
