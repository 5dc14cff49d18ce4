"""What came of reading deck files, and how that is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import quoted
from flows.decks.importing.choices import Choice, Table
from flows.decks.importing.limits import MAX_CARDS, too_many_cards
from flows.games.party import Card, Pack
from flows.wording.gsm import for_sms, is_gsm
from flows.wording.message import Message, Phrase, Wording, all_of, msg, plural, sentences, series
from flows.wording.profanity import is_risky

# One such card among six ordinary ones tips a hand into a second segment.
LONG_NAME = 30
_EXAMPLES = 5
_LONG = msg(
    "Long cards (over {most} characters) raise the cost of a hand by text: "
    "{count}, such as {card}.",
    most=LONG_NAME,
)
_FOREIGN = msg(
    "Cards outside the GSM alphabet double or triple the cost of a hand by text: "
    "{count}, such as {card}."
)
_RESPELLED = msg(
    "Texts respell non-GSM accents, signs and emoji, to keep the cost down: "
    "{count}, such as {card}."
)


class Skipped(NamedTuple):
    # "line 12", or its like in a workbook or in JSON.
    where: Message
    # One of those in `reasons`.
    reason: Message
    text: str = ""


@dataclass(frozen=True)
class Reading:
    """The distinct cards of one or more files, and an account of all the rest."""

    pack: Pack
    # Playable cards, duplicates included.
    read: int
    skipped: tuple[Skipped, ...] = ()
    # Each choice that the reader made about the file.
    notes: tuple[Message, ...] = ()
    # Why the result may be wrong. These are shown apart from the report, and before saving.
    doubts: tuple[Message, ...] = ()
    # Of one file: its tables, and the choices that its notes invite.
    tables: tuple[Table, ...] = ()
    offers: frozenset[Choice] = frozenset()

    @property
    def duplicates(self) -> int:
        return self.read - len(self._cards)

    @cached_property
    def filtered(self) -> tuple[Card, ...]:
        """The cards that stay out of rooms with texters unless the owner allows them."""
        return tuple(card for card in self._cards if is_risky(card.name))

    @cached_property
    def warnings(self) -> tuple[Message, ...]:
        names = [card.name for card in self._cards]
        foreign = {name: is_gsm(for_sms(name)) for name in names if not is_gsm(name)}
        found = (
            (_LONG, [name for name in names if len(name) > LONG_NAME]),
            (_FOREIGN, [name for name, respelled in foreign.items() if not respelled]),
            (_RESPELLED, [name for name, respelled in foreign.items() if respelled]),
        )
        return self.notes + tuple(
            warning.given(count=len(cards), card=quoted(cards[0]))
            for warning, cards in found
            if cards
        )

    def report(self) -> list[Phrase]:
        """The account in lines for a person, of a length that does not grow with the file."""
        by_reason: dict[int, list[Skipped]] = {}
        for skip in self.skipped:
            by_reason.setdefault(id(skip.reason), []).append(skip)
        lines = [self._totals(), *map(_skipped_alike, by_reason.values())]
        if self.filtered:
            lines.append(
                plural(
                    "The filter keeps {count} card, such as {card}, "
                    "out of rooms with texters unless the owner allows them.",
                    "The filter keeps {count} cards, such as {card}, "
                    "out of rooms with texters unless the owner allows them.",
                    len(self.filtered),
                    card=quoted(self.filtered[0].name),
                )
            )
        return [*lines, *self.warnings]

    def _totals(self) -> Phrase:
        counts = (
            plural("{count} red", "{count} red", len(self.pack.red)),
            plural("{count} green", "{count} green", len(self.pack.green)),
            plural("{count} duplicate", "{count} duplicates", self.duplicates),
        )
        return sentences(
            plural(
                "Read {count} card: {counts}.",
                "Read {count} cards: {counts}.",
                self.read,
                counts=all_of(counts),
            ),
            plural("Skipped {count} line.", "Skipped {count} lines.", len(self.skipped)),
        )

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
            skip._replace(where=msg("{file} {where}", file=name, where=skip.where))
            for name, reading in files
            for skip in reading.skipped
        ),
        notes=tuple(in_file(name, note) for name, reading in files for note in reading.notes),
        doubts=tuple(in_file(name, said) for name, reading in files for said in reading.doubts),
    )


def in_file(name: str, said: Wording) -> Message:
    """A note or a refusal's reason, with the file that it is about."""
    return msg("{file}: {said}", file=name, said=said)


def _skipped_alike(skips: Sequence[Skipped]) -> Message:
    examples = series(
        msg("{where} {text}", where=skip.where, text=quoted(skip.text)) if skip.text else skip.where
        for skip in skips[:_EXAMPLES]
    )
    if len(skips) > _EXAMPLES:
        line = msg(
            "Skipped {count} ({reason}): {examples} and {more} more.", more=len(skips) - _EXAMPLES
        )
    else:
        line = msg("Skipped {count} ({reason}): {examples}.")
    return line.given(count=len(skips), reason=skips[0].reason, examples=examples)
