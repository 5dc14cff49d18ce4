"""Texts on their way out: queueing them, sending them, and what became of them."""

from models.outbox.queueing import Outgoing, all_tried_at, queue

__all__ = ["Outgoing", "all_tried_at", "queue"]
