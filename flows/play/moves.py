"""Making a move, by whichever channel it came."""

from dataclasses import replace

from flows.games.ask import WRITE, Answer, Ask
from flows.play import days, prompts, status
from flows.play.cue import cue_of
from flows.play.reach import may_have_its_prompt, reach_of
from flows.rooms import guest_cards, hours, mail, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    msg,
    sentences,
)
from flows.wording.names import one_line
from flows.wording.profanity import is_risky, is_rude
from flows.wording.refusal import Refusal
from models import traces

# A text that comes this soon after the TV was given a question cannot be an answer to it.
_TO_READ_AND_TYPE = 2


def play(session: Session, seat: Seat, ask: Ask, answer: Answer) -> Phrase:
    """Apply an answer to this seat's open Ask and return its receipt, or refuse it."""
    room, game = session.room, session.in_play()
    seating.wake(session)
    if room.paused:
        raise Refusal(_did_not_count(session))
    answer = _checked(session, seat, ask, answer)
    room.risky |= answer.word == WRITE and is_risky(answer.text)
    key = session.key(seat, ask)
    if ask.key == prompts.TAKEOVER:
        receipt = _answer_offer(session, seat, answer)
    elif room.setup.daily:
        receipt = days.hold(session, seat, ask, answer)
    else:
        receipt = game.answer(seat.id, answer)
        room.heard = True
    seat.misses = seat.lost_prompts = 0
    seat.prompt.note_answer(key, answer.number)
    return receipt


def _checked(session: Session, seat: Seat, ask: Ask, answer: Answer) -> Answer:
    if ask.writing:
        return _written(session, seat, ask, answer.text)
    ask.check(answer)
    if ask.blank and answer.word == WRITE:
        return replace(answer, text=guest_cards.write_in(session, seat, ask.blank, answer.text))
    return answer


def _written(session: Session, seat: Seat, ask: Ask, words: str) -> Answer:
    answer = check_written(session, seat, ask, words)
    traces.add(session.context.db, session.room.code, seat.known_by, card=answer.text)
    return answer


def check_written(session: Session, seat: Seat, ask: Ask, words: str) -> Answer:
    """These words as an answer to an Ask that has `writing`; or refuse them."""
    answer = Answer(text=one_line(words), language=session.language_of(seat).code)
    ask.check(answer)
    if session.room.setup.rude_filter and is_rude(answer.text):
        raise Refusal(msg("Let's keep it friendly. Try another answer."))
    return answer


def keep(session: Session, seat: Seat, ask: Ask, answer: Answer) -> Phrase:
    """Hold a move that was made before a pause, but has arrived during it."""
    seat.prompt.keep(session.key(seat, ask), _checked(session, seat, ask, answer))
    return msg("Your move is kept, and counts when play goes on.")


def play_any_kept(session: Session) -> bool:
    """Once the pause is over. True if there was one."""
    for seat in session.room.seats:
        if kept := seat.prompt.take_kept():
            ask = prompts.ask_of(session, seat)
            if ask and session.key(seat, ask) == kept[0]:
                try:
                    session.say(seat, play(session, seat, ask, kept[1]), drawn=True)
                except Refusal as refusal:
                    session.say(seat, refusal.wording)
            return True
    return False


def play_the_only_option(session: Session, seat: Seat, ask: Ask) -> None:
    [option] = ask.options
    seat.prompt.note_needless(session.key(seat, ask))
    with session.held_answers_unseen():
        session.in_play().answer(seat.id, Answer(option.number))
    played = msg("You had no choice but {choice}, so it played itself.", choice=option.called)
    if seat.news_from is None:
        session.say(seat, played, brief=True)
    else:
        mail.post_news(session, seat, played)


def _answer_offer(session: Session, seat: Seat, answer: Answer) -> Phrase:
    other = prompts.open_seats(session, session.in_play()).get(answer.number or prompts.WAIT)
    if other is None:
        seat.offered = False
        return msg("You'll be dealt into the next game.")
    seating.take_over(session, seat, other)
    is_owing = seat.id in session.in_play().owing()
    taken = msg("You have {name}'s seat.", name=other.name)
    return sentences(taken, not is_owing and msg("You play from next turn."))


def play_by_text(
    session: Session,
    seat: Seat,
    ask: Ask | None,
    answer: Answer,
    opened: str,
    *,
    is_loose: bool,
    aside: Phrase | None = None,
) -> bool:
    """Play a texted answer, replying only where a reply is worth its cost. True if it was owed.

    `opened` is the key of the last prompt that may have reached this address. It saves the usual
    move a query. A move that was read loosely is always confirmed, and any `aside` follows its
    receipt.
    """
    key = session.key(seat, ask) if ask else ""
    is_open = key == seat.prompt.sent and (
        not seat.channel.queued or key == opened or may_have_its_prompt(session, seat)
    )
    is_open = is_open or (bool(ask and ask.owed) and _has_been_on_the_tv(session, answer))
    if seat.news_from and session.room.setup.daily:
        session.say(
            seat, msg("That came after the day had closed, so it didn't count."), leads_on=True
        )
        return False
    if answer.text and not answer.word and not (ask and ask.writing and is_open):
        session.say(seat, _written_out_of_turn(session, ask), brief=True)
        return False
    if ask is None or not (is_open or (not ask.owed and key == seat.prompt.answered)):
        _turn_away(session, seat, answer, ask)
        return False
    is_repeat = seat.prompt.repeats_last_answer(answer.number)
    if answer == ask.chosen or (not ask.owed and not ask.chosen and is_repeat):
        # Someone who has had no receipt may be wondering whether it arrived.
        if is_loose or hours.is_slow(session) or (session.party.receipts and ask.confirmed_later):
            session.say(seat, sentences(status.standing(ask), status.waiting_for(session, seat)))
        return False
    is_unusual = seat.prompt.behind or ask.chosen is not None or ask.key == prompts.TAKEOVER
    can_wait = ask.confirmed_later and seat.channel.billed
    is_confirmed = session.party.receipts and not can_wait
    if hours.is_slow(session):
        # The next text may be a day away, and no one is watching a TV all that time.
        is_confirmed = session.party.receipts or session.room.setup.receipts == "auto"
    try:
        receipt = play(session, seat, ask, answer)
    except Refusal:
        if session.room.paused:
            # They may not think to send it again, so ask again when play goes on.
            seat.prompt.send_again()
        raise
    is_night = seat.channel.queued and bool(hours.quiet_until(session, seat.address))
    night = is_night and not session.room.setup.daily and hours.notice(session)
    if is_loose or is_unusual or night or is_confirmed:
        told: Phrase = sentences(receipt, aside, night)
        if session.room.setup.daily and ask.writing and ask.owed and session.in_play().round == 1:
            told = Forms(sentences(told, Remedy("CHANGE")), shorter=(told,), fits=1)
        session.say(seat, told, brief=True)
    return ask.owed


def _has_been_on_the_tv(session: Session, answer: Answer) -> bool:
    context, timing = session.context, session.room.clock
    wait = _TO_READ_AND_TYPE * context.policy.pace if answer.text else 0
    return bool(timing and context.now >= timing.queued_at + wait) and prompts.is_on_the_tv(session)


def _written_out_of_turn(session: Session, ask: Ask | None) -> Phrase:
    if session.room.paused:
        return _did_not_count(session)
    if ask and ask.writing:
        return msg("That came before the new question, so it didn't count. Answer the new one.")
    return msg("That came after writing had closed, so it didn't count.")


def _turn_away(session: Session, seat: Seat, answer: Answer, ask: Ask | None) -> None:
    prompt = seat.prompt
    if ask and not ask.owed and not session.room.paused:
        prompts.show(session, seat, ask)
    elif prompt.repeats_last_answer(answer.number) and (ask or prompt.answered == prompt.sent):
        return
    elif session.room.paused or not session.playing:
        session.say(seat, _did_not_count(session))
    elif ask is None:
        session.say(seat, msg("That didn't count: there's nothing for you to pick right now."))
    elif not prompts.is_unsent(session, seat, ask):
        early = msg("That came before your new cards, so it didn't count. Pick again.")
        if session.is_a_writing_game:
            early = msg(
                "That came before the new question, so it didn't count. Answer the new one."
            )
        session.say(seat, early)
        if seat in reach_of(session).lost:
            prompts.show(session, seat, ask)


def _did_not_count(session: Session) -> Phrase:
    return sentences(msg("That didn't count."), cue_of(session).sentence)
