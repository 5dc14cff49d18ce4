"""Picking a name out of the way that people introduce themselves."""

import re

import regex

from flows.wording.common_words import is_common
from flows.wording.names import LONGEST_NAME, fold
from flows.wording.tokens import Tokens, words_of
from flows.wording.vocabulary import Vocabulary

AROUND = ' .,¡!¿?:;«»"“”‘()~–—-，。！？'
_LONGEST_READ = 160
_MOST_WORDS = 3
# A longer text that only starts like a name may be the middle of a reaction.
_LONGEST_UNINTRODUCED = 50
_FACE = re.compile(r"(?:^|\s)(?:[:;=][-'^]?[()DPpOo3/\\|*]+|</?3+|\^_*\^|[-oOT]_+[-oOT])\s*$")
# So many words beside a name may be a courtesy. More may be a shop's reply, or a story.
_MOST_WORDS_BESIDE = 3
_LONGEST_PLAIN = 60
_LIKE_A_NAME = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:['’.-]\p{L}[\p{L}\p{M}]*)*\.?")
_SMILE = regex.compile(r"[\s!.,]*[\p{Block=Emoticons}🙂🤗🥰🤣👋]+$")
_STRETCHED = re.compile(r"(.)\1\1|(..)\2\2|([hkrsyzw])\3$")
_NO_VOWEL = re.compile("[^aeiouy]+")


def name_in(text: str, vocabulary: Vocabulary) -> str:
    """The name in `Hi, I'm Cy`. Empty for a question, a remark or any other sentence."""
    tokens = Tokens(_FACE.sub("", text[:_LONGEST_READ]))
    if not tokens:
        is_a_nod = text[:1] in vocabulary.nods or not vocabulary.doubtful_signs.isdisjoint(text)
        return "" if is_a_nod or len(text) > _LONGEST_READ else tokens.text.strip(AROUND)
    greeted = _after_the_greeting(tokens, vocabulary)
    introduced = _after_the_introduction(tokens, greeted, vocabulary)
    start = introduced or greeted
    clause_end = _clause_end(tokens, start, vocabulary)
    end = _name_end(tokens, start, clause_end, vocabulary, is_introduced=bool(introduced))
    if start >= end or not _is_a_name(tokens, start, end, vocabulary):
        return ""
    if introduced:
        # I'm almost there.
        goes_on = end < vocabulary.after_a_name.before(tokens.words, clause_end)[0]
        typed = tokens.between(start, end)
        is_doubtful = goes_on and typed.islower() and is_chat(typed, vocabulary)
        is_doubtful |= _is_a_description(tokens, start, vocabulary)
    else:
        is_question = not {"?", "？"}.isdisjoint(tokens.gap(clause_end))
        is_doubtful = is_question or len(text) > _LONGEST_UNINTRODUCED
        is_doubtful |= _is_half_a_sentence(tokens, start, end, vocabulary)
    name = _as_typed(tokens, start, end, vocabulary)
    # The smile after `Hi, I'm Cy` ends the sentence, and is no part of the name.
    return "" if is_doubtful else _SMILE.sub("", name) if start else name


def new_name_in(text: str, vocabulary: Vocabulary) -> str:
    """The name that follows `call me`. Empty for `call me tonight` or `call me an uber`."""
    name = name_in(text.rstrip("?"), vocabulary)
    is_a_remark = is_chat(name, vocabulary) or words_of(name)[:1] in vocabulary.articles
    return "" if " " in name and name.islower() and is_a_remark else name


def is_plainly_a_name(name: str, text: str, vocabulary: Vocabulary) -> bool:
    """Whether the name that was picked out of this text can be taken without asking."""
    words, own = Tokens(text[:_LONGEST_READ]).words, words_of(name)
    if not own or len(text) > _LONGEST_PLAIN:
        return False
    if vocabulary.naming_oneself.spans(words) and not vocabulary.naming_oneself.spans(own):
        return not (name.islower() and is_chat(name, vocabulary))
    aside = (vocabulary.openers, vocabulary.introductions, vocabulary.after_a_name)
    known = {at for each in aside for span in each.spans(words) for at in range(*span)}
    beside = [word for at, word in enumerate(words) if at not in known and word not in own]
    typed = [each for each in name.split() if words_of(each)]
    likely = [_may_be_a_name(each, vocabulary) for each in typed]
    given = [fold(each) in vocabulary.given_names for each in typed]
    if len(beside) > (_MOST_WORDS_BESIDE if all(given) and not name.islower() else 0):
        return False
    if len(typed) == 1:
        return likely[0]
    # Frank Baker and Aunt Peg, but not `Call Mike`, `mike sucks` or `Running Late`.
    small = [words_of(each) in vocabulary.particles for each in typed]
    rest = [each for each, is_small in zip(typed, small, strict=True) if not is_small]
    has_capitals = all(each[0].isupper() for each in rest) and not name.isupper()
    is_titled = own[:1] in vocabulary.titles or own[:1] in vocabulary.kin
    if vocabulary.sentence_words.spans(own[1:]) or vocabulary.chat.spans(own[:1]):
        return False
    if has_capitals and (given[0] or is_titled):
        return True
    is_all_names = all(likely[at] or small[at] or len(own[at]) == 1 for at in range(len(typed)))
    return likely[0] and is_all_names and (has_capitals or given[0])


def is_chat(name: str, vocabulary: Vocabulary) -> bool:
    """Whether it has nothing but everyday words, as `running late` has."""
    return all(
        word not in vocabulary.given_names
        and ((word,) in vocabulary.chat or is_common(word, vocabulary.code))
        for word in words_of(name)
    )


def _may_be_a_name(typed: str, vocabulary: Vocabulary) -> bool:
    """For one word: a known first name, initials, or letters that are no everyday word."""
    word = fold(typed)
    if word in vocabulary.given_names or (word,) in vocabulary.kin:
        return True
    if not _LIKE_A_NAME.fullmatch(typed) or (word,) in vocabulary.chat:
        return False
    if not word.isascii() or fold(typed[0]) != typed[0].casefold():
        return len(typed) <= _MOST_WORDS or typed.istitle()
    if "." in typed:
        return typed.isupper()
    is_odd = len(word) < _MOST_WORDS or _STRETCHED.search(word) or _NO_VOWEL.fullmatch(word)
    is_a_verb = word[3:].endswith(vocabulary.verb_endings)
    return typed[0].isupper() and not (
        typed.isupper() or is_odd or is_a_verb or is_common(word, vocabulary.code)
    )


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
    # Kay is also short for OK.
    is_chat &= not (words[0] in vocabulary.given_names and tokens.typed(start).istitle())
    if words in vocabulary.states or (
        is_chat and not _is_an_endearing_name(tokens, end - 1, vocabulary)
    ):
        return False
    typed = tokens.between(start, end).strip(AROUND)
    # María de los Ángeles.
    proper = [each for each in typed.split() if words_of(each) not in vocabulary.particles]
    if len(typed.split()) > _MOST_WORDS and len(typed) > LONGEST_NAME:
        return len(proper) <= _MOST_WORDS and all(each[0].isupper() for each in proper)
    is_titled = len(words) <= 2 and typed.istitle() and tokens.typed(start).isalpha()
    is_titled |= len(words) == _MOST_WORDS and typed.istitle() and len(typed) <= LONGEST_NAME
    return is_titled or " " not in typed or not vocabulary.sentence_words.spans(words)


def _as_typed(tokens: Tokens, start: int, end: int, vocabulary: Vocabulary) -> str:
    """With any emoji, but no punctuation that belongs to the sentence around it."""
    name = tokens.between(start, end).strip(AROUND)
    keeps_its_stop = tokens.gap(end).startswith(".") and "." in name
    return name + "." * (keeps_its_stop and _is_abbreviated(tokens, end - 1, vocabulary))
