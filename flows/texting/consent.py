"""Finding a carrier's word, or any plain request to stop, in a text as people send it.

`read` is the one place where that is decided, for seats, the crowd and strangers alike.
"""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import pairwise
from typing import NamedTuple

from flows.context import Inbound
from flows.texting import automatic, parsing
from flows.wording import carrier_words, languages
from flows.wording.gsm import for_sms
from flows.wording.names import fold, one_line
from flows.wording.tokens import Tokens
from flows.wording.vocabulary import Vocabulary

# What follows one of these commands is a card or table talk, whatever it says.
WITH_OWN_WORDS = ("RED", "GREEN", "VETO", "UNVETO", "SAY", "WRITE")
_LONGEST_READ = 400
_DASHED_SIGNATURE = re.compile(r"\s-.*")
_STOP_AND_A_NAME = re.compile(r"\s*STOP +[A-Z][a-z]")


class Consent(NamedTuple):
    """The carrier's word that a text comes to, if any."""

    word: str = ""
    # It was a request, and not one of the words that carriers reserve.
    in_own_words: bool = False


class Sender(NamedTuple):
    """What is known of whoever sent a text. The functions are called only when it matters."""

    vocabulary: Vocabulary
    is_seated: bool
    has_opted_out: bool
    # The folded names of the cards that they may choose, and our latest texts to them.
    cards: Callable[[], Collection[str]]
    sent: Callable[[], Iterable[str]]
    # Their text may be a written answer, which can say anything.
    is_writing: bool = False


def read(inbound: Inbound, sender: Sender) -> Consent:
    """A quotation of our own text says nothing of consent, nor does a card that is on offer."""
    body, text = inbound.body, parsing.first_line(inbound.body)
    if inbound.is_knock and sender.has_opted_out:
        return Consent("start")
    # Twilio takes YES for START, which from a host who has not opted out would deal.
    if inbound.keyword and (sender.has_opted_out or inbound.keyword != "start"):
        return Consent(inbound.keyword)
    # The last part of a reaction to the welcome may be just "opt out", and a quotation mark.
    if automatic.is_cut_off(body) and fold(text) == "optout":
        return Consent()
    if word := carrier_words.carrier_word(text):
        return Consent(word)
    command, _ = parsing.split_command(text, sender.vocabulary)
    if sender.is_writing:
        if automatic.quotes_us(body, sender.sent):
            body = automatic.without_our_words(body, sender.sent())
        return Consent("stop" if _is_a_plain_request(body) else "", in_own_words=True)
    if (sender.is_seated and command in WITH_OWN_WORDS) or not word_in(body):
        return Consent()
    if automatic.is_automatic(body, {}, sender.vocabulary):
        body = automatic.without_our_words(body, sender.sent())
    rest = _without_cards(body, sender.cards(), sender.vocabulary)
    return Consent(word_in(rest) or "", in_own_words=True)


def _without_cards(body: str, cards: Collection[str], vocabulary: Vocabulary) -> str:
    """Only a name that itself reads as consent goes, or a card called Me would hide a request."""
    tokens = Tokens(body[:_LONGEST_READ])
    for start in range(len(tokens)):
        for end in range(len(tokens), start, -1):
            typed = tokens.between(start, end)
            names = ["".join(tokens.folded[start:end])]
            if "&" in typed:
                names += [fold(typed.replace("&", word)) for word in vocabulary.words_for_and]
            if any(name in cards for name in names) and word_in(typed):
                return f"{tokens.between(0, start)}. {tokens.between(end, len(tokens))}"
    return body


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
        self.topic, self.refusal, self.request, self.keep, self.correction = (
            re.compile(rf"\b(?:{listed(key)})\b")
            for key in ("topics", "refusals", "requests", "keeps", "corrections")
        )
        self.clause_end = re.compile(rf"[.,!?;~\n]|\s-|\b(?:{listed('signatures')})\b")
        self.signature = re.compile(rf"(?:~|\b(?:{listed('signatures')})\b).*")


_patterns = languages.from_every_vocabulary(_Patterns)


def _plain(body: str) -> str:
    lines = filter(None, map(one_line, body[:_LONGEST_READ].splitlines()))
    return "\n".join(map(for_sms, lines)).casefold().replace("'", "")


def _clauses(text: str) -> list[str]:
    return list(map(_bare, _patterns().clause_end.split(text)))


def _asks_for_no_texts(clauses: list[str]) -> bool:
    patterns = _patterns()
    meant = [clause for clause in clauses if not patterns.keep.search(clause)]
    is_refusing = any(map(patterns.topic.search, meant)) and any(
        map(patterns.refusal.search, meant)
    )
    return is_refusing or any(map(patterns.request.search, meant))


def _is_a_plain_request(body: str) -> bool:
    """`Please stop` is one, and `Stop, thief!` and `Go away` are not."""
    text, patterns = _plain(body), _patterns()
    if _asks_for_no_texts(_clauses(text)) or _STOP_AND_A_NAME.match(body):
        return True
    first = _bare(_DASHED_SIGNATURE.sub("", patterns.signature.sub("", text.partition("\n")[0])))
    if not (patterns.stops.fullmatch(first) or patterns.words.fullmatch(first)):
        return False
    words = (first, *first.split(), *map(" ".join, pairwise(first.split())))
    return any(carrier_words.carrier_word(each) in carrier_words.OPT_OUT for each in words)


def word_in(body: str) -> str | None:
    """The carrier's word that this text comes to, with any signature and courtesies set aside."""
    text, patterns = _plain(body), _patterns()
    if _asks_for_no_texts(clauses := _clauses(text)):
        return "stop"
    # Stop! I meant 4.
    if any(map(patterns.correction.search, clauses)):
        return None
    if _STOP_AND_A_NAME.match(body) or any(map(patterns.stops.fullmatch, clauses)):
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


def starts_a_signature(line: str) -> bool:
    return _patterns().signature.match(line.casefold()) is not None


def twilio_answers(body: str) -> bool:
    """Twilio confirms an opt-out by itself only if the whole text is one of its words."""
    return body.strip().casefold() in carrier_words.OPT_OUT
