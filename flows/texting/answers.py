"""A text as a written answer."""

from flows.texting import consent
from flows.wording.names import one_line
from flows.wording.tokens import Tokens, words_of
from flows.wording.vocabulary import Vocabulary

_DASHES = "-—–"
_LONGEST_SIGNATURE = 2
# Twilio's longest.
_LONGEST_READ = 1600


def words_in(body: str, sender: str, vocabulary: Vocabulary) -> str:
    """All its lines as one, less a signature."""
    lines = list(filter(None, map(one_line, body[:_LONGEST_READ].splitlines())))
    ends = (at for at in range(1, len(lines)) if _is_a_signature(lines[at], sender, vocabulary))
    text = " ".join(lines[: next(ends, None)])
    words, _, name = text.rpartition(" -")
    return words if words and _is_their_name(name, sender, vocabulary) else text


def _is_a_signature(line: str, sender: str, vocabulary: Vocabulary) -> bool:
    if consent.starts_a_signature(line) or not line.strip(_DASHES):
        return True
    words = Tokens(line).words
    after = vocabulary.sign_offs.after(words)[-1]
    name = line.split()[-1].lstrip(_DASHES)
    is_a_name = len(words) - after <= _LONGEST_SIGNATURE and name.istitle()
    return (is_a_name and bool(after or line[0] in _DASHES)) or _is_their_name(
        line, sender, vocabulary
    )


def _is_their_name(text: str, sender: str, vocabulary: Vocabulary) -> bool:
    words = Tokens(text).words
    words = words[vocabulary.sign_offs.after(words)[-1] :]
    return bool(words) and (words == words_of(sender) or words in vocabulary.kin)
