"""Lines and Asks as the texts that carry them."""

from collections.abc import Iterable

from flows.games.ask import Ask, Line
from flows.wording.gsm import for_sms, is_gsm, segments

NOTICE = "Msg&data rates may apply. STOP to opt out."

# Twilio refuses a longer body.
_LONGEST = 1600


def plain(line: Line, names: Iterable[str] = ()) -> str:
    text = _prose(line.text, names)
    return text if len(text) <= _LONGEST else text[: _LONGEST - 3] + "..."


def prompt(ask: Ask, names: Iterable[str] = ()) -> str:
    """The menu under the fullest headline that costs no more than the shortest."""
    names = list(names)
    menu = "".join(f"\n{each.number} {_line(each.label, names)}" for each in ask.options)
    best, least = "", 0
    for headline in ask.headlines:
        text = _prose(headline, names) + menu
        cost = segments(text)
        if not best or cost < least:
            best, least = text, cost
        if cost == 1:
            break
    return best


def _prose(text: str, names: Iterable[str]) -> str:
    """Only an option's line may start with a digit, whatever guests are called."""
    names = list(names)
    lines = (_line(each, names) for each in text.splitlines())
    return "\n".join(f"- {line}" if line[:1].isdigit() else line for line in lines)


def _line(text: str, names: list[str]) -> str:
    # A name in another script would triple the cost of everyone's texts.
    if not is_gsm(text):
        for name in sorted(names, key=len, reverse=True):
            if not is_gsm(name):
                text = text.replace(name, for_sms(name, keep_scripts=False) or "?")
    return for_sms(text)
