"""Commands that only ask: about the table, one's cards, the scores, the rules and the commands."""

from collections.abc import Iterator

from flows.channels.channel import Menu
from flows.commands import table
from flows.commands.guest import ANYONE, Guest, Role
from flows.commands.rows import Command, Offer, Request
from flows.crowd import words
from flows.games.ask import WRITE
from flows.games.party import SMALL_TABLE
from flows.games.rulebook import Rule, named
from flows.play import prompts, status, time_limit
from flows.play.cue import cue_of
from flows.rooms import rules
from flows.wording.message import (
    NOTHING,
    Phrase,
    Remedy,
    Typed,
    Wording,
    a_few_of,
    msg,
    sentences,
    series,
    stacked,
    term,
)
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens
from models.crowd import polls
from models.crowd.members import Member

ANY_WORDS = term("stands for a guest's own words", "x")
CANNOT_BE_TEXTED = sentences(
    msg("This game's cards can't be texted. Watch the TV."), Remedy("SCORE")
)
# After RULES: every card, or those on offer.
_ALL, _HAND = "ALL", "HAND"


@Command(
    "?",
    ANYONE,
    "Shows what is on the table and who is awaited, with the current prompt. "
    "The crowd gets the ballot, or its place in line",
    only_reads=True,
)
def _table(guest: Guest, request: Request) -> Phrase | Menu:
    if guest.member:
        return for_the_crowd(guest, guest.member)
    session, seat = guest.session, guest.own_seat
    seat.wants_copies |= session.is_a_writing_game and session.party.shares_a_tv
    game, ask = session.playing, None if session.room.paused else guest.ask
    if game is None:
        if session.game:
            session.say(seat, session.game.words(seat.id).standings(), brief=True)
        return hand(guest, request)
    if ask is None:
        return stacked(status.of_the_table(session, seat), game.words(seat.id).holding())
    prompts.show(session, seat, ask, status.above_a_menu(session, seat, ask))
    return NOTHING


def for_the_crowd(guest: Guest, member: Member, lead: Phrase | None = None) -> Phrase | Menu:
    """The ballot, or else what is going on. `lead` goes above a ballot that awaits their vote."""
    session = guest.session
    if not guest.may_see_cards:
        return CANNOT_BE_TEXTED
    if ask := guest.ask:
        poll = session.room.crowd.poll
        chosen = ask.option(polls.vote_of(session.context.db, member.id, poll))
        return Menu(poll, ask, msg("You voted for {card}.", card=chosen.label) if chosen else lead)
    return stacked(words.situation(session), words.place(session, member))


@Command(
    "HAND",
    ANYONE,
    "Sends the current prompt again",
    is_useful=lambda guest: guest.seat and guest.seat.here and guest.session.playing,
    shown_by="page",
    only_reads=True,
)
def hand(guest: Guest, _: Request) -> Phrase | Menu:
    if guest.member:
        return for_the_crowd(guest, guest.member)
    session, seat, ask = guest.session, guest.own_seat, guest.ask
    game = None if session.room.paused else session.playing
    if not seat.here:
        return sentences(msg("You're away."), Remedy("BACK"))
    if game is None:
        where = msg("You're {name}, in room {code}.", name=seat.name, code=session.room.code)
        return sentences(where, cue_of(session).sentence)
    if ask is None:
        said = game.words(seat.id)
        return sentences(said.situation(), status.waiting_for(session, seat), said.holding())
    if not prompts.is_unsent(session, seat, ask):
        prompts.show(session, seat, ask)
    return NOTHING


def _score_offers(guest: Guest) -> Iterator[Offer]:
    if guest.session.game:
        yield Offer(msg("Scores"), msg("For the scores"), (1,))
    else:
        yield Offer(None, msg("To hear who's here"), (1,))


@Command(
    "SCORE",
    ANYONE,
    "Gives the scores, and in Après everyone's row",
    aliases=("SCORES", "ROW", "ROWS"),
    offers=_score_offers,
    only_reads=True,
)
def _score(guest: Guest, _: Request) -> Phrase:
    session = guest.session
    if guest.member:
        return words.scores(session, guest.member)
    if session.game:
        return session.game.words(guest.own_seat.id).standings()
    names = a_few_of([each.name for each in session.room.seated], SMALL_TABLE)
    return msg("No game yet. Here so far: {names}.", names=names)


def _rules_offers(guest: Guest) -> Iterator[Offer]:
    yield Offer(msg("How to play"), msg("For the rules"), (2,), Typed("RULES"))
    if guest.channel.spoken and _about_the_hand(guest):
        about = msg("To hear about your cards")
        if not guest.session.rules.deals_cards:
            about = msg("To hear about this round")
        yield Offer(None, about, (3,), words=_HAND)
    if guest.channel.spoken and rules.lessons(guest.session):
        yield Offer(None, msg("To hear what every card does"), (8,), words=_ALL)


@Command(
    "RULES",
    ANYONE,
    "Gives the rules in force, one card or variant, the cards on offer, or every card",
    examples=("RULES", "RULES Pow", "RULES HAND", "RULES ALL"),
    takes=ANY_WORDS,
    offers=_rules_offers,
    only_reads=True,
)
def _rules(guest: Guest, request: Request) -> Phrase:
    session, topic = guest.session, request.words[:60]
    vocabulary = session.context.language.vocabulary
    if not topic:
        in_force = (rule.wording for rule in rules.in_force(session))
        return stacked(
            *in_force, time_limit.described(session), bool(guest.member) and words.role(session)
        )
    if topic == _ALL or Tokens(topic).words in vocabulary.everything:
        return rules.everything(session)
    found = named(guest.glossary, topic, session.context.writer)
    if not found and vocabulary.command(topic) == _HAND:
        found = _about_the_hand(guest)
    if not found:
        raise Refusal(msg("There's no rule by that name."), "RULES")
    return stacked(*(rule.wording for rule in found))


def _about_the_hand(guest: Guest) -> list[Rule]:
    """What the round's cards mean, and each option that has a meaning."""
    ask, write = guest.ask, guest.session.context.writer
    on_offer = {write(each.name or each.label) for each in ask.options} if ask else set()
    return [
        rule
        for rule in guest.glossary
        if rule.is_prompt
        or not on_offer.isdisjoint(write(name) for name in (rule.title, *rule.names) if name)
    ]


@Command("MENU", ANYONE, "Lists what the sender can do now", offers=lambda _: (), only_reads=True)
def menu(guest: Guest, _: Request) -> Phrase:
    own: list[Wording] = []
    hosts: list[Wording] = []
    if (ask := guest.ask) and ask.blank and not guest.session.room.paused:
        own.append(msg("{command} {words}", command=Typed(WRITE), words=ANY_WORDS))
    last = None
    for command, offer in table.offered(guest):
        if offer.typed or command is not last:
            (hosts if command.who == Role.HOST else own).append(offer.typed or command.usage)
        last = command
    listed = msg("Partyline: Text a number to play, or {commands}.")
    if guest.member and guest.session.rules.has_polls:
        listed = msg("Partyline: you're in the crowd. Send a number to vote, or {commands}.")
    elif guest.member:
        listed = msg("Partyline: you're in the crowd. You can send {commands}.")
    elif not guest.session.playing or guest.session.room.paused or not guest.record.here:
        listed = msg("Partyline: You can send {commands}.")
    elif guest.session.is_a_writing_game:
        listed = msg("Partyline: Text your answer to play, or {commands}.")
    as_host = bool(hosts) and msg("Host: {commands}.", commands=series(hosts))
    opt_out = guest.channel.filtered and msg("{command} to opt out.", command="STOP")
    return sentences(stacked(listed.given(commands=series(own)), as_host), opt_out)
