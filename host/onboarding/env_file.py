"""Keeping settings in `.env`, which holds secrets and so is its owner's alone."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from dotenv import set_key

from host.errors import SetupError


def keep(values: Mapping[str, str]) -> None:
    """Other lines stay. No value may hold a space, a quote or a `#`."""
    path = Path(".env").resolve()
    try:
        path.touch(0o600)
        path.chmod(0o600)
        for name, value in values.items():
            set_key(path, name, value, quote_mode="never")
    except OSError as error:
        raise SetupError(
            f"Cannot write {path}: {error.strerror}. Run Partyline from a folder of your own."
        ) from None


def new_password() -> str:
    """80 bits, in letters that are easy to type on a phone."""
    letters = "abcdefghijkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(letters) for _ in range(4)) for _ in range(4))
