"""The owner's password, which guards whatever spends money or changes stored decks."""

import hmac

from flask import request

from flows.context import Context
from flows.wording.message import msg
from host.console import owner
from host.guards.address import asker
from host.guards.allowances import WRONG_PASSWORDS, masked, too_many
from host.web import refuse, runtime

_NEEDED = msg("This needs the owner's password.")


def is_needed() -> bool:
    return bool(runtime().settings.partyline_password) and not owner.is_signed_in()


def require_password() -> None:
    """Answer 401 to a request that needs the password and lacks it; 429 to a guesser."""
    password = runtime().settings.partyline_password.get_secret_value()
    if not is_needed():
        return
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not given.strip():
        refuse(401, _NEEDED, "password")
    # Headers arrive as Latin-1, and clients differ in how they encode anything beyond ASCII.
    offered = given.strip().encode("latin-1", "replace")
    forms = (password.encode(), password.encode("latin-1", "backslashreplace"))
    is_right = any(hmac.compare_digest(offered, form) for form in forms)
    if runtime().policy.limits and runtime().look(_is_barred):
        raise too_many(WRONG_PASSWORDS, msg("Too many wrong passwords from this network."))
    if not is_right:
        runtime().run(lambda context: WRONG_PASSWORDS.allows(context, masked(context, asker())))
        refuse(401, _NEEDED, "password")


def _is_barred(context: Context) -> bool:
    return WRONG_PASSWORDS.is_reached(context, masked(context, asker()))
