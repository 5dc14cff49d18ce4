"""Where every format puts what it finds, so that all are checked and counted alike."""

from dataclasses import dataclass, field

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import card_fault, quoted, tidy
from flows.decks.importing.limits import MAX_CARDS, too_many_cards
from flows.decks.importing.report import Reading, Skipped
from flows.games.party import Card, Colour, Pack
from flows.wording.refusal import Refusal

_MAX_NOTES = 20


@dataclass
class Pile:
    # The colour that was asked for, and the one that the file's or the sheet's name suggests.
    kind: Colour | None = None
    named: Colour | None = None
    cards: dict[Colour, list[Card]] = field(default_factory=lambda: {"red": [], "green": []})
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def colour(self) -> Colour | None:
        """The colour of a card that comes without one."""
        return self.kind or self.named

    def add(self, where: str, name: str, text: str = "", colour: Colour | None = None) -> None:
        card, colour = Card(tidy(name), tidy(text)), colour or self.colour
        if fault := card_fault(card, colour):
            self.skip(where, fault, card.name or card.text)
        elif colour is None:
            raise Refusal(
                f"Nothing says whether {quoted(name)} ({where}) is a red or a green card. Choose "
                "the colour (--kind red or --kind green), put red or green in the file's name, "
                "or add a header line that says Red or Green."
            )
        else:
            self.cards[colour].append(card)
            if self._count > MAX_CARDS:
                raise too_many_cards()

    def skip(self, where: str, reason: str, text: str = "") -> None:
        self.skipped.append(Skipped(where, reason, tidy(text[:200])))
        if len(self.skipped) > MAX_CARDS:
            raise too_many_cards()

    def note(self, note: str) -> None:
        if len(self.notes) < _MAX_NOTES:
            self.notes.append(note)
        elif len(self.notes) == _MAX_NOTES:
            self.notes.append("There are more notes like these.")

    def reading(self) -> Reading:
        if self.kind:
            self._apply(self.kind)
        if not self._count and self.skipped:
            where, reason, _ = self.skipped[0]
            raise Refusal(f"There are no cards that can be played. Mend {where} first: {reason}.")
        if not self._count:
            raise Refusal("There are no cards in it. Write one card on each line.")
        pack = Pack(distinct(self.cards["red"]), distinct(self.cards["green"]))
        return Reading(pack, self._count, tuple(self.skipped), tuple(self.notes))

    def _apply(self, kind: Colour) -> None:
        other: Colour = "green" if kind == "red" else "red"
        if self.cards[other] and self.cards[kind]:
            self.notes.append(
                f"The file has both colours, so its green cards stay green and its red cards red. "
                f"Choosing {kind} applies only to cards with no colour."
            )
        elif self.cards[other]:
            self.notes.append(f"The file calls its cards {other}. They are {kind}, as you chose.")
            self.cards = {kind: self.cards[other], other: []}

    @property
    def _count(self) -> int:
        return len(self.cards["red"]) + len(self.cards["green"])
