"""A member and a call are found by their phone's canonical number."""

import sqlalchemy as sa
from alembic import op

from models.phones import canonical

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    db = op.get_bind()
    for name in ("member", "call"):
        table = sa.table(name, sa.column("phone"))
        for phone in db.scalars(sa.select(table.c.phone).distinct()).all():
            if canonical(phone) != phone:
                db.execute(
                    table.update().where(table.c.phone == phone), {"phone": canonical(phone)}
                )
