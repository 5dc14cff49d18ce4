"""For a game's own tests: the audits of `partyline game check`, and a party to script.

Nothing here reads the owner's settings or database, or sends a text.
"""

from typing import Any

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
            Texter(self._room, name).join()

    def text(self, name: str, body: str) -> list[str]:
        """Send a text from this guest, and return the texts that they then get."""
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
