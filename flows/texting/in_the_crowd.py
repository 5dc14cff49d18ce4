"""A text or a tap from someone in the crowd. A billed phone is answered only if it asks."""

from flows.channels.channel import Menu
from flows.channels.registry import channel_of
from flows.commands import own_language
from flows.context import Context, Inbound
from flows.crowd import membership, voting, words
from flows.games.ask import Answer
from flows.limits import budget, rates
from flows.rooms import chairs, opening, rules, seating
from flows.rooms.session import Session
from flows.texting import (
    codes,
    entering,
    introductions,
    language_requests,
    loose_commands,
    parsing,
    which_language,
)
from flows.texting.loose_commands import Command
from flows.texting.loose_moves import Choices
from flows.wording import carrier_words
from flows.wording.message import Forms, Phrase, Remedy, msg, sentences, stacked
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens
from models import outbox
from models.contacts import Contact
from models.crowd import members, polls
from models.crowd.members import Member

_LONGEST_LOOSE, _MOST_WORDS_OF_A_GUESS = 160, 2
# These only read the room.
_QUESTIONS = ("?", "HAND", "BACK", "SCORE", "SCORES", "ROW", "ROWS", "RULES", "MENU")
COMMANDS = (*_QUESTIONS, "NAME", "SEAT", "CROWD", "LEAVE", "LANGUAGE")
_TOO_SOON = msg("That came before this ballot, so it didn't count.")


def hear(context: Context, inbound: Inbound, contact: Contact, member: Member, word: str) -> None:
    """`word` is the carrier's word that the text is, if it is one."""
    membership.move_to(context, member, inbound.address, inbound.line)
    text = parsing.first_line(inbound.body)
    if not member.billed and member.here and (number := _number(context, text)) is not None:
        _vote(context, member, number)
        return
    session = Session.peek(context, member.room)
    if session is None:
        return
    code = codes.code_in(inbound.body, context.language.vocabulary)
    is_ours = code and code.code in (member.room, session.room.dial_code)
    other = None
    if code and not (is_ours or inbound.room or _named_card(session, text)):
        other = opening.guess(context, code.code, inbound.address)
    if code and other:
        entering.by_text(other, inbound, contact, code.name)
    elif not _is_let_in(session, member):
        # One who has just been told why needs no more.
        is_asking = is_ours or _read(session, member, text) == Command("SEAT")
        if is_asking and not context.replies:
            _try_the_table(context, inbound, contact, member)
    elif inbound.tap:
        if inbound.tap.answers(poll := session.room.crowd.poll):
            _vote(context, member, inbound.tap.number, poll)
    elif code and is_ours:
        is_watching = entering.without_the_crowd(inbound.body, context.language.vocabulary)
        _act(context, member, Command("SEAT" if is_watching is None else "CROWD"))
    elif word:
        _act(context, member, Command("MENU" if word in carrier_words.HELP else "?"))
    else:
        reading = _read(session, member, text)
        if not (isinstance(reading, Answer) and _is_too_soon(session, member, text)):
            _act(context, member, reading)


def _is_too_soon(session: Session, member: Member, text: str) -> bool:
    """Whether a vote comes from someone who reads ballots by text, and has yet to get this one.

    It would be a guess, or meant for the last ballot. They are sent this one, unless it is queued.
    """
    context, room, ask = session.context, session.room, voting.open_poll(session)
    if not (ask and member.billed) or room.watched or parsing.by_label(text, ask, context.writer):
        return False
    ballots = outbox.ballots_to(context.db, room.code, member.address)
    copies = [each for each in ballots if each.poll == room.crowd.poll]
    if not ballots or any(each.may_have_arrived for each in copies):
        return False
    if all(each.status != "queued" for each in copies) and rates.may_chatter(
        context, member.address
    ):
        membership.say(context, member, _answer(session, member, "?", _TOO_SOON))
    return True


def _is_let_in(session: Session, member: Member) -> bool:
    """At a budget a billed member is told once, since all that they send is paid for."""
    context, is_spent = session.context, member.billed and budget.is_spent_for_crowd(session)
    if member.here != is_spent:
        return member.here
    if not (locked := Session.find(context, member.room)):
        return False
    if is_spent:
        membership.step_out(locked, member)
        membership.say(context, member, membership.SPENT)
        return False
    try:
        membership.come_back(locked, member)
    except Refusal:
        return False
    return True


def _try_the_table(context: Context, inbound: Inbound, contact: Contact, member: Member) -> None:
    """Whom the crowd has shut out may sit as any newcomer may, or is told why not."""
    if session := Session.find(context, member.room):
        if chairs.free(session) < 1:
            membership.check_door(session, member.address, member.phone, is_new=False)
        else:
            seating.check_door(session, member.address)
            membership.leave(session, member)
            entering.enter(session, inbound, contact, "" if member.naming else member.name)


def _number(context: Context, text: str) -> int | None:
    return parsing.number(text, context.writer) if len(text) <= _LONGEST_LOOSE else None


def _named_card(session: Session, text: str) -> Answer | None:
    ask, write = voting.open_poll(session), session.context.writer
    if ask is None or len(text) > parsing.LONGEST_MOVE:
        return None
    own = parsing.by_label(text, ask, write) or parsing.by_number(text, ask, write)
    return own or which_language.as_others_see_it(session, text, ask)


def _read(session: Session, member: Member, text: str) -> Answer | Command | None:
    context, write = session.context, session.context.writer
    vocabulary = write.language.vocabulary
    word, rest = parsing.split_command(text, vocabulary)
    if (number := _number(context, text)) is not None:
        return Answer(number)
    if card := _named_card(session, text):
        return card
    if word in COMMANDS and not rest and text:
        return Command(word)
    if language := language_requests.asked(text):
        return language
    if word in ("NAME", "RENAME"):
        return Command("NAME", introductions.given_name(rest, vocabulary))
    tokens = Tokens(text if len(text) <= _LONGEST_LOOSE else "")
    if tokens.words in vocabulary.a_seat:
        return Command("SEAT")
    asked = loose_commands.whole(tokens, vocabulary) or loose_commands.misspelt(tokens, vocabulary)
    if isinstance(asked, Command) and asked.word in COMMANDS:
        return asked
    ask = voting.open_poll(session)
    loose = Choices.of(ask, write).read(tokens) if ask and tokens else None
    if isinstance(loose, Answer):
        return loose
    # A player would be asked whether they meant it. That costs a text, and a vote can be changed.
    if loose and len(loose.numbers) == 1 and len(tokens) <= _MOST_WORDS_OF_A_GUESS:
        return Answer(loose.numbers[0])
    name = introductions.name_in(text, vocabulary) if member.naming else ""
    return Command("NAME", name, is_loose=True) if name else None


def _act(context: Context, member: Member, reading: Answer | Command | None) -> None:
    if isinstance(reading, Answer):
        _vote(context, member, reading.number or 0)
    elif not rates.may_chatter(context, member.address):
        pass
    elif reading:
        try:
            told = command(context, member, reading.word, reading.words)
        except Refusal as refusal:
            membership.say(context, member, refusal.wording)
            return
        # They were asked for their name, and are not paid to be told it.
        if not (member.billed and reading.word == "NAME" and reading.is_loose):
            membership.say(context, member, told)
    elif not member.billed:
        membership.say(context, member, words.menu(member, has_polls=False))


def _vote(context: Context, member: Member, number: int, poll: str | None = None) -> None:
    outcome = voting.cast(context, member, number, poll)
    if not member.billed:
        membership.say(context, member, words.receipt(outcome, number))


def command(context: Context, member: Member, word: str, rest: str) -> Phrase | Menu:
    """Carry out one of `COMMANDS` and return its reply, or refuse."""
    load = Session.peek if word in _QUESTIONS else Session.find
    session = load(context, member.room)
    # They may have been seated or removed while this waited for the room.
    if session is None or members.by_id(context.db, member.room, member.id) is None:
        raise Refusal(msg("You're no longer in the crowd."))
    if word == "NAME":
        if not rest:
            raise Refusal(msg("You're {name}.", name=member.name), "NAME")
        membership.rename(session, member, rest)
        return msg("You're now {name}.", name=member.name)
    if word == "LANGUAGE":
        told = own_language.adopt(context, rest)
        membership.set_language(session, member, context.language.code)
        return told
    if word in ("SEAT", "CROWD"):
        membership.want_a_seat(session, member, is_wanted=word == "SEAT")
        return words.place(session, member)
    if word == "LEAVE":
        membership.leave(session, member)
        left = msg("You've left.")
        return Forms(
            sentences(left, msg("Text {code} to come back.", code=member.room)), left, left
        )
    return _answer(session, member, word)


def _answer(
    session: Session, member: Member, word: str, lead: Phrase | None = None
) -> Phrase | Menu:
    """`lead` goes above a ballot on which they have not voted."""
    if word == "MENU":
        return words.menu(member, has_polls=session.rules.has_polls)
    if word == "RULES":
        return stacked(*(rule.wording for rule in rules.in_force(session)), words.role(session))
    if word not in ("?", "HAND", "BACK"):
        return words.scores(session, member)
    if session.room.risky and session.playing and channel_of(member.address).filtered:
        return sentences(msg("This game's cards can't be texted. Watch the TV."), Remedy("SCORE"))
    if ask := voting.open_poll(session):
        poll = session.room.crowd.poll
        chosen = ask.option(polls.vote_of(session.context.db, member.id, poll))
        return Menu(poll, ask, msg("You voted for {card}.", card=chosen.label) if chosen else lead)
    return stacked(words.situation(session), words.place(session, member))
