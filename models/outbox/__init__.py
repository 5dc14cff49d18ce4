"""Texts on their way out: queueing them, sending them, and what became of them."""

from models.outbox.queueing import Kind, Outgoing, Progress, oldest_open, progress, queue

__all__ = ["Kind", "Outgoing", "Progress", "oldest_open", "progress", "queue"]
