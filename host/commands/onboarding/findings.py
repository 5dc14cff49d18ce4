"""What a check found. Anything that is not fine says what to do about it."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    mark: Literal["ok", "warn", "FAIL"]
    words: str


def fine(words: str) -> Finding:
    return Finding("ok", words)


def doubt(words: str) -> Finding:
    return Finding("warn", words)


def fault(words: str | Exception) -> Finding:
    return Finding("FAIL", str(words))
