"""Where every format puts what it finds, so that all are checked and counted alike."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import card_fault, quoted, tidy, without_markup
from flows.decks.importing.choices import Choice, Layout, Lines, Table, Unclear
from flows.decks.importing.doubts import doubts_about
from flows.decks.importing.limits import MAX_CARDS, MAX_COLUMNS, too_many_cards
from flows.decks.importing.report import Reading, Skipped
from flows.decks.importing.rows import Row
from flows.games.party import Card, Colour, Pack
from flows.wording.message import Message, msg, sentences
from flows.wording.refusal import Refusal

_MAX_NOTES = 20
# By the colour that was chosen.
_BOTH_COLOURS = {
    "red": msg(
        "The file has both colours, so its green cards stay green and its red cards red. "
        "Choosing red applies only to cards with no colour."
    ),
    "green": msg(
        "The file has both colours, so its green cards stay green and its red cards red. "
        "Choosing green applies only to cards with no colour."
    ),
}
_RECOLOURED = {
    "red": msg("The file calls its cards green. They are red, as you chose."),
    "green": msg("The file calls its cards red. They are green, as you chose."),
}
_NONE_FOUND = {
    "red": msg("There are no red cards, though {where} says {text}."),
    "green": msg("There are no green cards, though {where} says {text}."),
}


@dataclass
class Pile:
    # The colour that was asked for, and the one that the file's or the sheet's name suggests.
    kind: Colour | None = None
    named: Colour | None = None
    lines: Lines | None = None
    # By sheet. The one named "" serves for any other.
    layouts: Mapping[str, Layout] = field(default_factory=dict)
    # Whether markup stays, as in an export and where the format has already dealt with it.
    verbatim: bool = False
    cards: dict[Colour, list[Card]] = field(default_factory=lambda: {"red": [], "green": []})
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    offers: set[Choice] = field(default_factory=set)
    # The first row that looks like a heading of each colour.
    expected: dict[Colour, Row] = field(default_factory=dict)
    # A workbook's numbers and dates, as they were read.
    figures: set[str] = field(default_factory=set)

    @property
    def colour(self) -> Colour | None:
        """The colour of a card that comes without one."""
        return self.kind or self.named

    def add(self, where: Message, name: str, text: str = "", colour: Colour | None = None) -> None:
        if not self.verbatim:
            name, text = without_markup(name), without_markup(text)
        card, colour = Card(tidy(name), tidy(text)), colour or self.colour
        if fault := card_fault(card, colour):
            self.skip(where, fault, card.name or card.text)
        elif colour is None:
            said = msg(
                "Nothing says whether {card} ({where}) is a red or a green card.",
                card=quoted(name),
                where=where,
            )
            raise Unclear(sentences(said, *self.doubts), "kind", self.tables)
        else:
            self.cards[colour].append(card)
            if name in self.figures:
                said = msg(
                    "A number or a date in {where} was read as {text}. "
                    "If that is wrong, format the cell as text and type it again."
                )
                self.note(said.given(where=where, text=quoted(name)))
            if self._count > MAX_CARDS:
                raise too_many_cards()

    def skip(self, where: Message, reason: Message, text: str = "") -> None:
        self.skipped.append(Skipped(where, reason, tidy(text[:200])))
        if len(self.skipped) > MAX_CARDS:
            raise too_many_cards()

    def note(self, note: Message) -> None:
        if len(self.notes) < _MAX_NOTES:
            self.notes.append(note)
        elif len(self.notes) == _MAX_NOTES:
            self.notes.append(msg("There are more notes like these."))

    def note_far_columns(self) -> None:
        self.note(msg("Only the first {most} columns of a sheet were read.", most=MAX_COLUMNS))

    def doubt(self, doubt: Message) -> None:
        """Say why the result may be wrong, once for each cause."""
        if all(doubt.source != other.source for other in self.doubts):
            self.doubts.append(doubt)

    def reading(self) -> Reading:
        for colour, row in self.expected.items():
            if not self.cards[colour]:
                self.doubt(_NONE_FOUND[colour].given(where=row.where, text=quoted(row.text)))
        if self.layouts and not self.tables:
            self.note(msg("There is no table in it, so the choice of columns was not used."))
        for sheet in sorted(self.layouts.keys() - {"", *(table.sheet for table in self.tables)}):
            said = msg(
                "No table was read from a sheet named {title}, so its choices were not used."
            )
            self.note(said.given(title=quoted(sheet)))
        if self.kind:
            self._apply(self.kind)
        if not self._count and self.skipped:
            where, reason, _ = self.skipped[0]
            raise Refusal(
                msg(
                    "There are no cards that can be played. Mend {where} first: {reason}.",
                    where=where,
                    reason=reason,
                )
            )
        if not self._count:
            raise Refusal(msg("There are no cards in it. Write one card on each line."))
        pack = Pack(distinct(self.cards["red"]), distinct(self.cards["green"]))
        return Reading(
            pack,
            self._count,
            tuple(self.skipped),
            tuple(self.notes),
            (*self.doubts, *doubts_about(pack, is_decoded="encoding" in self.offers)),
            tuple(self.tables),
            frozenset(self.offers),
        )

    def _apply(self, kind: Colour) -> None:
        other: Colour = "green" if kind == "red" else "red"
        if self.cards[other] and self.cards[kind]:
            self.notes.append(_BOTH_COLOURS[kind])
        elif self.cards[other]:
            self.notes.append(_RECOLOURED[kind])
            self.cards = {kind: self.cards[other], other: []}

    @property
    def _count(self) -> int:
        return len(self.cards["red"]) + len(self.cards["green"])
