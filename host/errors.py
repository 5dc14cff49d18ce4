"""What stops a command."""

from collections.abc import Iterable

from flows.wording.message import all_of
from flows.wording.writer import in_english


class SetupError(Exception):
    """A cause and its remedy, for the owner at the command line, which is always in English."""


def listed(items: Iterable[str]) -> str:
    return in_english(all_of(items))
