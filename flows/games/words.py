"""What one seat, or a spectator, is told about a game."""

from typing import Any

from flows.games.ask import SPECTATOR, Answer
from flows.games.rulebook import Rule
from flows.wording.message import Phrase, Wording


class Words:
    def __init__(self, game: Any, seat: int) -> None:
        self._game, self._seat = game, seat

    def narration(self) -> list[Phrase]:
        found: list[Phrase] = self._game.narration(self._seat)
        return found

    def note(self) -> Phrase | None:
        found: Phrase | None = self._game.note(self._seat)
        return found

    def missed(self) -> Phrase:
        found: Phrase = self._game.missed(self._seat)
        return found

    def last_word(self) -> Phrase:
        found: Phrase = self._game.last_word(self._seat)
        return found

    def on_table(self) -> Phrase | None:
        found: Phrase | None = self._game.on_table(self._seat)
        return found

    def for_a_phone(self) -> dict[str, Any]:
        found: dict[str, Any] = self._game.for_a_phone(self._seat)
        return found

    def in_sight(self) -> list[Rule]:
        found: list[Rule] = self._game.in_sight(self._seat)
        return found

    def standings(self) -> Phrase:
        found: Phrase = self._game.standings(self._seat)
        return found

    def holding(self) -> Phrase | None:
        found: Phrase | None = self._game.holding(self._seat)
        return found

    def situation(self) -> Phrase:
        game, seat = self._game, self._seat
        is_watching = seat == SPECTATOR
        found: Phrase = (
            (game.for_the_crowd() or self.standings()) if is_watching else game.situation(seat)
        )
        return found

    def favourite(self) -> Wording | None:
        found: Wording | None = self._game.favourite()
        return found

    def preview(self, answer: Answer) -> dict[str, Any]:
        found: dict[str, Any] = self._game.preview(self._seat, answer)
        return found
