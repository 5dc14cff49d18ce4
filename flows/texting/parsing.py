"""A text in one of its exact forms: `3`, `3 Toddlers`, `toddlers`, `3 BET`, `COMMAND words`."""

import re
import unicodedata
from collections.abc import Mapping

from flows.games.ask import WRITE, Answer, Ask, Option
from flows.wording.gsm import for_sms
from flows.wording.language import ENGLISH
from flows.wording.names import fold, one_line
from flows.wording.vocabulary import Vocabulary
from flows.wording.writer import Writer

# Longer than any card with its number.
LONGEST_MOVE = 250
_END = " .,!?;:)\"'"
_NUMBERED = re.compile(r"([0-9]{1,2})[.):,-]?\s+(.+)")
_ORDER = re.compile(r"[0-9]{1,2}(?:[ ,]+[0-9]{1,2})+")
_QUOTED = re.compile(r"[\"“„«‘']([^\"“”„«»]+)[\"”“»’']\.?")


def first_line(body: str) -> str:
    return next(filter(None, map(one_line, body[:2000].splitlines())), "")


def is_wordless(text: str) -> bool:
    """A photo alone, or emoji alone."""
    return not any(char.isalnum() or char in "?？" for char in text)


def split_command(text: str, vocabulary: Vocabulary = ENGLISH.vocabulary) -> tuple[str, str]:
    """The first word, as its English command or else in capitals, and the rest."""
    if not text.removeprefix("/").strip("¿?？ "):
        return "?", ""
    word, _, rest = text.partition(" ")
    word = for_sms(word[:40]).strip(f"{_END}¡¿").removeprefix("/")
    return vocabulary.command(word), rest if not is_wordless(rest) else ""


def number(text: str, write: Writer) -> int | None:
    """The number that this whole text is: `3`, `#3`, `three`, `play 3`."""
    words = re.split("(?<=[a-z])[ -]", _without_lead(_plain(text), write).lower())
    return write.language.vocabulary.number(tuple(words))


def by_number(text: str, ask: Ask | None, write: Writer) -> Answer | None:
    """A move that leads with its number: `3`, `3 Toddlers`, `3 BET`, or an order such as `3 1 2`.

    With no Ask to go by, this says whether it looks like one.
    """
    if (alone := number(text, write)) is not None:
        return Answer(alone)
    plain = _without_lead(_plain(text), write)
    if ask and ask.orderable and _ORDER.fullmatch(plain):
        return Answer(order=tuple(map(int, re.findall("[0-9]+", plain))))
    if ask and (found := _NUMBERED.fullmatch(plain)):
        option = ask.option(int(found[1]))
        if option and _is_called(option, fold(found[2]), write):
            return Answer(option.number)
    return None


def by_label(text: str, ask: Ask, write: Writer) -> Answer | None:
    """A move that names its option: `toddlers`, `play Toddlers`."""
    for folded in dict.fromkeys(map(fold, (text, _without_lead(text, write)))):
        named = [option for option in ask.options if _is_called(option, folded, write)]
        if len(named) == 1:
            return Answer(named[0].number)
    return None


def from_menu(text: str, menu: Mapping[str, int]) -> Answer | None:
    """A move that names an option of a menu which is not open now."""
    folded = fold(text[:LONGEST_MOVE])
    named = (n for name, n in menu.items() if folded in (name, f"{n}{name}"))
    return next(map(Answer, named), None)


def with_word(text: str, ask: Ask | None, words: frozenset[str], write: Writer) -> Answer | None:
    """A move with a game's own word: `SWAP`, `3 BET`, `bet 3`, `Toddlers bet`."""
    plain, vocabulary = _plain(text), write.language.vocabulary
    for word in words:
        typed = vocabulary.pattern_for(word)
        if re.fullmatch(typed, plain, re.IGNORECASE):
            return Answer(word=word)
        found = re.fullmatch(rf"(?i)(.+?)[\s,]*{typed}|{typed}\s*(?:{vocabulary.on} )?(.+)", plain)
        rest = found and (found[1] or found[2])
        if rest and (move := by_number(rest, ask, write) or (ask and by_label(rest, ask, write))):
            return Answer(move.number, word) if move.number is not None else None
    return None


def written(body: str, vocabulary: Vocabulary = ENGLISH.vocabulary) -> Answer | None:
    """`WRITE Aunt Jo's Chili`. The words may be in quotation marks, or on the next line."""
    first, second, *_ = (*filter(None, map(one_line, body[:2000].splitlines())), "", "")
    if (found := vocabulary.written.fullmatch(first)) is None:
        return None
    words = found[1] or second
    quoted = _QUOTED.fullmatch(words)
    return Answer(word=WRITE, text=quoted[1] if quoted else words)


def _is_called(option: Option, folded: str, write: Writer) -> bool:
    if not folded:
        return False
    label = write(option.label)
    bare = write.language.vocabulary.exact_article.sub("", label)
    return folded in (fold(label), fold(write(option.name or "")), fold(bare))


def _plain(text: str) -> str:
    return for_sms(unicodedata.normalize("NFKC", text)).rstrip(_END).lstrip("¡").strip()


def _without_lead(text: str, write: Writer) -> str:
    return write.language.vocabulary.exact_lead.sub("", text, count=1)
