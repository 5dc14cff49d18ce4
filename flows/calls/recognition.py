"""Reading what a recogniser heard. Only a whole utterance with one meaning counts."""

import re

from flows.calls.keypad import MENU, REPEAT
from flows.calls.state import Heard
from flows.channels.voice import SpeechWriter
from flows.games.ask import Answer, Ask
from flows.texting import parsing
from flows.wording.language import Language
from flows.wording.names import fold, one_line
from flows.wording.writer import Writer

_SURE = 0.6
# Recognisers doubt names more than words. A wrong one is read back, and costs no move.
_SURE_OF_A_NAME = 0.3
_LONGEST_NAME = 3
_SOUNDS_LIKE = {"won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8}
_KEYS = {"repeat": REPEAT, "again": REPEAT, "star": REPEAT, "menu": MENU, "zero": MENU, "0": MENU}
_INTRODUCTION = re.compile(
    r"(?i)^(?:(?:oh|um|uh|hi|hello|hey)\b\W*)*(?:(?:my name is|my name's|this is|it's|i'm|i am) )?"
)


def hints(ask: Ask, language: Language) -> list[str]:
    names = [SpeechWriter(language)(option.name or option.label) for option in ask.options]
    numbers = [str(option.number) for option in ask.options]
    return [*names, *numbers, *(extra.word.lower() for extra in ask.extras), "repeat", "menu"]


def meaning(heard: Heard, ask: Ask, language: Language) -> Answer | str | None:
    """An answer, the key that the words stand for, or None if they are unclear."""
    if not _is_sure(heard, _SURE):
        return None
    text, write = one_line(heard.words), Writer(language)
    said = fold(text)
    answers = {
        parsing.by_number(text, ask, write),
        parsing.by_label(text, ask, write),
        Answer(_SOUNDS_LIKE[said]) if said in _SOUNDS_LIKE else None,
        *(
            Answer(option.number)
            for option in ask.options
            if said and said == fold(SpeechWriter(language)(option.label))
        ),
    }
    # An order is not taken by ear: "2 1" could as well be twenty-one.
    offered = [each for each in answers if each and ask.option(each.number)]
    if offered:
        return offered[0] if len(offered) == 1 else None
    words = frozenset(extra.word for extra in ask.extras)
    return parsing.with_word(text, ask, words, write) or _KEYS.get(said)


def name(heard: Heard) -> str:
    """The name in "Oh, hello, this is Rose."; empty if that was unclear, or the room's chatter."""
    words = _INTRODUCTION.sub("", one_line(heard.words).replace("’", "'")).strip(" .,!?").split()
    # The recogniser masks a rude word with stars.
    if not _is_sure(heard, _SURE_OF_A_NAME) or len(words) > _LONGEST_NAME or "*" in heard.words:
        return ""
    return " ".join(word[0].upper() + word[1:] for word in words)


def _is_sure(heard: Heard, floor: float) -> bool:
    # Twilio does not promise a confidence.
    return heard.confidence is None or heard.confidence >= floor
