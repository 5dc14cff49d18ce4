"""Saying why texts are not arriving: to the room for one guest, and to the owner for all."""

from sqlalchemy import Connection

from models import facts

_FAULT = "account_fault"


def account_fault(db: Connection) -> str | None:
    """What is stopping the account's texts, with its remedy; None while they are going out."""
    return facts.get(db, _FAULT)
