"""What a check found. Anything that is not fine says what to do about it."""

from typing import Literal, NamedTuple

from flows.policy import Way, WayKind

BY_TWILIO: tuple[WayKind, ...] = ("calls", "WhatsApp", "texts")


class Obstacle(NamedTuple):
    """What a finding means for guests."""

    kinds: tuple[WayKind, ...]
    why: str
    # Which of our numbers, if not all.
    line: str = ""
    # False where we could not tell, and guests are invited all the same.
    is_sure: bool = True
    # It is read from the account's records or an earlier failure, so a delivery would disprove it.
    is_inferred: bool = False
    # Guests get in, but only so many.
    is_a_limit: bool = False

    def concerns(self, way: Way) -> bool:
        return way.kind in self.kinds and self.line in ("", way.line)


class Finding(NamedTuple):
    mark: Literal["ok", "warn", "FAIL"]
    words: str
    obstacles: tuple[Obstacle, ...] = ()


def fine(words: str) -> Finding:
    return Finding("ok", words)


def doubt(words: str, *obstacles: Obstacle) -> Finding:
    return Finding("warn", words, obstacles)


def fault(words: str | Exception, *obstacles: Obstacle) -> Finding:
    return Finding("FAIL", str(words), obstacles)
