"""How people introduce themselves: a name, and a room's code with a name beside it."""

import re
from itertools import groupby
from typing import NamedTuple

from flows.rooms.opening import NOT_CODES
from flows.rooms.state import CODE_LETTERS
from flows.wording.names import LONGEST_NAME, one_line
from flows.wording.tokens import Tokens
from flows.wording.vocabulary import Vocabulary

_LETTERS, _DIGITS = 4, 6
_LONGEST_READ = 160
_MOST_WORDS = 3
# A longer text that only starts like a name may be the middle of a reaction.
_LONGEST_UNINTRODUCED = 50
_AROUND = ' .,!?:;"“”‘()~–—-，。！？'
_FACE = re.compile(r"\s(?:[:;]-?[()DPp]+|<3+)\s*$")


class Code(NamedTuple):
    """Four letters, or the six digits."""

    code: str
    name: str = ""


def name_in(text: str, vocabulary: Vocabulary) -> str:
    """The name in `Hi, I'm Cy`. Empty for a question, a remark or any other sentence."""
    tokens = Tokens(_FACE.sub("", text[:_LONGEST_READ]))
    words = tokens.words
    if not words:
        is_a_nod = text[:1] in vocabulary.nods or not vocabulary.doubtful_signs.isdisjoint(text)
        return "" if is_a_nod or len(text) > _LONGEST_READ else text.strip(_AROUND)
    start = vocabulary.openers.after(words)[-1]
    introduced_at = len(words)
    for at, end in vocabulary.introductions.spans(words):
        is_clause = at <= start or _ends_a_clause(tokens, at, vocabulary)
        is_first = at <= introduced_at and is_clause and not _is_a_name(tokens, 0, at, vocabulary)
        if (is_first or words[at:end] in vocabulary.nicknames) and start < end < len(words):
            start, introduced_at = end, at
    is_introduced = introduced_at < len(words)
    if start == len(words) and words[-1:] in vocabulary.endearments:
        start -= tokens.typed(start - 1).istitle()
    end = next(
        (at for at in range(start + 1, len(words)) if _ends_a_clause(tokens, at, vocabulary)),
        len(words),
    )
    is_question = not {"?", "？"}.isdisjoint(tokens.gap(end))
    end = min(end, max(vocabulary.after_a_name.before(words, end)[0], start + 1))
    if is_introduced:
        stops = (*vocabulary.joiners.spans(words), *vocabulary.sentence_words.spans(words))
        end = min([end, *(at for at, _ in stops if at > start)])
        if tokens.typed(start).islower() and words[start : start + 1] in vocabulary.articles:
            return ""
    elif (
        is_question
        or len(text) > _LONGEST_UNINTRODUCED
        or _is_half_a_sentence(tokens, start, end, vocabulary)
    ):
        return ""
    if not _is_a_name(tokens, start, end, vocabulary):
        return ""
    return _as_typed(tokens, start, end, vocabulary)


def given_name(text: str, vocabulary: Vocabulary) -> str:
    """What follows NAME, which is a name whatever it looks like."""
    first, _, rest = text.partition(" ")
    return rest if rest and (first.casefold(),) in vocabulary.links and first.islower() else text


def code_in(body: str, vocabulary: Vocabulary) -> Code | None:
    """A code in the first two lines. A second line that is one word may be the name."""
    first, second, *_ = *filter(None, map(one_line, body[: 2 * _LONGEST_READ].splitlines())), "", ""
    found = _code_in(first, vocabulary)
    if second and not (found and (found.name or " " in second)):
        return _code_in(f"{first}, {second}", vocabulary)
    return found


def _code_in(text: str, vocabulary: Vocabulary) -> Code | None:
    tokens = Tokens(text[:_LONGEST_READ])
    found = _whole_codes(tokens) or _spelled_codes(tokens, vocabulary)
    if len({code for code, _, _ in found}) > 1:
        found = [each for each in found if tokens.typed(each[1]).isupper()] or found
    if not found:
        return None
    code, start, end = found[0]
    words, around = tokens.words, vocabulary.around_a_code
    first, rest = around.after(words[:start])[-1], around.after(words, end)[-1]
    last = max(around.before(words, start)[0], first)
    before = tokens.between(first, last) if first < last else ""
    # An emoji is a name only where it stands alone, and apart from the code.
    has_more = rest < len(tokens) or (end - start == len(tokens) and " " in tokens.gap(end))
    after = tokens.between(rest, len(tokens)) if has_more else ""
    names = (name_in(each.strip(_AROUND + "'’#"), vocabulary) for each in (after, before))
    return Code(code, next(filter(None, names), ""))


def _whole_codes(tokens: Tokens) -> list[tuple[str, int, int]]:
    words = enumerate(word.upper() for word in tokens.folded)
    return [(word, at, at + 1) for at, word in words if _is_a_code(word) and word not in NOT_CODES]


def _spelled_codes(tokens: Tokens, vocabulary: Vocabulary) -> list[tuple[str, int, int]]:
    """`J J F D`, `jay jay eff dee`, `482 913`, `four eight two nine one three`."""

    def piece(at: int) -> str:
        word = tokens.folded[at]
        if (number := vocabulary.number((word,))) is not None and not word.isdecimal():
            return str(number)
        spelled = vocabulary.letters.get(word, word.replace(".", "")).upper()
        return spelled if spelled.isdecimal() or set(spelled) <= set(CODE_LETTERS) else ""

    pieces, found = [piece(at) for at in range(len(tokens))], []
    kinds = groupby(range(len(tokens)), lambda at: pieces[at] and pieces[at].isdecimal())
    for places in (list(group) for kind, group in kinds if kind != ""):
        # Dee and Jay are also names, so of letters that run on, only those typed singly count.
        singly = [at for at in places if tokens.folded[at] not in vocabulary.letters]
        for run in (places, singly):
            code = "".join(pieces[at] for at in run)
            is_even = code.isdecimal() or len({len(pieces[at]) for at in run}) == 1
            if is_even and _is_a_code(code) and code not in NOT_CODES:
                found.append((code, run[0], run[-1] + 1))
                break
    return found


def _is_a_code(word: str) -> bool:
    if word.isdecimal():
        return len(word) == _DIGITS and word.isascii()
    return len(word) == _LETTERS and set(word) <= set(CODE_LETTERS)


def _ends_a_clause(tokens: Tokens, place: int, vocabulary: Vocabulary) -> bool:
    gap = tokens.gap(place)
    is_short_for = gap == "." or (gap == ". " and _is_abbreviated(tokens, place - 1, vocabulary))
    return place in tokens.clause_starts and not is_short_for


def _is_abbreviated(tokens: Tokens, place: int, vocabulary: Vocabulary) -> bool:
    word = tokens.words[place]
    return (len(word) == 1 and word.isalpha()) or (word,) in vocabulary.titles


def _is_half_a_sentence(tokens: Tokens, start: int, end: int, vocabulary: Vocabulary) -> bool:
    """By its capitals, in any language: `Ich bin Anna`, or `Sto guidando,` with more to come."""
    typed = [tokens.typed(at) for at in range(start, end)]
    small = [each for each in typed[1:] if each.islower() and (each,) not in vocabulary.particles]
    has_more = end < vocabulary.after_a_name.before(tokens.words, len(tokens))[0]
    return bool(small) and typed[0].istitle() and (has_more or typed[-1].istitle())


def _is_a_name(tokens: Tokens, start: int, end: int, vocabulary: Vocabulary) -> bool:
    words = tokens.words[start:end]
    if words in vocabulary.endearments:
        return tokens.typed(start).istitle()
    if words in vocabulary.states or words in vocabulary.chat:
        return False
    if len(words) in vocabulary.openers.after(words):
        return False
    typed = tokens.between(start, end).strip(_AROUND)
    if len(typed.split()) > _MOST_WORDS and len(typed) > LONGEST_NAME:
        return False
    small = (each[3:] for each in typed.split()[:2] if each.islower())
    if any(each.endswith(vocabulary.verb_endings) for each in small):
        return False
    is_titled = len(words) == 2 and typed.istitle() and tokens.typed(start).isalpha()
    return is_titled or not vocabulary.sentence_words.spans(words)


def _as_typed(tokens: Tokens, start: int, end: int, vocabulary: Vocabulary) -> str:
    """With any emoji, but no punctuation that belongs to the sentence around it."""
    name = tokens.between(start, end).strip(_AROUND)
    keeps_its_stop = tokens.gap(end).startswith(".") and "." in name
    return name + "." * (keeps_its_stop and _is_abbreviated(tokens, end - 1, vocabulary))
