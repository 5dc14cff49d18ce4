"""Following one text or one call through the server, and showing each step as it happens."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import click

from flows.conversation import live_check
from flows.conversation.live_check import Check
from flows.policy import Way
from host.errors import SetupError
from host.findings import fault, fine
from host.live_check import causes
from host.live_check.causes import PATIENCE, TOO_SLOW, Failure
from host.onboarding.available_channels import show
from host.runtime.database import Database
from host.settings import Settings
from host.twilio_api import debugger
from host.twilio_api.account import Account
from host.whatsapp import webhook as whatsapp
from models.outbox import outcomes
from models.outbox.outcomes import Fate

_POLL = 0.2
# The server may be on another machine, whose clock is a little behind.
_CLOCK_SKEW = 60


@dataclass
class Result:
    """All of it is safe to paste into a bug report."""

    way: Way
    # Each step that has passed, with its seconds.
    steps: list[tuple[str, float]] = field(default_factory=list)
    # Why it got no further. Empty once every step has passed.
    problem: str = "not finished"


class Attempt:
    def __init__(self, settings: Settings, database: Database, result: Result) -> None:
        self._settings, self._database, self._result = settings, database, result
        self._account, self._way = Account(settings), result.way
        self._check = Check(
            f"{secrets.randbelow(10_000):04}",
            settings.line_of(self._way),
            "call" if self._way.kind == "calls" else "message",
        )
        self._began_at = time.time()
        self._events: set[str] = set()
        self._reply = Fate("queued", 0, None, None)

    def run(self) -> None:
        self._result.steps.clear()
        self._result.problem = "not finished"
        with self._database.writing() as db:
            live_check.begin(db, self._check, self._began_at)
        try:
            click.secho(self._request(), bold=True)
            if self._take_steps():
                self._result.problem = ""
        finally:
            with self._database.writing() as db:
                live_check.end(db, self._check)

    def _request(self) -> str:
        number, word = self._way.line, self._check.word
        if self._way.kind == "calls":
            return f"Now call {number}. When it asks for a code, press {live_check.KEY} and wait."
        if self._way.kind == "texts":
            return f"Now text {word} to {number}."
        return f"Now send {word} to {number} on WhatsApp: https://wa.me/{number[1:]}?text={word}"

    def _take_steps(self) -> bool:
        steps = [
            ("the webhook came", self._has_come, self._why_none_came),
            ("the signature held", self._is_signed, self._why_none_came),
        ]
        if self._check.medium == "call":
            steps += [
                ("the greeting was accepted", self._is_greeted, self._late(causes.NO_GREETING)),
                ("the key was heard", lambda: "key" in self._events, self._late(causes.NO_KEY)),
                (
                    "the call's end was reported",
                    lambda: "ended" in self._events,
                    self._late(causes.NO_END),
                ),
            ]
        else:
            steps += [
                (
                    "the reply was accepted",
                    self._is_accepted,
                    lambda: causes.of_a_reply(self._reply),
                ),
                ("the carrier delivered it", self._is_delivered, self._why_undelivered),
            ]
        return all(self._step(*each) for each in steps)

    def _step(self, name: str, is_done: Callable[[], bool], why_not: Callable[[], Failure]) -> bool:
        """`is_done` raises as soon as it is known that the step has failed."""
        start = time.time()
        try:
            while not is_done():
                if time.time() > start + PATIENCE:
                    raise why_not()
                time.sleep(_POLL)
                self._read()
        except Failure as failure:
            self._result.problem = f'FAILED at "{name}": {failure.cause}'
            show(fault(f"Not passed: {name} ({failure.cause}).\n{failure.remedy}"))
            return False
        self._result.steps.append((name, time.time() - start))
        show(fine(f"{name.capitalize()}."))
        return True

    def _read(self) -> None:
        check, before = self._check, self._events
        with self._database.reading() as db:
            self._events = live_check.events(db, check, time.time())
            reply = outcomes.fate_of_a_reply(db, check.word, self._began_at - _CLOCK_SKEW)
        self._reply = reply or self._reply
        if "other line" in self._events - before:
            click.echo(f"That came by another number or app. {self._request()}")

    def _has_come(self) -> bool:
        return bool(self._events - {"other line"})

    def _is_signed(self) -> bool:
        if self._events.isdisjoint({"answered", *causes.OF_NO_ANSWER}):
            self._fail_on(causes.OF_A_SIGNATURE)
        return True

    def _is_greeted(self) -> bool:
        self._check_it_was_answered()
        return not self._events.isdisjoint({"continued", "key"})

    def _is_accepted(self) -> bool:
        self._check_it_was_answered()
        reply = self._reply
        if reply.status in ("failed", "dropped") and not reply.sid:
            raise causes.of_a_reply(reply)
        return reply.status in ("sent", "failed", "delivered")

    def _is_delivered(self) -> bool:
        if self._reply.status == "failed":
            raise causes.of_a_reply(self._reply)
        return self._reply.status == "delivered"

    def _check_it_was_answered(self) -> None:
        if "answered" not in self._events:
            self._fail_on(causes.OF_NO_ANSWER)

    def _fail_on(self, remedies: dict[str, str]) -> None:
        for event, remedy in remedies.items():
            if event in self._events:
                raise Failure(event, remedy)

    def _late(self, remedy: str) -> Callable[[], Failure]:
        return lambda: self._timed_out(remedy)

    def _timed_out(self, remedy: str) -> Failure:
        """Twilio may have logged why."""
        logged = debugger.codes_since(self._account, self._began_at) or ()
        return Failure(TOO_SLOW, "\n".join([*map(causes.logged, logged), remedy]))

    def _why_none_came(self) -> Failure:
        if "other line" in self._events:
            restart = "If you used the right one, the server has older settings. Restart it."
            return Failure("it came by another number or app", restart)
        if self._way.kind == "WhatsApp" and self._settings.uses_the_sandbox:
            join = "The phone must have sent the sandbox's join phrase in the last three days."
            return self._timed_out(f"{join}\n{whatsapp.how_to_paste(self._settings)}")
        return self._timed_out(
            "If you did as asked, look for it in the Twilio Console's logs. If it is there, run "
            "`partyline connect`. If not, check the number, and that your phone can reach it."
        )

    def _why_undelivered(self) -> Failure:
        """No report has reached the server, so ask Twilio."""
        record = {}
        with suppress(SetupError):
            record = (
                self._account.fetch(f"{self._account.url}/Messages/{self._reply.sid}.json") or {}
            )
        if record.get("status") in ("delivered", "read"):
            return Failure("no status callback", causes.NO_REPORT)
        if isinstance(code := record.get("error_code"), int):
            return causes.of_a_reply(self._reply._replace(error=code))
        return self._timed_out(causes.NO_RECEIPT)
