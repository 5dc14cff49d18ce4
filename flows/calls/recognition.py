"""Reading what a recogniser heard. Only a whole utterance with one meaning counts."""

from flows.calls.keypad import MENU, REPEAT
from flows.calls.phrases import offer
from flows.calls.state import Heard
from flows.channels.voice import SpeechWriter
from flows.games.ask import WRITE, Answer, Ask
from flows.games.rulebook import Rule
from flows.texting import introductions, parsing, questions
from flows.texting.hints import meaning as explained
from flows.texting.loose_moves import Choices, Doubt
from flows.wording.language import Language
from flows.wording.message import Phrase, msg, sentences
from flows.wording.names import fold, one_line
from flows.wording.tokens import Tokens
from flows.wording.writer import Writer

_SURE = 0.6
# Recognisers doubt names more than words. A wrong one is read back, and costs no move.
_SURE_OF_A_NAME = 0.3
_MOST_WORDS = 16
_KEYS = {"repeat": REPEAT, "menu": MENU}


def hints(ask: Ask, language: Language) -> list[str]:
    names = [SpeechWriter(language)(option.name or option.label) for option in ask.options]
    numbers = [str(option.number) for option in ask.options]
    words = [extra.word for extra in ask.extras] + [WRITE] * bool(ask.blank)
    said = (language.vocabulary.command_name(word).lower() for word in words)
    return [*names, *numbers, *said, *language.vocabulary.call_words]


def meaning(
    heard: Heard, ask: Ask, known: list[Rule], language: Language
) -> Answer | str | Phrase | None:
    """An answer, the key that the words stand for, a reply to them, or None."""
    text, write = one_line(heard.words), Writer(language)
    tokens, vocabulary = Tokens(text), language.vocabulary
    if not _is_sure(heard, _SURE) or len(tokens) > _MOST_WORDS:
        return None
    if exact := _exact(text, ask, language):
        return exact[0] if len(exact) == 1 else None
    if ask.blank and (written := parsing.written(text, vocabulary)):
        return None if _is_masked(heard) else written
    for name, phrases in vocabulary.call_keys.items():
        if tokens.words in phrases:
            return _KEYS[name]
    about, _ = questions.subjects(tokens, write, has_question_mark=False)
    glossary = about and questions.Glossary(known, ask, write)
    if glossary and (question := next(filter(None, map(glossary.look_up, about)), None)):
        return explained(question)
    loose = Choices.of(ask, write).read(tokens)
    if isinstance(loose, Doubt):
        likely = (
            offer(each.label, each.number) for each in ask.options if each.number in loose.numbers
        )
        return sentences(msg("I'm not sure of that."), *likely)
    # An order is not taken by ear: "2 1" could as well be twenty-one.
    return loose if loose and not loose.order and (loose.word or ask.option(loose.number)) else None


def _exact(text: str, ask: Ask, language: Language) -> list[Answer]:
    said, write, misheard = fold(text), Writer(language), language.vocabulary.misheard
    answers = {
        parsing.by_number(text, ask, write),
        parsing.by_label(text, ask, write),
        Answer(misheard[said]) if said in misheard else None,
        *(
            Answer(option.number)
            for option in ask.options
            if said and said == fold(SpeechWriter(language)(option.label))
        ),
    }
    offered = [each for each in answers if each and ask.option(each.number)]
    worded = parsing.with_word(text, ask, frozenset(extra.word for extra in ask.extras), write)
    return offered or ([worded] if worded else [])


def name(heard: Heard, language: Language) -> str:
    """The name in "Oh, hello, this is Rose."; empty if that was unclear, or the room's chatter."""
    if not _is_sure(heard, _SURE_OF_A_NAME) or _is_masked(heard):
        return ""
    words = introductions.name_in(one_line(heard.words), language.vocabulary).split()
    return " ".join(word[0].upper() + word[1:] for word in words)


def sentence(heard: Heard) -> str:
    return one_line(heard.words) if _is_sure(heard, _SURE) and not _is_masked(heard) else ""


def answer(heard: Heard) -> str:
    """Words that will be read back, and so need be no surer than a name."""
    return (
        one_line(heard.words) if _is_sure(heard, _SURE_OF_A_NAME) and not _is_masked(heard) else ""
    )


def _is_masked(heard: Heard) -> bool:
    """The recogniser puts stars in a rude word."""
    return "*" in heard.words


def _is_sure(heard: Heard, floor: float) -> bool:
    # Twilio does not promise a confidence.
    return heard.confidence is None or heard.confidence >= floor
