"""How `partyline doctor` knows that an address leads to a server on its own database."""

from flask import Blueprint
from sqlalchemy import Connection

from host.web import runtime
from models import facts

routes = Blueprint("proof", __name__)


def proof(db: Connection, challenge: str) -> str:
    # The prefix keeps this from giving out the hash of anyone's number or address.
    return facts.keyed_hash(db, f"doctor {challenge}")


@routes.get("/healthz/<string(length=32):challenge>")
def prove(challenge: str) -> dict[str, str]:
    with runtime().database.reading() as db:
        return {"partyline": proof(db, challenge)}
