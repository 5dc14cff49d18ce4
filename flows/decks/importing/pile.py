"""Where every format puts what it finds in one file, so that all are checked and counted alike."""

from dataclasses import dataclass, field

from flows.decks.importing.cards import card_fault, quoted, tidy, without_markup
from flows.decks.importing.choices import Layout, Question, Source, Verdict
from flows.decks.importing.headings import likeliest_colour
from flows.decks.importing.rows import Row
from flows.games.party import Card, Colour
from flows.wording.message import Message, msg, sentences
from flows.wording.refusal import Refusal

ONE_A_LINE = msg("Put each card on its own line.")
_MAX_NOTES = 20


@dataclass
class Pile:
    source: Source
    # The colour that the file's or the sheet's name suggests.
    named: Colour | None = None
    # The sheet or the JSON list that is being read, in a file that has several.
    sheet: str = ""
    # Whether markup stays, as in an export and where the format has already dealt with it.
    verbatim: bool = False
    red: list[Card] = field(default_factory=list)
    green: list[Card] = field(default_factory=list)
    uncoloured: list[tuple[Row, Card]] = field(default_factory=list)
    skipped: list[tuple[Row, Message]] = field(default_factory=list)
    # Each choice that the reader made, and each sign that the result is wrong.
    notes: list[Message] = field(default_factory=list)
    doubts: list[Message] = field(default_factory=list)
    # A word that chardet's choice of encoding may have garbled.
    garbled: str = ""
    # A workbook's numbers and dates, as they were read.
    figures: set[str] = field(default_factory=set)
    verdict: Verdict = field(default_factory=Verdict)

    @property
    def colour(self) -> Colour | None:
        """The colour of a card that comes without one."""
        return self.source.kind or self.named

    @property
    def chosen(self) -> Layout:
        return self.source.layouts.get(self.sheet) or self.source.layouts.get("") or Layout()

    def ask(self, question: Question) -> None:
        self.verdict.question = self.verdict.question or question

    def add(self, row: Row, name: str, text: str, colour: Colour | None) -> None:
        if not self.verbatim:
            name, text = without_markup(name), without_markup(text)
        card, colour = Card(tidy(name), tidy(text)), colour or self.colour
        if fault := card_fault(card, colour):
            self.skip(row, fault)
        elif colour is None:
            self.uncoloured.append((row, card))
        else:
            (self.red if colour == "red" else self.green).append(card)
            if name in self.figures:
                said = msg(
                    "A number or a date in {where} was read as {text}. "
                    "If that is wrong, format the cell as text and type it again."
                )
                self.note(said.given(where=row.where, text=quoted(name)))

    def skip(self, row: Row, reason: Message) -> None:
        self.skipped.append((row, reason))

    def note(self, note: Message) -> None:
        if len(self.notes) <= _MAX_NOTES:
            is_last = len(self.notes) == _MAX_NOTES
            self.notes.append(msg("There are more notes like these.") if is_last else note)

    def finish(self) -> None:
        """Settle the cards' colours, and refuse a file that gave no cards."""
        if self.uncoloured:
            likeliest = likeliest_colour([card.name for _, card in self.uncoloured])
            said = msg("Nothing says whether {card} ({where}) is a red or a green card.")
            row, card = self.uncoloured[0]
            self.ask(Question("kind", row.named_in(said).given(card=quoted(card.name)), likeliest))
            for row, card in self.uncoloured:
                self.add(row, card.name, card.text, likeliest)
        read = {table.sheet for table in self.verdict.tables}
        if any(sheet not in read and (sheet or not read) for sheet in self.source.layouts):
            self.note(msg("A choice was not used, since it fits no table or sheet of the file."))
        if (kind := self.source.kind) and self.red and self.green:
            self.note(msg("The file has both colours, and those stand as it gives them."))
        elif kind and (self.green if kind == "red" else self.red):
            self.note(msg("The file gives its cards the other colour. They are as you chose."))
            self.red, self.green = self.green, self.red
        if self.red or self.green or self.verdict.question:
            return
        if not self.skipped:
            raise Refusal(msg("There are no cards in it. Write one card on each line."))
        row, reason = self.skipped[0]
        said = msg("There are no cards that can be played. Mend {where} first: {reason}.")
        raise Refusal(sentences(said.given(where=row.where, reason=reason), ONE_A_LINE))
