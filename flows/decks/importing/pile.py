"""Where every format puts what it finds, so that all are checked and counted alike."""

from dataclasses import dataclass, field

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import card_fault, quoted, tidy
from flows.decks.importing.limits import MAX_CARDS, too_many_cards
from flows.decks.importing.report import Reading, Skipped
from flows.games.party import Card, Colour, Pack
from flows.wording.message import Message, msg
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


@dataclass
class Pile:
    # The colour that was asked for, and the one that the file's or the sheet's name suggests.
    kind: Colour | None = None
    named: Colour | None = None
    cards: dict[Colour, list[Card]] = field(default_factory=lambda: {"red": [], "green": []})
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def colour(self) -> Colour | None:
        """The colour of a card that comes without one."""
        return self.kind or self.named

    def add(self, where: Message, name: str, text: str = "", colour: Colour | None = None) -> None:
        card, colour = Card(tidy(name), tidy(text)), colour or self.colour
        if fault := card_fault(card, colour):
            self.skip(where, fault, card.name or card.text)
        elif colour is None:
            raise Refusal(
                msg(
                    "Nothing says whether {card} ({where}) is a red or a green card. Choose "
                    "the colour (--kind red or --kind green), put red or green in the file's name, "
                    "or add a header line that says Red or Green.",
                    card=quoted(name),
                    where=where,
                )
            )
        else:
            self.cards[colour].append(card)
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

    def reading(self) -> Reading:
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
        return Reading(pack, self._count, tuple(self.skipped), tuple(self.notes))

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
