"""Where every format puts what it finds in one file, so that all are checked and counted alike."""

from dataclasses import dataclass, field
from typing import NamedTuple

from flows.decks.importing.cards import card_fault, quoted, tidy, without_markup
from flows.decks.importing.choices import Layout, Question, Source, Table, Verdict
from flows.decks.importing.headings import likeliest_colour
from flows.decks.importing.limits import MAX_CARDS, MAX_COLUMNS, too_many_cards
from flows.games.party import Card, Colour
from flows.wording.message import Message, Phrase, msg, sentences
from flows.wording.refusal import Refusal

ONE_A_LINE = msg("Put each card on its own line.")
_MAX_NOTES = 20


class Skipped(NamedTuple):
    # "line 12", or its like in a workbook or in JSON.
    where: Message
    # One of those in `reasons`.
    reason: Message
    text: str


@dataclass
class Pile:
    source: Source = field(default=Source(b""))
    # The colour that the file's or the sheet's name suggests.
    named: Colour | None = None
    # Whether markup stays, as in an export and where the format has already dealt with it.
    verbatim: bool = False
    red: list[Card] = field(default_factory=list)
    green: list[Card] = field(default_factory=list)
    uncoloured: list[tuple[Message, Card]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Each choice that the reader made, and each sign that the result is wrong.
    notes: list[Message] = field(default_factory=list)
    doubts: list[Phrase] = field(default_factory=list)
    # A word that chardet's choice of encoding may have garbled.
    doubtful_word: str = ""
    # A workbook's numbers and dates, as they were read.
    figures: set[str] = field(default_factory=set)
    # The rest make the `Verdict`. Only the first question is asked, since it may settle others.
    fault: Phrase | None = None
    questions: list[Question] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    letters: Phrase | None = None
    offers: dict[str, str] = field(default_factory=dict)

    @property
    def colour(self) -> Colour | None:
        """The colour of a card that comes without one."""
        return self.source.kind or self.named

    @property
    def verdict(self) -> Verdict:
        question = self.questions[0] if self.questions and not self.fault else None
        return Verdict(self.fault, question, self.tables, self.letters, self.offers)

    def chosen(self, sheet: str) -> Layout:
        layouts = self.source.layouts or {}
        return layouts.get(sheet) or layouts.get("") or Layout()

    def add(self, where: Message, name: str, text: str, colour: Colour | None) -> None:
        if not self.verbatim:
            name, text = without_markup(name), without_markup(text)
        card, colour = Card(tidy(name), tidy(text)), colour or self.colour
        if fault := card_fault(card, colour):
            self.skip(where, fault, card.name or card.text)
        elif colour is None:
            self.uncoloured.append((where, card))
        else:
            (self.red if colour == "red" else self.green).append(card)
            if name in self.figures:
                said = msg(
                    "A number or a date in {where} was read as {text}. "
                    "If that is wrong, format the cell as text and type it again."
                )
                self.note(said.given(where=where, text=quoted(name)))
        if max(len(self.red) + len(self.green), len(self.skipped)) > MAX_CARDS:
            raise too_many_cards()

    def skip(self, where: Message, reason: Message, text: str = "") -> None:
        self.skipped.append(Skipped(where, reason, tidy(text[:200])))

    def note(self, note: Message) -> None:
        if len(self.notes) <= _MAX_NOTES:
            is_last = len(self.notes) == _MAX_NOTES
            self.notes.append(msg("There are more notes like these.") if is_last else note)

    def note_far_columns(self) -> None:
        self.note(msg("Only the first {most} columns of a sheet were read.", most=MAX_COLUMNS))

    def finish(self) -> None:
        """Settle the cards' colours, and refuse a file that gave no cards."""
        if self.uncoloured:
            likeliest = likeliest_colour([card.name for _, card in self.uncoloured])
            said = msg("Nothing says whether {card} ({where}) is a red or a green card.")
            said = said.given(where=self.uncoloured[0][0], card=quoted(self.uncoloured[0][1].name))
            self.questions.append(Question("kind", said, likeliest))
            for where, card in self.uncoloured:
                self.add(where, card.name, card.text, likeliest)
        read = {table.sheet for table in self.tables}
        if any(sheet not in read and (sheet or not read) for sheet in self.source.layouts or ()):
            self.note(msg("A choice was not used, since it fits no table or sheet of the file."))
        if (kind := self.source.kind) and self.red and self.green:
            self.notes.append(msg("The file has both colours, and those stand as it gives them."))
        elif kind and (self.green if kind == "red" else self.red):
            self.notes.append(
                msg("The file gives its cards the other colour. They are as you chose.")
            )
            self.red, self.green = self.green, self.red
        if self.red or self.green or self.questions:
            return
        if not self.skipped:
            raise Refusal(msg("There are no cards in it. Write one card on each line."))
        where, reason, _ = self.skipped[0]
        said = msg("There are no cards that can be played. Mend {where} first: {reason}.")
        raise Refusal(sentences(said.given(where=where, reason=reason), ONE_A_LINE))
