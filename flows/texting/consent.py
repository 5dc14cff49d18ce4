"""Finding a carrier's word, or any plain request to stop, in a text as people send it."""

import re

from flows.wording import carrier_words, languages
from flows.wording.gsm import for_sms
from flows.wording.names import fold, one_line
from flows.wording.vocabulary import Vocabulary

_DASHED_SIGNATURE = re.compile(r"\s-.*")
_STOP_AND_A_NAME = re.compile(r"\s*STOP +[A-Z][a-z]")


def _amid(words: str, padding: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{padding}) )*({words})(?: (?:{padding}))*")


class _Patterns:
    """The `consent` tables of these languages, as one."""

    def __init__(self, vocabularies: tuple[Vocabulary, ...]) -> None:
        def listed(*keys: str) -> str:
            return "|".join(p for each in vocabularies for key in keys for p in each.consent[key])

        words = sorted({*carrier_words.CARRIER_WORDS, *carrier_words.translated()})
        self.words = _amid("|".join(words), listed("thanks"))
        self.stops = _amid(listed("stops"), listed("thanks", "fillers"))
        self.request = re.compile(rf"\b(?:{listed('requests')})\b")
        self.clause_end = re.compile(rf"[.,!?;~\n]|\s-|\b(?:{listed('signatures')})\b")
        self.signature = re.compile(rf"(?:~|\b(?:{listed('signatures')})\b).*")


_patterns = languages.from_every_vocabulary(_Patterns)


def word_in(body: str) -> str | None:
    """The carrier's word that this text comes to, with any signature and courtesies set aside."""
    lines = filter(None, map(one_line, body[:400].splitlines()))
    text = "\n".join(map(for_sms, lines)).casefold().replace("'", "")
    patterns = _patterns()
    clauses = map(_bare, patterns.clause_end.split(text))
    if _STOP_AND_A_NAME.match(body) or any(
        patterns.stops.fullmatch(each) or patterns.request.search(each) for each in clauses
    ):
        return "stop"
    first = patterns.signature.sub("", text.partition("\n")[0])
    if found := patterns.words.fullmatch(_bare(first)):
        return carrier_words.carrier_word(found[1])
    # After CANCEL, a dash more likely brings a correction than a name.
    found = patterns.words.fullmatch(_bare(_DASHED_SIGNATURE.sub("", first)))
    word = carrier_words.carrier_word(found[1]) if found else None
    return None if word in carrier_words.OPT_OUT else word


def _bare(text: str) -> str:
    return " ".join(map(fold, re.findall(r"\w+", text)))


def twilio_answers(body: str) -> bool:
    """Twilio confirms an opt-out by itself only if the whole text is one of its words."""
    return body.strip().casefold() in carrier_words.OPT_OUT
