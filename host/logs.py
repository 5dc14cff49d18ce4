"""The server's log, which must be safe to paste into a bug report.

No pattern can spot a hand, and an exception may quote anything: pydantic quotes its input, and
Twilio the number. So a traceback keeps its frames and types and loses its messages.
"""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable
from types import TracebackType
from typing import Any

from sqlalchemy import exc

from host.settings import Settings

_QUIET_FOR = 60
_LONGEST = 2000
_MASKS = (
    (re.compile(r"(/host/\w{4}/)[^\s/?'\"<]+"), r"\1[hidden]"),
    (re.compile(r"(?i)\b(bearer |basic |partyline_phone=)[^\s;'\"]+"), r"\1[hidden]"),
    (re.compile(r"(://[^\s/:@]*:)[^\s/]+@"), r"\1[hidden]@"),
    (re.compile(r"(whatsapp(?::|%3[Aa])[A-Z]{2}\.)[\w.]+"), r"\1[hidden]"),
    (re.compile(r"(?<![0-9A-Za-z])[0-9a-f]{32,}"), "[hidden]"),
    (re.compile(r"(?:\+|%2[Bb])\d(?:[ ().-]{0,2}\d){4,12}(\d\d)"), r"+...\1"),
    (re.compile(r"(?<![\w.])(?:\d{8,13}|\(?\d{3}[ ).-]{1,2}\d{3}[ .-]\d\d)(\d\d)\b"), r"...\1"),
)


def set_up(settings: Settings) -> None:
    """Send everything that this process would print of a fault through one discreet handler."""
    secrets = [
        settings.partyline_password.get_secret_value(),
        settings.twilio_auth_token.get_secret_value(),
        settings.twilio_api_secret.get_secret_value(),
        settings.database().password or "",
    ]
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    handler.addFilter(Unrepeated())
    # Below WARNING, Twilio's SDK logs each request's address and query.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("host").setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda args: _uncaught(args.exc_type, args.exc_value, None)


def describe(error: BaseException) -> str:
    """An exception's type, with only such details as cannot have come from a guest."""
    name = type(error).__name__
    if isinstance(error, exc.OperationalError | exc.InterfaceError):
        return f"{name}: {str(error.orig).strip().partition(chr(10))[0]}"
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return f"{name}: errno {error.errno}"
    if isinstance(error, ImportError | NameError | AttributeError) and error.name:
        return f"{name}: {error.name}"
    codes = (getattr(error, each, None) for each in ("status", "code"))
    return " ".join([name, *(str(code) for code in codes if isinstance(code, int))])


class Discreet(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__()
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        head = f"{self.formatTime(record)} {record.levelname} {record.name}"
        lines = [f"{head}: {self._clean(_message(record))}"]
        if record.exc_info and record.exc_info[1]:
            for error in _chain(record.exc_info[1]):
                lines.append(f"  {self._clean(describe(error))}")
                frames = traceback.extract_tb(error.__traceback__)
                lines += [f"    {each.filename}:{each.lineno} in {each.name}" for each in frames]
        return "\n".join(lines)

    def _clean(self, words: str) -> str:
        for secret in self._secrets:
            words = words.replace(secret, "[hidden]")
        for pattern, mask in _MASKS:
            words = pattern.sub(mask, words)
        # A line break or a terminal's escape would let a guest write a line of their own.
        return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in words[:_LONGEST])


class Unrepeated(logging.Filter):
    """A fault that every request meets is logged once a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[tuple[str, str], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info and record.exc_info[1]
        key = (_message(record), describe(error) if error else "")
        if abs(record.created - self._logged_at.get(key, 0)) < _QUIET_FOR:
            return False
        if len(self._logged_at) > 1000:
            self._logged_at.clear()
        self._logged_at[key] = record.created
        return True


def _message(record: logging.LogRecord) -> str:
    def plain(value: Any) -> Any:
        return describe(value) if isinstance(value, BaseException) else value

    words, args = str(plain(record.msg)), record.args
    try:
        if args:
            words %= tuple(map(plain, args)) if isinstance(args, tuple) else args
    except (TypeError, ValueError, KeyError):
        # logging's own complaint would print the arguments.
        pass
    # Under its first line, asyncio prints the failed task with its exception's message.
    return words.strip().partition("\n")[0] if record.exc_info else words


def _chain(error: BaseException | None) -> list[BaseException]:
    found: list[BaseException] = []
    while error is not None and not any(error is each for each in found):
        found.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return found


def _uncaught(
    kind: type[BaseException], error: BaseException | None, _: TracebackType | None
) -> None:
    if not issubclass(kind, KeyboardInterrupt | SystemExit):
        logging.getLogger(__name__).critical("Stopped by a fault", exc_info=error)
