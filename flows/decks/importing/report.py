"""What came of reading deck files, and how that is told."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import quoted
from flows.decks.importing.limits import MAX_CARDS, too_many_cards
from flows.games.party import Card, Pack
from flows.wording.gsm import for_sms, is_gsm
from flows.wording.profanity import is_risky

# One such card among six ordinary ones tips a hand into a second segment.
LONG_NAME = 30
_EXAMPLES = 5
# What is left when a file was once opened in the wrong encoding and then saved.
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\xa1-\xbf]|â€|[a-z][¤‚ƒ‡][a-z]")


class Skipped(NamedTuple):
    # "line 12", or its like in a workbook or in JSON.
    where: str
    reason: str
    text: str = ""


@dataclass(frozen=True)
class Reading:
    """The distinct cards of one or more files, and an account of all the rest."""

    pack: Pack
    # Playable cards, duplicates included.
    read: int
    skipped: tuple[Skipped, ...] = ()
    # Each choice that the reader made about the file.
    notes: tuple[str, ...] = ()

    @property
    def duplicates(self) -> int:
        return self.read - len(self._cards)

    @cached_property
    def filtered(self) -> int:
        """How many cards stay out of rooms with texters unless the owner allows them."""
        return sum(is_risky(card.name) for card in self._cards)

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        names = [card.name for card in self._cards]
        foreign = {name: is_gsm(for_sms(name)) for name in names if not is_gsm(name)}
        found = {
            f"Long cards (over {LONG_NAME} characters) raise the cost of a hand by text": [
                name for name in names if len(name) > LONG_NAME
            ],
            "Cards outside the GSM alphabet double or triple the cost of a hand by text": [
                name for name, respelled in foreign.items() if not respelled
            ],
            "Texts respell non-GSM accents, signs and emoji, to keep the cost down": [
                name for name, respelled in foreign.items() if respelled
            ],
            "Some cards look garbled in the file itself and need retyping": [
                card.name for card in self._cards if _GARBLED.search(f"{card.name} {card.text}")
            ],
        }
        return self.notes + tuple(
            f"{warning}: {len(cards):,}, such as {quoted(cards[0])}."
            for warning, cards in found.items()
            if cards
        )

    def report(self) -> list[str]:
        """The account in lines for a person, of a length that does not grow with the file."""
        lines = [
            f"Read {_many(self.read, 'card')}: {len(self.pack.red):,} red, "
            f"{len(self.pack.green):,} green and {_many(self.duplicates, 'duplicate')}. "
            f"Skipped {_many(len(self.skipped), 'line')}."
        ]
        by_reason: dict[str, list[Skipped]] = {}
        for skip in self.skipped:
            by_reason.setdefault(skip.reason, []).append(skip)
        for reason, skips in by_reason.items():
            shown = [
                f"{s.where} {quoted(s.text)}" if s.text else s.where for s in skips[:_EXAMPLES]
            ]
            more = f" and {len(skips) - _EXAMPLES:,} more" if len(skips) > _EXAMPLES else ""
            lines.append(f"Skipped {len(skips):,} ({reason}): {', '.join(shown)}{more}.")
        if self.filtered:
            example = next(card.name for card in self._cards if is_risky(card.name))
            lines.append(
                f"The filter keeps {_many(self.filtered, 'card')}, such as {quoted(example)}, "
                "out of rooms with texters unless the owner allows them."
            )
        return [*lines, *self.warnings]

    @cached_property
    def _cards(self) -> tuple[Card, ...]:
        return self.pack.red + self.pack.green


def combine(files: Sequence[tuple[str, Reading]]) -> Reading:
    """One deck from several files' readings, each given with its file's name."""
    if len(files) == 1:
        return files[0][1]
    pack = Pack(
        red=distinct(card for _, reading in files for card in reading.pack.red),
        green=distinct(card for _, reading in files for card in reading.pack.green),
    )
    if len(pack.red) + len(pack.green) > MAX_CARDS:
        raise too_many_cards()
    return Reading(
        pack,
        read=sum(reading.read for _, reading in files),
        skipped=tuple(
            skip._replace(where=f"{name} {skip.where}")
            for name, reading in files
            for skip in reading.skipped
        ),
        notes=tuple(f"{name}: {note}" for name, reading in files for note in reading.notes),
    )


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
