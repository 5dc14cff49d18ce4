"""A daily room's day: one stage of the game, which closes at a set time and at no other.

A game moves on as soon as its last answer is in. So the room holds each answer, where it can still
be changed, and gives them all to the game as the day closes.
"""

from dataclasses import replace

from flows.games.ask import Answer, Ask
from flows.games.game import AnyGame, Stage
from flows.play import mornings, news, prompts, reminders
from flows.play.reach import reach_of
from flows.rooms import daytime, hours, mail, pausing
from flows.rooms.session import Session
from flows.rooms.state import Clock, Seat
from flows.wording.message import Phrase, msg
from flows.wording.refusal import Refusal
from flows.wording.times import DAY, HOUR

# A day that begins late, as after a deal, lasts until each guest has had this much daytime.
_LEAST_DAYTIME = 2 * HOUR


def begin(session: Session, stage: Stage, clock: Clock) -> None:
    """Set when this stage closes, if it asks any person. One that asks only bots takes no day."""
    room = session.room
    if clock.closes_at is not None:
        return
    for seat in room.seats:
        if seat.prompt.kept and seat.here and not prompts.has_a_held_answer(session, seat):
            seat.prompt.take_kept()
    session.refresh_party()
    if stage.kind != "ask" or not (session.party.answered or prompts.awaited(session)):
        return
    if room.told_pause == "idle":
        room.silent_days = 0
    if room.silent_days >= pausing.SILENT_DAYS:
        pausing.pause(room, "idle")
        news.tell_why_paused(session)
    else:
        clock.closes_at = _next_close(session)


def _next_close(session: Session) -> float:
    """The morning of the guest who wakes first, so that every morning text has the results."""
    now, last = session.context.now, session.room.closed_at
    if not (places := hours.zones_at_the_table(session)):
        return last + DAY if last + DAY >= now + _LEAST_DAYTIME else now + DAY
    starts = {where: max(daytime.next_morning(where, last), now) for where in places}
    earliest = max(daytime.after(where, start, _LEAST_DAYTIME) for where, start in starts.items())
    return daytime.next_morning(daytime.first_to_wake(places, earliest), earliest)


def hold(session: Session, seat: Seat, ask: Ask, answer: Answer) -> Phrase:
    """Keep an answer for the close, and return its receipt; or refuse it as the game would.

    A move after which the seat must still answer, such as swapping a hand, is made at once.
    """
    game = session.in_play()
    with session.held_answers_unseen():
        trial = type(game)(game.state.model_copy(deep=True), game.party)
        receipt = trial.answer(seat.id, answer)
        if trial.stage().key == game.stage().key and seat.id in trial.owing():
            seat.prompt.take_kept()
            game.answer(seat.id, answer)
        else:
            seat.prompt.keep(session.key(seat, ask), answer)
    session.room.silent_days, session.has_private_news = 0, True
    return receipt


def put_off_after_an_outage(session: Session, clock: Clock, up_since: float) -> bool:
    """Give a day that most guests could not play until the next close. True if it was one."""
    awaited, reach = prompts.awaited(session), reach_of(session)
    if len(awaited) <= len(session.party.answered):
        return False
    was_down = any(due_at < up_since for *_, due_at in reminders.unsent(session, clock))
    unsent = (*reach.still_queued, *reach.unnudged)
    # A text that was held overnight leaves in the morning, which may be just as the day closes.
    too_late = {seat for seat, at in reach.texted_at.items() if at >= (clock.closes_at or 0)}
    stuck = len({seat.id for seat in unsent} | too_late)
    # One phone's own trouble is no outage. Guests whom no text could reach say nothing of one.
    texters = sum(seat.channel.queued and seat not in reach.lost for seat in awaited)
    if not (was_down or 2 * stuck > (texters if stuck > 1 else len(awaited))):
        return False
    session.room.closed_at = clock.closes_at or 0
    clock.closes_at, clock.reminded = _next_close(session), []
    return True


def close(session: Session, closed_at: float) -> None:
    """Give the game the day's answers. News waits for the first morning from `closed_at`."""
    room, game, party = session.room, session.in_play(), session.party
    unreached = reach_of(session).still_queued
    key, held = game.stage().key, [(seat, seat.prompt.take_kept()) for seat in room.seats]
    answers = [(seat, kept) for seat, kept in held if kept and not seat.gone]
    room.closed_at, room.silent_days = closed_at, 0 if answers else room.silent_days + 1
    mornings.start_afresh(session, closed_at, unreached)
    session.refresh_party()
    # An answer counts even if its guest has since gone away.
    party.players = {**party.players} | {
        seat.id: replace(party.players[seat.id], present=True) for seat, _ in answers
    }
    for seat, (asked, answer) in answers:
        if game.stage().key == key:
            _give(session, game, seat, asked, answer)
    session.refresh_party()


def _give(session: Session, game: AnyGame, seat: Seat, asked: str, answer: Answer) -> None:
    ask = game.ask(seat.id)
    if ask and session.key(seat, ask) == asked:
        try:
            ask.check(answer)
            game.answer(seat.id, answer)
        except Refusal:
            mail.post_news(session, seat, msg("Your last answer was no longer possible."))
