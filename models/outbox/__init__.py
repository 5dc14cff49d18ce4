"""Texts on their way out: queueing them, sending them, and what became of them."""

from models.outbox.queueing import (
    Kind,
    Outgoing,
    Progress,
    ballots_to,
    latest_to,
    oldest_open,
    progress,
    put_off,
    queue,
    release,
    waiting_addresses,
)
from models.outbox.sending import drop_to

__all__ = [
    "Kind",
    "Outgoing",
    "Progress",
    "ballots_to",
    "drop_to",
    "latest_to",
    "oldest_open",
    "progress",
    "put_off",
    "queue",
    "release",
    "waiting_addresses",
]
