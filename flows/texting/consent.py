"""Finding a carrier's word, or any plain request to stop, in a text as people send it."""

import re

from flows.wording import carrier_words
from flows.wording.gsm import for_sms
from flows.wording.names import one_line

_THANKS = r"please|pls|plz|(?:many )?thanks?(?: you)?(?: so much)?|thx|ty|cheers|merci|svp"
_FILLER = r"now|ok|okay|no|just|hi|hey|hello|sorry|i said|(?:can|could|would) you"
# These mean nothing else at a party, whatever comes with them. CANCEL, END and QUIT may.
_STOP = r"stop(?: stop)*|stop ?all|unsubscribe|opt ?out|revoke|arret(?:t|e|ez)?|remove me"
_TEXTS = r"(?:all |any |the |these |those |your |more )*(?:texts?|messages?|msgs?|sms)"
_US = r"(?:me|us|this number|my number)"
_REQUESTS = (
    r"(?<!dont )(?<!not )(?:stop|quit) (?:texting|messaging|contacting|spamming|sending|receiving)",
    rf"(?:stop|cancel|no more) {_TEXTS}",
    rf"(?:do not|dont|never) (?:text|message|contact) {_US}",
    rf"(?:do not|dont) (?:send {_US}|send|want(?: to get| to receive)?) {_TEXTS}",
    r"(?:want|like|wish|need) to (?:unsubscribe|opt out)",
    rf"unsubscribe {_US}|opt {_US} out|leave me alone|(?:remove|delete|lose) my number",
    rf"(?:remove|delete|take) {_US} (?:from|off|off of) (?:your|this|the) list",
)
_REQUEST = re.compile(rf"\b(?:{'|'.join(_REQUESTS)})\b")
_CLAUSE_END = re.compile(r"[.,!?;~\n]|\s-|\bsent (?:from|via|with)\b")
_SIGNATURE = re.compile(r"(?:~|\bsent (?:from|via|with)\b).*")
_DASHED_SIGNATURE = re.compile(r"\s-.*")
_STOP_AND_A_NAME = re.compile(r"\s*STOP +[A-Z][a-z]")


def _amid(words: str, padding: str) -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{padding}) )*({words})(?: (?:{padding}))*")


_STOPS = _amid(_STOP, f"{_THANKS}|{_FILLER}")
_WORDS = _amid("|".join(sorted(carrier_words.CARRIER_WORDS)), _THANKS)


def word_in(body: str) -> str | None:
    """The carrier's word that this text comes to, with any signature and courtesies set aside."""
    lines = filter(None, map(one_line, body[:400].splitlines()))
    text = "\n".join(map(for_sms, lines)).casefold().replace("'", "")
    clauses = map(_bare, _CLAUSE_END.split(text))
    if _STOP_AND_A_NAME.match(body) or any(
        _STOPS.fullmatch(each) or _REQUEST.search(each) for each in clauses
    ):
        return "stop"
    first = _SIGNATURE.sub("", text.partition("\n")[0])
    if found := _WORDS.fullmatch(_bare(first)):
        return found[1]
    # After CANCEL, a dash more likely brings a correction than a name.
    found = _WORDS.fullmatch(_bare(_DASHED_SIGNATURE.sub("", first)))
    return found[1] if found and found[1] not in carrier_words.OPT_OUT else None


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text))


def twilio_answers(body: str) -> bool:
    """Twilio confirms an opt-out by itself only if the whole text is one of its words."""
    return body.strip().casefold() in carrier_words.OPT_OUT
