"""How `partyline doctor` knows that an address leads to a server on its own database."""

import hmac

from flask import Blueprint
from sqlalchemy import Connection

from host.web import board
from models import facts

routes = Blueprint("proof", __name__)


def proof(db: Connection, challenge: str) -> str:
    # The prefix keeps this from giving out the hash of anyone's number or address.
    return hmac.new(facts.secret(db).encode(), f"doctor {challenge}".encode(), "sha256").hexdigest()


@routes.get("/healthz/<string(length=32):challenge>")
def prove(challenge: str) -> dict[str, str]:
    with board().database.reading() as db:
        return {"partyline": proof(db, challenge)}
