"""Saying no."""

from flows.wording.message import Phrase, Remedy, msg, sentences
from flows.wording.writer import in_english


class Refusal(ValueError):
    """Something that cannot be done, with the reason and the commands that would help.

    `field` is the setting at fault, as `POST /rooms` names it. This is a `ValueError` so that a
    Pydantic validator may raise it.
    """

    def __init__(self, reason: Phrase | str, *remedies: str, field: str = "") -> None:
        self.reason, self.remedies, self.field = reason, remedies, field

    @property
    def wording(self) -> Phrase:
        reason = self.reason
        if self.field:
            reason = msg("{field}: {reason}", field=self.field, reason=reason)
        return sentences(msg("{reason}", reason=reason), *map(Remedy, self.remedies))

    def __str__(self) -> str:
        return in_english(self.wording)
