"""What a guest is told when their text was no move or command, and what they could send."""

from collections.abc import Sequence

from flows.games.ask import Ask
from flows.rooms import opening
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting.loose_moves import Doubt
from flows.texting.questions import Question
from flows.wording.message import (
    Forms,
    Passage,
    Phrase,
    Remedy,
    Typed,
    as_written,
    msg,
    one_of,
    sentences,
    stacked,
)

TO_OPT_OUT = msg("{command} to opt out.", command="STOP")


def to_give_the_command(word: str) -> Phrase:
    return msg("For the command, text {command}.", command=Typed(word))


def to_give_a_name(name: str) -> Phrase:
    return sentences(msg("You're {name}.", name=name), Remedy("NAME"))


def for_a_writer(ask: Ask) -> Phrase:
    if ask.chosen is None:
        return msg("Text your answer in words, or as one emoji.")
    return sentences(
        msg("Your answer is in: {answer}.", answer=as_written(ask.chosen.text)), Remedy("CHANGE")
    )


def hint(session: Session, seat: Seat, ask: Ask | None, likely: Sequence[str] = ()) -> Phrase:
    """`likely` has the commands that the text may have meant."""
    if not seat.here:
        return sentences(msg("You're away."), Remedy("BACK"))
    if question := opening.question(session, seat):
        return question
    if seat.naming and not seat.prompt.sent:
        asked = msg("This is Partyline, a party game. What's your name?")
        return sentences(asked, msg("Text {command} and your name.", command=Typed("NAME")))
    if session.is_set_aside:
        return session.rules.blurb
    try_these = msg("You could try {commands}.", commands=one_of(map(Typed, likely)))
    if likely and not (ask and (ask.owed or ask.writing) and not session.room.paused):
        return sentences(msg("I can't read that."), try_these, Remedy("MENU"))
    if not ask or session.room.paused:
        return sentences(msg("Nothing to pick right now."), Remedy("MENU"))
    if ask.writing:
        return for_a_writer(ask)
    typed = msg("Text just one number, {numbers}.", numbers=ask.numbers)
    return sentences(typed, try_these if likely else Remedy("HAND"), Remedy("MENU"))


def help_for(session: Session, seat: Seat, ask: Ask | None) -> Phrase:
    """For a guest whom hints have not helped: one example to copy."""
    if not seat.here:
        example: Phrase = Remedy("BACK")
    elif seat.naming and not seat.prompt.sent:
        example = msg("To give your name, send {command} and then the name.", command=Typed("NAME"))
    elif ask and ask.writing and not session.room.paused:
        return for_a_writer(ask)
    elif ask and not session.room.paused:
        first = ask.options[0]
        example = msg("To choose {choice}, send just {number}.", number=first.number)
        example = example.given(choice=first.called)
    else:
        example = msg("There's nothing to pick yet.")
    return further(sentences(msg("I can't read that."), example))


def further(words: Phrase) -> Phrase:
    return sentences(words, Remedy("?"), Remedy("MENU"))


def ask_back(ask: Ask, doubt: Doubt) -> Phrase:
    options = [option for option in ask.options if option.number in doubt.numbers]
    names = [option.called for option in options]
    typed = [
        Passage((option.number, Typed(doubt.word) if doubt.word else ""), " ") for option in options
    ]
    question = msg("Did you mean {choices}?", choices=one_of(names))
    how = msg("If so, text {numbers}.", numbers=one_of(typed))
    return sentences(question, how)


def meaning(question: Question) -> Phrase:
    if not question.about:
        return sentences(msg("I can explain only the cards that you can see."), Remedy("RULES"))
    told = stacked(*(rule.wording for rule in question.about))
    if question.number is None:
        return told
    how = msg("To choose it, text {number}.", number=question.number)
    return Forms(sentences(told, how), told)
