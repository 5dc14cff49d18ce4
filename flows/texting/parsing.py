"""Reading a text. A move counts only when the first line, as a whole, is a move."""

import re
import unicodedata
from collections.abc import Mapping

from flows.games.ask import Answer, Ask, Option
from flows.rooms.state import CODE_LETTERS
from flows.wording.gsm import for_sms
from flows.wording.names import fold, one_line
from flows.wording.writer import Writer

_NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
_SPELLED = {word: number for number, word in enumerate(_NUMBER_WORDS)}
_SPELLED |= {f"twenty{word}": 20 + n for n, word in enumerate(_NUMBER_WORDS[1:10], 1)}
_END = " .,!?;:)\"'"
_LEAD = re.compile(r"(?:(?:play|pick|card|number|vote|no\.)[\s:]*)*[#(\"']*\s*", re.IGNORECASE)
_NUMBERED = re.compile(r"([0-9]{1,2})[.):,-]?\s+(.+)")
_ORDER = re.compile(r"[0-9]{1,2}(?:[ ,]+[0-9]{1,2})+")
_CODE = re.compile(
    rf"(?:join\W*)?[\"'#“‘]?([{CODE_LETTERS}]{{4}}|[0-9]{{3}}[ -]?[0-9]{{3}})"
    r"(?:[\s.,!?:;\"'”’-]+(.*)|\W+)?",
    re.IGNORECASE,
)
# What phones send by themselves. Reactions quote the original, in any language.
_REACTION = re.compile(
    r"(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|reacted .{1,20} to"
    r"|removed .{1,40} from|\W{1,12} to)\s+(?:[“\"«„]|an? (?:image|photo|movie|attachment)\b)",
    re.IGNORECASE,
)
# The same in another language: a few words, then a long quotation that ends the text.
_QUOTING = re.compile(r"(?is)(?!red |green |name )[^“«„\n\d]{2,40} [“«„].{25,}[”»“]")
_AUTO_REPLY = re.compile(
    r"\W*(?:auto(?:matic|mated)?[ -]?(?:reply|response)"
    r"|(?:sorry, )?i(?:['’]| a)?m (?:currently )?driving\b(?! home)"
    r"|i['’]m not receiving notifications)",
    re.IGNORECASE,
)


def first_line(body: str) -> str:
    return next(filter(None, map(one_line, body[:2000].splitlines())), "")


def is_automatic(body: str) -> bool:
    """Whether a phone, and not its owner, wrote this."""
    text = one_line(body[:2000])
    return bool(
        _REACTION.match(text) or _QUOTING.fullmatch(body[:2000].strip()) or _AUTO_REPLY.match(text)
    )


def is_wordless(text: str) -> bool:
    """A photo alone, or emoji alone."""
    return not any(char.isalnum() or char in "?？" for char in text)


def split_command(text: str) -> tuple[str, str]:
    """The first word, in capitals and without end punctuation, and the rest."""
    if not text.strip("?？ "):
        return "HAND", ""
    word, _, rest = text.partition(" ")
    return for_sms(word).strip(_END).upper(), rest if not is_wordless(rest) else ""


def room_code(text: str) -> tuple[str, str] | None:
    """A room's code or six digits, and the name that follows it."""
    if found := _CODE.fullmatch(text):
        return re.sub("[ -]", "", found[1]).upper(), (found[2] or "").rstrip(" .,!")
    return None


def number(text: str) -> int | None:
    """The number that this whole text is: `3`, `#3`, `three`, `play 3`."""
    word = _without_lead(_plain(text))
    if re.fullmatch("[0-9]{1,2}", word):
        return int(word)
    return _SPELLED.get(re.sub("[ -]", "", word.lower()))


def by_number(text: str, ask: Ask | None, write: Writer) -> Answer | None:
    """A move that leads with its number: `3`, `3 Toddlers`, `3 BET`, or an order such as `3 1 2`.

    With no Ask to go by, this says whether it looks like one.
    """
    if (alone := number(text)) is not None:
        return Answer(alone)
    plain = _without_lead(_plain(text))
    if ask and ask.orderable and _ORDER.fullmatch(plain):
        return Answer(order=tuple(map(int, re.findall("[0-9]+", plain))))
    if ask and (found := _NUMBERED.fullmatch(plain)):
        option = ask.option(int(found[1]))
        if option and _is_called(option, fold(found[2]), write):
            return Answer(option.number)
    return None


def by_label(text: str, ask: Ask, write: Writer) -> Answer | None:
    """A move that names its option: `toddlers`, `play Toddlers`."""
    for named_as in (text, _without_lead(text)):
        named = [option for option in ask.options if _is_called(option, fold(named_as), write)]
        if len(named) == 1:
            return Answer(named[0].number)
    return None


def from_menu(text: str, menu: Mapping[str, int]) -> Answer | None:
    """A move that names an option of a menu which is not open now."""
    folded = fold(text)
    named = (n for name, n in menu.items() if folded in (name, f"{n}{name}"))
    return next(map(Answer, named), None)


def with_word(text: str, ask: Ask | None, words: frozenset[str], write: Writer) -> Answer | None:
    """A move with a game's own word: `SWAP`, `3 BET`, `bet 3`, `Toddlers bet`."""
    plain = _plain(text)
    for word in words:
        if plain.upper() == word:
            return Answer(word=word)
        found = re.fullmatch(rf"(?i)(.+?)[\s,]*{word}|{word}\s*(?:on )?(.+)", plain)
        rest = found and (found[1] or found[2])
        if rest and (move := by_number(rest, ask, write) or (ask and by_label(rest, ask, write))):
            return Answer(move.number, word) if move.number is not None else None
    return None


def _is_called(option: Option, folded: str, write: Writer) -> bool:
    if not folded:
        return False
    label = write(option.label)
    bare = re.sub(r"(?i)^(?:an?|the) ", "", label)
    return folded in (fold(label), fold(write(option.name or "")), fold(bare))


def _plain(text: str) -> str:
    return for_sms(unicodedata.normalize("NFKC", text)).rstrip(_END).strip()


def _without_lead(text: str) -> str:
    return _LEAD.sub("", text, count=1)
