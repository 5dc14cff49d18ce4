"""A room in this process, on a clock of its own. Its texts are kept, and never sent."""

import weakref
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any, TypeVar

from pydantic_settings import PydanticBaseSettingsSource

from flows import commands
from flows.context import Context, Inbound
from flows.conversation import texts
from flows.games import registry
from flows.games.game import AnyGame
from flows.play import prompts
from flows.rooms import opening
from flows.rooms.session import Session
from flows.views import public
from flows.wording.writer import Writer
from host.delivery.claims import Claim
from host.delivery.couriers import Couriers
from host.delivery.errors import Kind, Outcome
from host.delivery.sender import Sender
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from host.settings import Settings
from models import rooms, screens

T = TypeVar("T")

# Numbers from 555-0100 to 555-0199 reach no one.
LINE = "+12025550100"
_SETTINGS = {
    "twilio_account_sid": "AC" + "0" * 32,
    "twilio_auth_token": "none",
    "twilio_phone_number": LINE,
    "twilio_whatsapp_number": LINE,
    "partyline_public_url": "https://party.invalid",
    "partyline_password": "none",
    "partyline_send_rate": 0,
    "partyline_rate_limits": False,
    "partyline_room_budget": 0,
    "partyline_daily_budget": 0,
}
_NOON = 1_800_032_400.0
_MOST_TICKS = 1000


class _OnlyAsGiven(Settings):
    """The owner's account and database are in the environment, and must stay out of this."""

    @classmethod
    def settings_customise_sources(
        cls, *_: Any, **sources: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return (sources["init_settings"],)


class _Keepers(Couriers):
    def __init__(
        self, kept: dict[str, list[str]], runtime: Runtime, done: Callable[[Claim, Outcome], None]
    ) -> None:
        super().__init__(runtime, done)
        self._kept = kept

    def send(self, claim: Claim) -> None:
        self._kept[claim.text.address].append(claim.text.body)
        self._done(claim, Outcome(Kind.ACCEPTED))


class Rehearsal:
    """What `ScriptedParty` and the audit of the channels are both built on."""

    def __init__(self, game: str | type[AnyGame], seed: int, has_a_tv: bool, **fields: Any) -> None:
        folder = Path(mkdtemp(prefix="partyline-"))
        settings = _OnlyAsGiven(database_url=f"sqlite:///{folder / 'party.db'}", **_SETTINGS)  # type: ignore[arg-type]
        self.now, self.has_a_tv = _NOON, has_a_tv
        self.runtime = Runtime(settings, lambda: self.now, Random(seed), sets_games_aside=False)
        weakref.finalize(self, rmtree, folder, ignore_errors=True)
        weakref.finalize(self, self.runtime.database.close)
        self.runtime.database.migrate()
        # By address.
        self.sent: dict[str, list[str]] = defaultdict(list)
        self._timers = Timers(self.runtime)
        self._sender = Sender(self.runtime, self._timers, partial(_Keepers, self.sent))
        self._phones: dict[str, str] = {}
        fields = {"game": registered(game).name, "timer": 0} | fields
        room = self.runtime.run(lambda context: opening.open_room(context, fields)).session.room
        self.code, self.dial_code = room.code, room.dial_code

    def phone(self, name: str) -> str:
        area, number = divmod(len(self._phones) + 1, 100)
        return self._phones.setdefault(name, f"+120{area + 2}55501{number:02}")

    def text(self, address: str, body: str, line: str = LINE) -> None:
        self.run(lambda context: texts.hear(context, Inbound(address, body, line)))

    def as_the_owner(self, word: str) -> None:
        """Give a command, as the host's page does."""

        def give(context: Context) -> None:
            session = Session.find(context, self.code)
            assert session is not None
            commands.run(commands.Guest(session), commands.Request(word))

        self.run(give)

    def run(self, act: Callable[[Context], T]) -> T:
        """One input, and all that follows until the game waits for a person."""
        self._watch()
        result = self.runtime.run(act)
        self.wait(0)
        return result

    def wait(self, seconds: float) -> None:
        """Let this much time pass, and then any show or bot's thinking that is under way."""
        end = self.now + seconds
        for _ in range(_MOST_TICKS):
            self._watch()
            self._sender.flush()
            due = self.runtime.look(lambda context: rooms.due(context.db, self.now))
            for code in due:
                self._timers.tick(code)
            later = self.runtime.look(lambda context: rooms.next_due(context.db, self.now))
            if due:
                continue
            if later is None or (later > end and self.peek(_awaits_only_people)):
                self.now = max(self.now, end)
                return
            self.now = later
        raise RuntimeError("The game goes round in circles, and never waits for anyone.")

    def peek(self, read: Callable[[Session], T]) -> T:
        def look(context: Context) -> T:
            session = Session.peek(context, self.code)
            assert session is not None
            return read(session)

        return self.runtime.look(look)

    def table(self) -> dict[str, Any]:
        return self.peek(lambda it: dict(Writer(it.language).data(public.table(it, it.language))))

    def _watch(self) -> None:
        if self.has_a_tv:
            with self.runtime.database.writing() as db:
                screens.touch(db, [self.code], self.now)


def _awaits_only_people(session: Session) -> bool:
    game, timing = session.playing, session.room.clock
    if game is None or timing is None:
        return True
    has_no_bot = len(game.owing()) == len(prompts.awaited(session))
    is_asking = game.stage().kind in ("ask", "review")
    return is_asking and (has_no_bot or timing.bots_at <= session.context.now)


def registered(game: str | type[AnyGame]) -> type[AnyGame]:
    """An installed game, by its name; or a class, which is then offered in this process."""
    if isinstance(game, str):
        return registry.named(game)
    registry.check(game.name, game)
    registry.GAMES[game.name] = game
    return game
