"""What guests are told unasked as a game moves on: each stage's news, a pause, and the result."""

from collections.abc import Sequence

from flows.games.game import AnyGame, Stage
from flows.games.words import own_place
from flows.play import mornings, windows
from flows.rooms import history, hours, lifetime, mail, pausing, sitting_out
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    Typed,
    Wording,
    all_of,
    msg,
    plural,
    sentences,
)
from models import calls

_MOST_WINNERS_NAMED = 3
_KEEP = Forms(
    msg(
        "{command} saves the room for {days} days.",
        command=Typed("KEEP"),
        days=lifetime.KEPT_DAYS,
    ),
    spoken=msg("To keep this room, press zero and go to the host's options."),
    tapped="",
)


def tell_stage(session: Session, game: AnyGame, stage: Stage) -> None:
    """Once a stage: the table's news to those who listen, and the game's notes to the rest."""
    if stage.key == session.announced:
        return
    session.announced = stage.key
    history.record(session)
    if session.room.setup.daily:
        mornings.collect(session, game, stage)
        return
    for seat in session.room.people:
        if seat.channel.spoken:
            for news in game.words(seat.id).narration():
                session.say(seat, news)
        elif stage.signal and not seat.channel.billed:
            session.say(seat, stage.signal, drawn=True)
        elif note := game.words(seat.id).note():
            session.say(seat, _with_a_tip(session, game, seat, note), brief=True, drawn=True)


def _with_a_tip(session: Session, game: AnyGame, seat: Seat, note: Phrase) -> Phrase:
    """While the first round's cards are on show, say how to lobby its judge, if that is free."""
    is_first_show = game.round == 1 and game.stage().kind == "show" and session.party.receipts
    if not (is_first_show and session.room.setup.table_talk and game.judge() is not None):
        return note
    tipped, language = sentences(note, Remedy("SAY")), session.language_of(seat)
    is_free = seat.channel.cost(tipped, language) <= seat.channel.cost(note, language)
    return tipped if is_free else note


def _announce(session: Session, seat: Seat, news: Phrase) -> None:
    """Tell a guest of a slow room, who may be away or asleep, by whichever way still works."""
    if session.room.setup.daily:
        # The morning text says for itself whether the room is still paused.
        mornings.announce(session, seat, None if session.room.paused else news)
    elif windows.find_a_way_to(session, seat):
        session.say(seat, news, ask_key=mornings.keys(session)[-1], drawn=True)


def tell_pause(session: Session) -> None:
    """Once, to everyone in a slow room. The other pauses tell whom they can for themselves."""
    room = session.room
    if room.paused in ("host", "few", "review") and room.paused != room.told_pause:
        tell_why_paused(session)
    elif not room.paused:
        room.told_pause = ""


def tell_why_paused(session: Session) -> None:
    room = session.room
    room.told_pause = room.paused
    for seat in room.guests:
        has_had_a_reply = room.paused == "host" and seat.address == session.context.prompted_by
        # A call says for itself that the game is paused.
        if not (seat.channel.spoken or (has_had_a_reply and session.party.receipts)):
            _announce(session, seat, pausing.why(room))


def tell_talk_to_callers(session: Session) -> None:
    context = session.context
    for seat in session.room.guests if session.room.unread_talk else ():
        is_listening = seat.channel.spoken and (
            seat.address == context.prompted_by
            or calls.is_live(context.db, seat.address, context.now)
        )
        if is_listening and (talk := mail.take_talk(session, seat)):
            session.say(seat, talk)


def tell_result(session: Session, game: AnyGame) -> None:
    scores, winners, is_large = game.scores(), game.winners(), session.is_large
    room, is_slow = session.room, hours.is_slow(session)
    for seat in room.guests if is_slow else (*room.people, *sitting_out.owed_the_result(session)):
        words, own = game.words(seat.id), None
        if seat.id in scores and is_large:
            own = own_place(scores, seat.id)
        elif room.setup.daily:
            own = words.score_list(scores)
        elif seat.id in scores and seat.id not in winners:
            own = msg("You scored {score}.", score=scores[seat.id])
        # A caller has had it narrated, and a morning text has it in full.
        last = not (seat.channel.spoken or room.setup.daily) and words.last_word()
        again = seat.id == room.host and sentences(Remedy("AGAIN"), not room.setup.keep and _KEEP)
        verdict = words.verdict()
        result = (
            sentences(msg("Game over!"), verdict) if verdict else _result(session, winners, seat)
        )
        if is_slow:
            _announce(session, seat, sentences(result, own, last, again))
        else:
            session.say(seat, sentences(result, own, last, again), drawn=True)


def _result(session: Session, winners: Sequence[int], seat: Seat) -> Phrase:
    if not winners:
        return msg("Game over, with no winner.")
    assert session.game is not None
    score = session.game.scores()[winners[0]]
    others: list[Wording] = [session.party.name(each) for each in winners if each != seat.id]
    if len(winners) > _MOST_WINNERS_NAMED:
        tie = msg("Game over! It's a tie between {winners}, on {score}.")
        return tie.given(winners=len(winners), score=score)
    if not others:
        return msg("Game over! You win with {score}.", score=score)
    names = [msg("You"), *others] if seat.id in winners else others
    won = plural("Game over! {names} wins with {score}.", "Game over! {names} win with {score}.")
    return won.given(count=len(names), names=all_of(names), score=score)
