"""The files as one deck, and the report on it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import quoted
from flows.decks.importing.limits import MAX_CARDS, too_many_cards
from flows.decks.importing.pile import Pile, Skipped
from flows.games.party import Pack
from flows.wording.gsm import for_sms, is_gsm
from flows.wording.message import Message, Phrase, Wording, all_of, msg, plural, sentences
from flows.wording.profanity import is_risky

# One such card among six ordinary ones tips a hand into a second segment.
_LONG_NAME = 30
_EXAMPLES = 5
_FILTERED = plural(
    "The filter keeps {count} card, such as {card}, "
    "out of rooms with texters unless the owner allows them.",
    "The filter keeps {count} cards, such as {card}, "
    "out of rooms with texters unless the owner allows them.",
)
_LONG = msg(
    "Long cards (over {most} characters) raise the cost of a hand by text: "
    "{count}, such as {card}.",
    most=_LONG_NAME,
)
_FOREIGN = msg(
    "Cards outside the GSM alphabet double or triple the cost of a hand by text: "
    "{count}, such as {card}."
)


class Deck(NamedTuple):
    pack: Pack
    # The cards that may be texted, and how many may not.
    safe: Pack
    filtered: int
    duplicates: int
    skipped: int
    # Its length does not grow with the files.
    report: list[Phrase]
    # Why the result may be wrong. A deck with any is saved only once that is confirmed.
    doubts: list[Phrase]


def combine(piles: Sequence[Pile]) -> Deck:
    def about(pile: Pile, said: Phrase) -> Phrase:
        return said if len(piles) == 1 else in_file(pile.source.name, said)

    red = distinct(card for pile in piles for card in pile.red)
    green = distinct(card for pile in piles for card in pile.green)
    names = [card.name for card in red + green]
    if len(names) > MAX_CARDS:
        raise too_many_cards()
    read = sum(len(pile.red) + len(pile.green) for pile in piles)
    duplicates, skipped = read - len(names), sum(len(pile.skipped) for pile in piles)
    counts = all_of(
        [
            plural("{count} red", "{count} red", len(red)),
            plural("{count} green", "{count} green", len(green)),
            plural("{count} duplicate", "{count} duplicates", duplicates),
        ]
    )
    totals = sentences(
        plural(
            "Read {count} card: {counts}.", "Read {count} cards: {counts}.", read, counts=counts
        ),
        plural("Skipped {count} line.", "Skipped {count} lines.", skipped),
    )
    risky = list(filter(is_risky, names))
    notes = [about(pile, said) for pile in piles for said in (*_skips(pile), *pile.notes)]
    report = [totals, *notes, *_costs(names, risky)]
    doubts = [about(pile, said) for pile in piles for said in pile.doubts]
    out = set(risky)
    safe = Pack(*(tuple(card for card in each if card.name not in out) for each in (red, green)))
    return Deck(Pack(red, green), safe, len(risky), duplicates, skipped, report, doubts)


def in_file(name: str, said: Wording) -> Message:
    """A note or a refusal's reason, with the file that it is about."""
    return msg("{file}: {said}", file=name, said=said)


def _costs(names: list[str], risky: list[str]) -> Iterator[Message]:
    for said, cards in (
        (_FILTERED, risky),
        (_LONG, [name for name in names if len(name) > _LONG_NAME]),
        (_FOREIGN, [name for name in names if not is_gsm(name) and not is_gsm(for_sms(name))]),
    ):
        if cards:
            yield said.given(count=len(cards), card=quoted(cards[0]))


def _skips(pile: Pile) -> Iterator[Message]:
    by_reason: dict[int, list[Skipped]] = {}
    for skip in pile.skipped:
        by_reason.setdefault(id(skip.reason), []).append(skip)
    for skips in by_reason.values():
        examples = [
            msg("{where} {text}", where=where, text=quoted(text)) if text else where
            for where, _, text in skips[:_EXAMPLES]
        ]
        more = [msg("{number} more", number=len(skips) - _EXAMPLES)] * (len(skips) > _EXAMPLES)
        line = msg("Skipped {count} ({reason}): {examples}.", examples=all_of(examples + more))
        yield line.given(count=len(skips), reason=skips[0].reason)
