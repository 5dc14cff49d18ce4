"""For a game's own tests: the audits of `partyline game check`, and a party to script.

Nothing here reads the owner's settings or database, or sends a text.
"""

from functools import partial
from typing import Any

from flows import forgetting
from flows.games.game import AnyGame
from host.authoring.checking import CheckFailed, Report, check_game
from host.authoring.phones import Texter
from host.authoring.scripted import Rehearsal

__all__ = ["CheckFailed", "Report", "ScriptedParty", "check_game"]


class ScriptedParty:
    """A room in which these guests have joined by text. The first is its host.

    `game` is a class, or an installed game's name. `fields` are those of `POST /rooms`, and there
    is no timer unless they give one. Shows and bots take no real time.
    """

    def __init__(
        self, game: str | type[AnyGame], *names: str, seed: int = 1, tv: bool = False, **fields: Any
    ) -> None:
        self._room = Rehearsal(game, seed, tv, **fields)
        self.code = self._room.code
        for name in names:
            self.join(name)

    def join(self, name: str) -> None:
        """Seat one more guest. For a bot, the host texts BOT."""
        Texter(self._room, name).join()

    def forget(self, name: str) -> None:
        """Erase a guest, as `partyline forget` does."""
        self._room.run(partial(forgetting.forget, phone=self._room.phone(name)))

    def text(self, name: str, body: str) -> list[str]:
        """Send a text from this guest, and return the texts that they then get.

        A guest who owes a written answer gives a command after a slash, as in `/VETO 2`.
        """
        before = len(self.texts_to(name))
        Texter(self._room, name).send(body)
        return self.texts_to(name)[before:]

    def texts_to(self, name: str) -> list[str]:
        """Every text that this guest has been sent, oldest first."""
        return list(self._room.sent[self._room.phone(name)])

    def wait(self, seconds: float) -> None:
        """Let time pass, so that a timer may run out."""
        self._room.wait(seconds)

    def table(self) -> dict[str, Any]:
        """The public table, as `table.json` gives it."""
        return self._room.table()
