"""The owner's password, which guards whatever spends money or changes stored decks."""

import hmac

from flask import request

from host.web import board, refuse


def require_password() -> None:
    """Answer 401 unless this request bears the password, or none is set."""
    password = board().settings.partyline_password.get_secret_value()
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    # Headers arrive as Latin-1, and clients differ in how they encode anything beyond ASCII.
    offered = given.strip().encode("latin-1", "replace")
    forms = (password.encode(), password.encode("latin-1", "backslashreplace"))
    is_right = scheme.lower() == "bearer" and any(hmac.compare_digest(offered, f) for f in forms)
    if password and not is_right:
        refuse(401, "password: this needs the owner's password.")
