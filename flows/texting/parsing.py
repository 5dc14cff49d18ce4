"""Reading a text. A move counts only when the first line, as a whole, is a move."""

import re
import unicodedata
from collections.abc import Mapping

from flows.games.ask import Answer, Ask, Option
from flows.wording.gsm import for_sms
from flows.wording.names import fold, one_line

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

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


def is_wordless(line: str) -> bool:
    """A photo alone, or emoji alone."""
    return not any(char.isalnum() or char in "?？" for char in line)


def split_command(line: str) -> tuple[str, str]:
    """The first word, in capitals and without end punctuation, and the rest."""
    if not line.strip("?？ "):
        return "HAND", ""
    word, _, rest = line.partition(" ")
    return for_sms(word).strip(_END).upper(), rest if not is_wordless(rest) else ""


def room_code(line: str) -> tuple[str, str] | None:
    """A room's code or six digits, and the name that follows it."""
    if found := _CODE.fullmatch(line):
        return re.sub("[ -]", "", found[1]).upper(), (found[2] or "").rstrip(" .,!")
    return None


def number(line: str) -> int | None:
    """The number that this whole line is: `3`, `#3`, `three`, `play 3`."""
    word = _without_lead(_plain(line))
    if re.fullmatch("[0-9]{1,2}", word):
        return int(word)
    return _SPELLED.get(re.sub("[ -]", "", word.lower()))


def by_number(line: str, ask: Ask | None) -> Answer | None:
    """A move that leads with its number: `3`, `3 Toddlers`, `3 BET`, or an order such as `3 1 2`.

    With no Ask to go by, this says whether the line looks like one.
    """
    if (alone := number(line)) is not None:
        return Answer(alone)
    plain = _without_lead(_plain(line))
    if ask and ask.orderable and _ORDER.fullmatch(plain):
        return Answer(order=tuple(map(int, re.findall("[0-9]+", plain))))
    if ask and (found := _NUMBERED.fullmatch(plain)):
        option = ask.option(int(found[1]))
        if option and _is_called(option, fold(found[2])):
            return Answer(option.number)
    return None


def by_label(line: str, ask: Ask) -> Answer | None:
    """A move that names its option: `toddlers`, `play Toddlers`."""
    for wording in (line, _without_lead(line)):
        named = [option for option in ask.options if _is_called(option, fold(wording))]
        if len(named) == 1:
            return Answer(named[0].number)
    return None


def from_menu(line: str, menu: Mapping[str, int]) -> Answer | None:
    """A move that names an option of a menu which is not open now."""
    folded = fold(line)
    named = (n for name, n in menu.items() if folded in (name, f"{n}{name}"))
    return next(map(Answer, named), None)


def with_word(line: str, ask: Ask | None, words: frozenset[str]) -> Answer | None:
    """A move with a game's own word: `SWAP`, `3 BET`, `bet 3`, `Toddlers bet`."""
    plain = _plain(line)
    for word in words:
        if plain.upper() == word:
            return Answer(word=word)
        found = re.fullmatch(rf"(?i)(.+?)[\s,]*{word}|{word}\s*(?:on )?(.+)", plain)
        rest = found and (found[1] or found[2])
        if rest and (move := by_number(rest, ask) or (ask and by_label(rest, ask))):
            return Answer(move.number, word) if move.number is not None else None
    return None


def _is_called(option: Option, folded: str) -> bool:
    if not folded:
        return False
    bare = re.sub(r"(?i)^(?:an?|the) ", "", option.label)
    return folded in (fold(option.label), fold(option.name), fold(bare))


def _plain(line: str) -> str:
    return for_sms(unicodedata.normalize("NFKC", line)).rstrip(_END).strip()


def _without_lead(line: str) -> str:
    return _LEAD.sub("", line, count=1)
