"""Picking a name out of the way that people introduce themselves."""

import re

from flows.wording.names import LONGEST_NAME
from flows.wording.tokens import Tokens
from flows.wording.vocabulary import Vocabulary

AROUND = ' .,¡!¿?:;«»"“”‘()~–—-，。！？'
_LONGEST_READ = 160
_MOST_WORDS = 3
# A longer text that only starts like a name may be the middle of a reaction.
_LONGEST_UNINTRODUCED = 50
_FACE = re.compile(r"\s(?:[:;]-?[()DPp]+|<3+)\s*$")


def name_in(text: str, vocabulary: Vocabulary) -> str:
    """The name in `Hi, I'm Cy`. Empty for a question, a remark or any other sentence."""
    tokens = Tokens(_FACE.sub("", text[:_LONGEST_READ]))
    if not tokens:
        is_a_nod = text[:1] in vocabulary.nods or not vocabulary.doubtful_signs.isdisjoint(text)
        return "" if is_a_nod or len(text) > _LONGEST_READ else text.strip(AROUND)
    greeted = _after_the_greeting(tokens, vocabulary)
    introduced = _after_the_introduction(tokens, greeted, vocabulary)
    start = introduced or greeted
    clause_end = _clause_end(tokens, start, vocabulary)
    end = _name_end(tokens, start, clause_end, vocabulary, is_introduced=bool(introduced))
    if start >= end or not _is_a_name(tokens, start, end, vocabulary):
        return ""
    if introduced:
        is_doubtful = _is_a_description(tokens, start, vocabulary)
    else:
        is_question = not {"?", "？"}.isdisjoint(tokens.gap(clause_end))
        is_doubtful = is_question or len(text) > _LONGEST_UNINTRODUCED
        is_doubtful |= _is_half_a_sentence(tokens, start, end, vocabulary)
    return "" if is_doubtful else _as_typed(tokens, start, end, vocabulary)


def _after_the_greeting(tokens: Tokens, vocabulary: Vocabulary) -> int:
    """Past `oh hi`, and past the Ana in `Hi Ana, Robin here`. Love and Ty may start a name."""
    words = tokens.words
    places = vocabulary.openers.after(words)
    named = (at for at in places[:-1] if _is_an_endearing_name(tokens, at, vocabulary))
    start = next((at for at in named if at + 1 not in tokens.clause_starts), places[-1])
    is_addressed = (
        words[:1] in vocabulary.salutations and start and start not in tokens.clause_starts
    )
    rest = _clause_end(tokens, start, vocabulary)
    if is_addressed and rest == start + 1 and (words[start],) not in vocabulary.introductions:
        later = vocabulary.openers.after(words, rest)[-1]
        return later if later < len(words) else start
    return start


def _after_the_introduction(tokens: Tokens, start: int, vocabulary: Vocabulary) -> int:
    """Past the first `I'm` or `this is` that no name comes before, or past any `call me`; or 0."""
    words, first, found = tokens.words, len(tokens), 0
    for at, end in vocabulary.introductions.spans(words):
        is_clause = at <= start or _ends_a_clause(tokens, at, vocabulary)
        is_first = at <= first and is_clause and not _is_a_name(tokens, start, at, vocabulary)
        if (is_first or words[at:end] in vocabulary.nicknames) and max(start, found) < end < len(
            words
        ):
            first, found = at, end
    return found


def _clause_end(tokens: Tokens, start: int, vocabulary: Vocabulary) -> int:
    later = (at for at in tokens.clause_starts if at > start)
    return next((at for at in later if _ends_a_clause(tokens, at, vocabulary)), len(tokens))


def _name_end(
    tokens: Tokens, start: int, end: int, vocabulary: Vocabulary, *, is_introduced: bool
) -> int:
    """Before `here` or `lol`, and before a sentence goes on. Malcolm X and Dr Who stay whole."""
    words = tokens.words
    ends = vocabulary.after_a_name.before(words, end)
    stops = [at for at in ends if at > start and not _is_an_endearing_name(tokens, at, vocabulary)]
    if is_introduced:
        going_on = (*vocabulary.joiners.spans(words), *vocabulary.sentence_words.spans(words))
        stops += [
            at for at, _ in going_on if at > start and words[at - 1 : at] not in vocabulary.titles
        ]
    return min([end, *(at for at in stops if at == len(words) or tokens.gap(at)[-1:].isspace())])


def _is_an_endearing_name(tokens: Tokens, place: int, vocabulary: Vocabulary) -> bool:
    return (
        tokens.words[place : place + 1] in vocabulary.endearments and tokens.typed(place).istitle()
    )


def _is_a_description(tokens: Tokens, start: int, vocabulary: Vocabulary) -> bool:
    """I'm `a friend of Ana's`, or `only watching`."""
    places = range(start, min(start + 2, len(tokens)))
    small = [tokens.words[at] for at in places if tokens.typed(at).islower()]
    has_article = tokens.typed(start).islower() and (small[0],) in vocabulary.articles
    return has_article or any(word[3:].endswith(vocabulary.verb_endings) for word in small)


def given_name(text: str, vocabulary: Vocabulary) -> str:
    """What follows NAME, which is a name whatever it looks like."""
    first, _, rest = text.partition(" ")
    is_linked = (first,) in vocabulary.links and rest and (" " not in rest or rest.istitle())
    return rest if is_linked else text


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
    if not words:
        return False
    is_chat = len(words) in vocabulary.chat.after(words)
    if words in vocabulary.states or (
        is_chat and not _is_an_endearing_name(tokens, end - 1, vocabulary)
    ):
        return False
    typed = tokens.between(start, end).strip(AROUND)
    if len(typed.split()) > _MOST_WORDS and len(typed) > LONGEST_NAME:
        return False
    is_titled = len(words) <= 2 and typed.istitle() and tokens.typed(start).isalpha()
    return is_titled or " " not in typed or not vocabulary.sentence_words.spans(words)


def _as_typed(tokens: Tokens, start: int, end: int, vocabulary: Vocabulary) -> str:
    """With any emoji, but no punctuation that belongs to the sentence around it."""
    name = tokens.between(start, end).strip(AROUND)
    keeps_its_stop = tokens.gap(end).startswith(".") and "." in name
    return name + "." * (keeps_its_stop and _is_abbreviated(tokens, end - 1, vocabulary))
