"""Saying no."""

from collections.abc import Sequence

from flows.wording.message import Phrase, Remedy, msg, sentences, series
from flows.wording.writer import in_english


class Refusal(ValueError):
    """Something that cannot be done, with the reason and the commands that would help.

    `field` is the setting at fault as `POST /rooms` names it, or the several that clash. This is a
    `ValueError` so that a Pydantic validator may raise it.
    """

    def __init__(self, reason: Phrase, *remedies: str, field: str | Sequence[str] = ()) -> None:
        self.reason, self.remedies = reason, remedies
        self.fields = tuple(filter(None, [field] if isinstance(field, str) else field))

    @property
    def wording(self) -> Phrase:
        reason = self.reason
        if self.fields:
            reason = msg("{field}: {reason}", field=series(self.fields), reason=reason)
        return sentences(reason, *map(Remedy, self.remedies))

    def __str__(self) -> str:
        return in_english(self.wording)
