"""The files as one deck, with the report on it and any warnings."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flows.decks.duplicates import distinct
from flows.decks.importing.cards import is_prompt, quoted
from flows.decks.importing.limits import MAX_CARDS, TOO_MANY
from flows.decks.importing.pile import ONE_A_LINE, Pile
from flows.games.party import Pack
from flows.wording.gsm import for_sms, is_gsm
from flows.wording.message import Message, Phrase, Wording, all_of, msg, plural, sentences
from flows.wording.profanity import is_risky
from flows.wording.refusal import Refusal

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
# What is left of text that was once opened in the wrong encoding.
_GARBLED = re.compile(r"\ufffd|[ÃÂ][\xa1-\xbf]|â€|[a-z]‚|[a-z][¤ƒ‡ˆŠ¢¡£¥³¹][a-z]")
# Very long, or with many separators.
_JOINED = re.compile(r".{61}|(?:[^,;|]*+[,;|]){3}")
_CODE = re.compile(
    r"""(?://|/\*|[}\]][,;)]*$|<[a-z!?/][^>]*[=>]|(?:import|def|const|var|let|function) \w)"""
    r"""|.*(?:[{\[(]|[)"'];|["'})\]],| = ["'\[\d].*)$"""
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
        raise Refusal(TOO_MANY)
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
    doubts = [about(pile, said) for pile in piles for said in _doubts(pile)]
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


def _doubts(pile: Pile) -> Iterator[Phrase]:
    """Signs that a file was misread."""
    yield from pile.doubts
    texts = (text for card in pile.red + pile.green for text in card if not text.isascii())
    words = (word for text in texts for word in text.split())
    if word := pile.garbled or next(filter(_GARBLED.search, words), ""):
        said = msg("Some letters may be wrong, as in {word}. Choose the encoding, or retype them.")
        yield said.given(word=quoted(word))
    # A prompt is a whole sentence, and may well be long.
    names = [card.name for card in pile.red] + [c.name for c in pile.green if not is_prompt(c.name)]
    joined = list(filter(_JOINED.match, names))
    if len(joined) > (len(pile.red) + len(pile.green)) / 2:
        said = msg("Most names look like several cards or columns joined, such as {card}.")
        yield sentences(said.given(card=quoted(joined[0])), ONE_A_LINE)
    sample = [card.name for card in pile.red[:500] + pile.green[:500]]
    if len(code := list(filter(_CODE.match, sample))) > len(sample) / 5:
        yield msg(
            "Some cards look like lines of program code, such as {card}. "
            "Copy only the cards into a new file, one on each line.",
            card=quoted(code[0]),
        )


def _skips(pile: Pile) -> Iterator[Message]:
    for source in dict.fromkeys(reason.source for _, reason in pile.skipped):
        skips = [(row, reason) for row, reason in pile.skipped if reason.source == source]
        rows = [row for row, _ in skips[:_EXAMPLES]]
        examples = [row.named_in(msg("{where} {text}")) if row.cells else row.where for row in rows]
        if len(skips) > _EXAMPLES:
            examples.append(msg("{number} more", number=len(skips) - _EXAMPLES))
        said = msg("Skipped {count} ({reason}): {examples}.", examples=all_of(examples))
        yield said.given(count=len(skips), reason=skips[0][1])
