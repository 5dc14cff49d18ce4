"""A text that is written as a letter: `Dear Ana, number five please. Love, Gran`."""

from flows.texting.naming import Names
from flows.wording.tokens import Tokens, words_of
from flows.wording.vocabulary import Vocabulary

_LONGEST_SIGNATURE = 3
_DASHES = frozenset("-~—–")


def contents(tokens: Tokens, sender: str, cards: Names[int], vocabulary: Vocabulary) -> Tokens:
    """What lies between the salutation and the signature. A card's name is neither."""
    words = tokens.words

    def is_a_name(start: int, end: int) -> bool:
        barred = (vocabulary.chat, vocabulary.negations, vocabulary.sentence_words)
        return not any(cards.find(words[start:end])) and all(
            tokens.typed(at).istitle()
            and vocabulary.number((words[at],)) is None
            and not any((words[at],) in phrases for phrases in barred)
            for at in range(start, end)
        )

    start, end = 0, len(words)
    greeted = vocabulary.salutations.after(words)[-1]
    if greeted and greeted + 1 in tokens.clause_starts and is_a_name(greeted, greeted + 1):
        start = greeted + 1
    last = vocabulary.closers.before(words, end)[0]
    for at in range(max(last - _LONGEST_SIGNATURE, start + 1), last):
        sign_off = max(vocabulary.sign_offs.before(words, at)[0], start + 1)
        is_known = words[at:last] == words_of(sender) or words[at : at + 1] in vocabulary.kin
        is_known &= not cards.exactly(words[at - 1 : last]) and not cards.exactly(words[at:last])
        is_set_off = sign_off < at or not _DASHES.isdisjoint(tokens.gap(at))
        if (is_known and (at + 1 == last or is_a_name(at, last))) or (
            is_set_off and is_a_name(at, last)
        ):
            end = sign_off
            break
    return tokens if (start, end) == (0, len(words)) else Tokens(tokens.between(start, end))
