"""Keeping a tunnel open, and everything that must follow its address."""

import threading
from collections.abc import Callable
from contextlib import suppress

import click
from pydantic import SecretStr
from sqlalchemy.exc import DBAPIError

from host.console import owner
from host.errors import SetupError
from host.onboarding import connecting, env_file, watch
from host.runtime.transactions import Runtime
from host.runtime.worker import Worker
from host.sharing import address, programs
from host.sharing.tunnel import Tunnel

# A quick tunnel refuses a request while 200 are in flight, and webhooks must get through.
MOST_HELD = 150

# Seconds before each try in a row. The first lets a Ctrl-C that ended the tunnel reach us too.
_WAITS = (1, 2, 5, 15, 30, 60)
# A tunnel that has lasted this long was sound, and its successor's tries start afresh.
_SOUND = 120
_RETRY_TWILIO, _IDLE = 30, 3600


class Share(Worker):
    def __init__(self, runtime: Runtime, *, may_connect: bool, is_for_guests: bool = True) -> None:
        """Refuses unless there is a tunnel program and a password, which it makes if need be."""
        super().__init__()
        self._runtime, self._program = runtime, programs.find()
        # False for `doctor --live`, which shows no secret link and says for itself what to paste.
        self._is_for_guests = is_for_guests
        self._tunnel: Tunnel | None = None
        self._local = self._address = self._told_to_paste = ""
        self._opened_at, self._tries = 0.0, 0
        # None until the owner has been asked.
        self._may_connect: bool | None = may_connect or None
        self._is_connected = True
        # Starting a tunnel and ending one for good must not cross.
        self._lock = threading.Lock()
        self.on_connected: Callable[[], None] = lambda: None
        if not runtime.settings.partyline_password:
            password = env_file.new_password()
            env_file.keep({"PARTYLINE_PASSWORD": password})
            runtime.settings.partyline_password = SecretStr(password)
            click.echo("Partyline has made you a password. It is PARTYLINE_PASSWORD, in .env.")

    def open(self, local: str) -> None:
        """Get the first address, or refuse. This may ask the owner a question."""
        self._local = local
        program = self._program[0]
        click.echo(f"Starting {program.name}...")
        if program.caution_for_calls and self._runtime.settings.twilio_phone_number:
            click.echo(program.caution_for_calls, err=True)
        self._dig()
        self._connect()
        if self._may_connect is None:
            # There was nothing to ask, or Twilio did not answer. Only the first is consent.
            self._may_connect = self._is_connected or not connecting.has_terminal()
        self._announce(f"Guests anywhere can join at {self._address}")

    def work(self) -> float:
        if self._tunnel is None or self._tunnel.has_ended:
            self._restart()
        elif not self._is_connected and self._may_connect:
            self._connect(is_a_retry=True)
        if self._tunnel is None or self._tunnel.has_ended:
            return 0
        return _IDLE if self._is_connected else _RETRY_TWILIO

    def close(self) -> None:
        with self._lock:
            self._stopping.set()
            if self._tunnel:
                self._tunnel.end()
        with suppress(DBAPIError), self._runtime.database.writing() as db:
            address.withdraw(db)

    def _dig(self) -> None:
        runtime = self._runtime
        with self._lock:
            if self.stopping:
                return
            self._tunnel = Tunnel(*self._program, self._local, self.wake)
        self._opened_at = runtime.clock()
        self._address = runtime.settings.partyline_public_url = self._tunnel.address()
        self._is_connected = False

    def _restart(self) -> None:
        last = self._address
        if self._runtime.clock() > self._opened_at + _SOUND:
            self._tries = 0
        if self._stopping.wait(_WAITS[min(self._tries, len(_WAITS) - 1)]):
            return
        self._tries += 1
        click.echo("The tunnel is down. Starting it again...")
        try:
            self._dig()
        except SetupError as error:
            if not self.stopping:
                click.echo(f"{error} Partyline will keep trying.", err=True)
            return
        if self._address == last:
            click.echo(f"The tunnel is back, still at {last}")
        else:
            self._announce(f"The tunnel has a new name. Guests now join at {self._address}")
            click.echo(
                "Browser guests scan the TV again and choose their old seat, and you let them in "
                "on the host's page. A TV that used the old address needs the new one."
            )
        self._connect()

    def _announce(self, words: str) -> None:
        runtime = self._runtime
        if self._is_for_guests:
            path = owner.sign_in_path(runtime)
            click.echo(words)
            click.echo(f"To host, sign in with this secret link: {self._address}{path}")
            click.echo(f"On this computer, this one outlasts any tunnel: {self._local}{path}")
        has_moved = runtime.run(lambda context: address.note(context.db, self._address))
        watch.invite_afresh(runtime, moved_to=self._address if has_moved else "")

    def _connect(self, *, is_a_retry: bool = False) -> None:
        """Point Twilio here. Browser guests can play whatever comes of it."""
        settings = self._runtime.settings
        try:
            if settings.has_twilio:
                plan = connecting.plan(settings)
                self._agree(plan)
                if self._is_for_guests and plan.by_hand not in ("", self._told_to_paste):
                    again = "Paste the webhook again. " if self._told_to_paste else ""
                    click.echo(again + plan.by_hand)
                    self._told_to_paste = plan.by_hand
            self._is_connected = True
        except SetupError as error:
            if not is_a_retry:
                click.echo(f"Twilio is not pointed here, but browsers can play. {error}", err=True)
        self.on_connected()

    def _agree(self, plan: connecting.Plan) -> None:
        if plan.changes and self._may_connect is None:
            plan.show()
            self._may_connect = connecting.is_agreed()
        if self._may_connect:
            plan.carry_out()
        elif plan.changes:
            click.echo("Twilio's webhooks lead elsewhere. `partyline connect` points them here.")
