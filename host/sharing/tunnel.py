"""One run of a tunnel program."""

import os
import subprocess
import threading
from collections.abc import Callable

from host.errors import SetupError
from host.sharing.programs import Program

# Seconds to connect, and to stop when asked. cloudflared would wait half a minute for requests.
PATIENCE, _LAST_WORDS = 30, 2
# Seconds for a new name to reach DNS. Asking whether it has would do the harm: a resolver can
# remember "not found" for half an hour.
DNS_DELAY = 5.0
_OUR_SETTINGS = ("TWILIO_", "PARTYLINE_", "DATABASE_URL")
# cloudflared obeys these in place of --url. As a bastion, it would lead to any local service.
_OTHER_ORIGINS = ("TUNNEL_BASTION", "TUNNEL_HELLO_WORLD")
_WITHHELD = _OUR_SETTINGS + _OTHER_ORIGINS


class Tunnel:
    def __init__(self, program: Program, path: str, to: str, on_end: Callable[[], None]) -> None:
        self._program, self._on_end = program, on_end
        self._address = self._complaint = ""
        self._is_connected = False
        self._settled, self._ended = threading.Event(), threading.Event()
        env = {name: it for name, it in os.environ.items() if not name.startswith(_WITHHELD)}
        try:
            self._process = subprocess.Popen(
                [path, *program.arguments, to],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env=env,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise SetupError(f"Cannot run {path}: {error.strerror}. Install it again.") from None
        threading.Thread(target=self._read, name="Tunnel", daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._ended.is_set()

    def address(self) -> str:
        """Wait until it has connected and its name resolves. It prints the name before either."""
        if self._settled.wait(PATIENCE) and self._program.has_new_name:
            self._ended.wait(DNS_DELAY)
        if self._address and self._is_connected and not self.has_ended:
            return self._address
        name = self._program.name
        what = "stopped" if self.has_ended else f"did not connect in {PATIENCE} seconds"
        said = f" It said: {self._complaint.rstrip('. ')}." if self._complaint else ""
        self.end()
        raise SetupError(f"There is no tunnel: {name} {what}.{said} {self._program.remedy}")

    def end(self) -> None:
        self._process.terminate()
        try:
            self._process.wait(_LAST_WORDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _read(self) -> None:
        """To the end, since a program whose output is not read stalls."""
        program = self._program
        with self._process as process:
            for line in process.stdout or ():
                if program.defunct.search(line) and self._is_connected:
                    self.end()
                elif not self._settled.is_set():
                    self._note(line)
        self._ended.set()
        self._settled.set()
        self._on_end()

    def _note(self, line: str) -> None:
        program = self._program
        if found := program.complaint.search(line):
            self._complaint = "".join(filter(str.isprintable, found[0]))
        elif found := program.address.search(line):
            self._address = found[found.lastindex or 0]
        self._is_connected |= bool(program.connected.search(line))
        if self._address and self._is_connected:
            self._settled.set()
