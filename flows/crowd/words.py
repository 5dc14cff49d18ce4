"""What a member of the crowd is told."""

from flows.crowd import voting
from flows.games.ask import SPECTATOR
from flows.rooms import chairs, pausing
from flows.rooms.naming import ASK_NAME
from flows.rooms.session import Session
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    a_few_of,
    all_of,
    msg,
    plural,
    sentences,
    series,
    stacked,
)
from models.crowd import members
from models.crowd.members import Member

_MOST_NAMES = 3
TOO_LATE = msg("Voting isn't open just now, so that didn't count.")


def welcome(session: Session, member: Member) -> Phrase:
    """Unsigned. It must fit one segment with the carriers' notices."""
    hello = msg("you're in the crowd, {name}.", name=member.name)
    if member.naming:
        hello = msg("you're in the crowd.")
    elif member.waiting_since is not None:
        hello = msg("you're in the crowd, {name}, in line for a seat.", name=member.name)
    how: Phrase = Remedy("?" if member.waiting_since is not None else "SEAT")
    if session.rules.has_polls:
        typed = msg("To vote, text a number. {command} lists them.", command="?")
        how = Forms(typed, tapped=sentences(msg("You can vote in each round."), Remedy("?")))
    return sentences(hello, how, member.naming and ASK_NAME)


def situation(session: Session) -> Phrase:
    game = session.playing
    if game is None:
        winners = session.game.winners() if session.game else ()
        won = msg(
            "The game is over. {winners} won.", winners=all_of(map(session.party.name, winners))
        )
        return won if winners else msg("The game hasn't started yet.")
    if session.room.paused:
        return Forms(msg("The game is paused."), spoken=pausing.why(session.room))
    soon = game.has_polls and game.stage().kind != "break" and not voting.open_poll(session)
    doing = game.words(SPECTATOR).situation()
    when = msg("You vote once the answers are in.")
    if game.deals_cards:
        when = msg("You vote once the cards are in.")
    return sentences(doing, soon and when)


def role(session: Session) -> Phrase:
    if session.rules.has_polls:
        return msg("The crowd votes too, and a vote for the winner earns a crowd point.")
    return msg("The crowd watches, and waits for a seat.")


def receipt(outcome: voting.Cast, number: int) -> Phrase:
    if outcome == "counted":
        return msg("You voted for number {number}.", number=number)
    no_such = sentences(msg("Nothing has that number."), Remedy("?"))
    return TOO_LATE if outcome == "closed" else no_such


def kept_seats(session: Session) -> Phrase | None:
    """Why a chair that looks empty is not given to anyone who waits."""
    names = [seat.name for seat in chairs.kept(session)]
    if not names:
        return None
    kept = plural(
        "{names} left, but can come back to their seat until this game ends.",
        "{names} left, but can come back to their seats until this game ends.",
        len(names),
    )
    return kept.given(names=a_few_of(names, _MOST_NAMES))


def place(session: Session, member: Member) -> Phrase:
    if number := members.place_in_line(session.context.db, member):
        in_line = msg("You're number {place} in line for a seat.", place=number)
        return sentences(in_line, kept_seats(session))
    how = Forms(Remedy("SEAT"), spoken=msg("To wait for one, press pound."))
    return sentences(msg("You're not waiting for a seat."), how)


def scores(session: Session, member: Member) -> Phrase:
    game, leaders = session.game, session.room.crowd.leaders[:3]
    if game is None:
        return situation(session)
    each = (msg("{name} {score}", name=name, score=points) for name, points in leaders)
    return stacked(
        game.words(SPECTATOR).standings(),
        bool(leaders) and msg("In the crowd: {scores}.", scores=series(each)),
        game.has_polls and msg("You scored {score}.", score=member.points),
    )
