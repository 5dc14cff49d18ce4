"""Alembic's entry point. `models.schema` hands it a connection that is already in a transaction."""

from alembic import context
from sqlmodel import SQLModel

import models.tables  # noqa: F401

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=SQLModel.metadata,
    render_as_batch=True,
)
context.run_migrations()
