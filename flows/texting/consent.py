"""Finding a carrier's word, or any plain request to stop, in a text as people send it."""

import re

from flows.wording import carrier_words
from flows.wording.gsm import for_sms
from flows.wording.names import one_line

_POLITE = (
    r"(?:please|pls|plz|(?:many )?thanks?(?: you)?(?: so much| very much)?|thx|ty|cheers|merci|svp"
    r"|now|ok|okay|no|just|hi|hey|hello|sorry|(?:can|could|would) you)"
)
# These mean nothing else at a party, whatever sentence follows. CANCEL, END and QUIT may.
_STOP = r"stop(?: stop)*|stop ?all|unsubscribe|opt ?out|revoke|arret(?:t|e|ez)?"
_TEXTS = r"(?:(?:all |any )?(?:the |these |those |your |more )?(?:texts?|messages?|msgs?|sms))"
_US = r"(?:me|us|this number|my number)"
_REQUEST = (
    rf"(?:stop|quit) (?:texting|messaging|contacting|sending)(?: {_US})?(?: {_TEXTS})?"
    rf"|(?:stop|cancel|end|no more) {_TEXTS}"
    rf"|(?:do not|dont|never) (?:text|message|contact) {_US}(?: again| any ?more)?"
    rf"|i (?:do not|dont) want (?:to get |to receive )?{_TEXTS}(?: any ?more)?"
    rf"|i (?:want|would like|wish) to (?:unsubscribe|opt out)"
    rf"|unsubscribe {_US}|opt {_US} out|leave me alone"
    rf"|(?:remove|delete|take) {_US} (?:from|off|off of) (?:your|this|the) list"
    r"|(?:remove|delete|lose) my number"
)
_SIGNATURE = re.compile(r"\s[-~]|~|\bsent (?:from|via|with)\b")
_ONLY_POLITE = re.compile(rf"{_POLITE}(?: {_POLITE})*")


def _politely(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{_POLITE} )*({words})(?: {_POLITE})*")


_STOPS, _REQUESTS = _politely(_STOP), _politely(rf"(?:stop )?(?:{_REQUEST})")
_WORDS = _politely("|".join(sorted(carrier_words.CARRIER_WORDS)))


def word_in(body: str) -> str | None:
    """The carrier's word that this text comes to, with any signature and courtesies set aside."""
    lines = [for_sms(line).casefold() for line in map(one_line, body[:400].splitlines()) if line]
    first = _sentences(lines[0]) if lines else []
    if first and _STOPS.fullmatch(first[0]):
        return "stop"
    if any(_REQUESTS.fullmatch(each) for line in lines for each in _sentences(line)):
        return "stop"
    return found[1] if (found := len(first) == 1 and _WORDS.fullmatch(first[0])) else None


def _sentences(line: str) -> list[str]:
    """Each as bare words, less those that are mere courtesy."""
    said = _SIGNATURE.split(line)[0].replace("'", "")
    bare = (" ".join(re.findall(r"\w+", each)) for each in re.split(r"[.!?;]", said))
    return [each for each in bare if each and not _ONLY_POLITE.fullmatch(each)]


def twilio_answers(body: str) -> bool:
    """Twilio confirms an opt-out by itself only if the whole text is one of its words."""
    return body.strip().casefold() in carrier_words.OPT_OUT
