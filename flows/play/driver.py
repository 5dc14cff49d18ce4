"""Drives any game: prompts, bots, deadlines, pauses and the end."""

from flows.context import Context
from flows.crowd import voting
from flows.games.game import AnyGame, Stage
from flows.limits import budget
from flows.play import clock, days, mornings, moves, news, prompts, reminders, time_limit, windows
from flows.play.reach import Reach
from flows.rooms import (
    delivery_faults,
    history,
    hours,
    lifetime,
    pausing,
    season,
    seating,
    sitting_out,
)
from flows.rooms.session import Session
from flows.wording import times
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    all_of,
    msg,
    sentences,
)

_ROUNDING = 0.001
# More moves and stages than can follow from one input, even with only bots left to play.
_MOST_STEPS = 20_000
_MISSES_TO_AWAY = 2
# A phone that is switched off must not cost every round its whole timer.
_LOST_PROMPTS_TO_AWAY = 3
_NOW_AWAY = Forms(
    sentences(msg("That's two in a row, so you're away."), Remedy("BACK")),
    spoken=msg("That's two in a row."),
)
# The TV has shown any table talk that is older than this.
_TALK_LASTS = 60


def settle(session: Session) -> None:
    """Do everything that follows at once from the last input."""
    room, is_slow = session.room, hours.is_slow(session)
    if session.has_private_news and session.game:
        _follow_corrections(session, session.game)
    if is_slow and room.told_pause and not room.paused:
        # The deadline is new.
        for seat in room.people:
            seat.prompt.send_again()
    _play_on(session)
    voting.keep_up(session)
    time_limit.keep_up(session)
    season.keep_up(session)
    if is_slow:
        news.tell_pause(session)
    mornings.send_to_the_unasked(session)
    if is_slow:
        news.tell_talk_to_callers(session)
        windows.warn(session)
    lifetime.tell_guests(session)


def _follow_corrections(session: Session, game: AnyGame) -> None:
    """The host may have struck an answer that is among the past rounds, or in unsent news."""
    if game.stage().key == session.announced:
        before = session.room.recorded
        history.record(session)
        if session.room.recorded != before:
            mornings.correct(session, game)


def _play_on(session: Session) -> None:
    room, now = session.room, session.context.now
    for _ in range(_MOST_STEPS):
        if not (game := session.playing):
            return
        stage = game.stage()
        news.tell_stage(session, game, stage)
        if stage.kind == "over":
            _end_game(session, game)
            return
        if _must_wait(session, game):
            return
        voting.keep_up(session)
        time_limit.keep_up(session)
        if room.clock is None or room.clock.stage != stage.key:
            room.clock = clock.start(session, stage)
        if stage.hurry and room.clock.hurried_at is None and not session.party.is_slow:
            room.clock.hurried_at = now
        if room.setup.daily:
            days.begin(session, stage, room.clock)
            if room.clock is None:
                return
        elif moves.play_any_kept(session):
            continue
        is_a_day = room.clock.closes_at is not None
        if room.clock.bots_at <= now and _play_a_bot(session, game, for_the_absent=not is_a_day):
            continue
        is_new_stage = room.clock.queued_at == now
        # In a slow room a judge's prompt waits out the show, so that it can give its deadline.
        is_too_soon = stage.kind == "show" and hours.is_slow(session)
        new = [] if is_too_soon else prompts.unsent(session, is_new_stage=is_new_stage)
        if needless := next((each for each in new if each[1].has_one_outcome), None):
            moves.play_the_only_option(session, *needless)
            continue
        if prompts.leave_out_the_unreachable(session, new):
            continue
        # A slow room's prompts give the deadline, so its clock runs from when they are queued.
        waits_for_prompts = is_new_stage and stage.kind != "show" and not hours.is_slow(session)
        if prompts.send(session, new) and waits_for_prompts:
            room.clock.started_at = None
        # Only a tick ends a stage that takes time, so that an outage can be told from lateness.
        if stage.kind in ("ask", "review") or clock.ends_at(session, stage, room.clock) != now:
            return
        _advance(session)
    raise RuntimeError(f"{session.rules.name} goes round in circles, and never waits for anyone")


def tick(context: Context, code: str, up_since: float) -> None:
    """Act on whatever has fallen due in a room. If the game has moved on, nothing has."""
    session = Session.find(context, code)
    if session and session.room.backed_up:
        delivery_faults.review_backlog(session)
    if session:
        hours.keep_quiet(session)
    game = session.playing if session else None
    if session is None or game is None or (timing := session.room.clock) is None:
        return
    if timing.closes_at is not None:
        if context.now < timing.closes_at:
            reminders.send_due(session, timing)
        elif not days.put_off_after_an_outage(session, timing, up_since):
            session.touched = True
            _close_the_day(session, timing.closes_at)
        return
    stage = game.stage()
    reach = clock.catch_up(session, stage, timing)
    clock.make_up_for_downtime(session, stage, timing, reach, up_since)
    if timing.refused_at is None and (reach.refused or reach.passed_over):
        timing.refused_at = context.now
        if reach.refused:
            _excuse_the_wait(session, reach)
    ends_at, nudge_at = (
        clock.ends_at(session, stage, timing),
        clock.nudge_at(session, stage, timing),
    )
    if ends_at is not None and ends_at <= context.now:
        _expire(session, stage, reach)
    elif hours.is_slow(session):
        reminders.send_due(session, timing)
    elif ends_at is not None and nudge_at is not None and nudge_at <= context.now + _ROUNDING:
        timing.nudged = True
        _nudge(session, reach, ends_at - context.now)


def _close_the_day(session: Session, closed_at: float) -> None:
    game = session.in_play()
    key = game.stage().key
    days.close(session, closed_at)
    game.reseat()
    if _play_every_bot(session, game, key):
        _advance(session)
    session.room.clock = None


def _play_every_bot(session: Session, game: AnyGame, key: str) -> bool:
    """True if the stage with this key is still open afterwards."""
    for _ in range(_MOST_STEPS):
        if game.stage().key != key or not _play_a_bot(session, game):
            break
    return game.stage().key == key


def skip(session: Session, why: Phrase, reach: Reach | None = None) -> None:
    """End the current stage now. Bots that were still thinking answer first."""
    game = session.in_play()
    stage = game.stage()
    if session.room.setup.daily and stage.kind == "ask":
        _close_the_day(session, 0)
        return
    if not _play_every_bot(session, game, stage.key):
        return
    silent = prompts.awaited(session) if stage.kind == "ask" else []
    is_on_the_tv = prompts.is_on_the_tv(session)
    # Each phone's next prompt waits behind this.
    for seat in prompts.in_rotation(session, silent, turns_ahead=1):
        if stage.is_written:
            seat.prompt.note_missed_writing()
        if is_on_the_tv and seat.channel.queued:
            seat.wants_copies = True
        elif reach.was_asked(seat) if reach else seat.address != session.context.prompted_by:
            session.say(seat, sentences(why, game.words(seat.id).missed()), brief=True)
    _advance(session)


def finish(session: Session) -> None:
    """End the game now. In a daily room, the answers that have had their receipts count first."""
    game = session.in_play()
    if session.party.answered:
        _close_the_day(session, 0)
        while (stage := game.stage()).kind in ("show", "break"):
            news.tell_stage(session, game, stage)
            if stage.kind == "break":
                break
            game.advance()
    if game.stage().kind != "over":
        game.finish()


def _nudge(session: Session, reach: Reach, seconds: float) -> None:
    time = times.roughly(seconds)
    to_text = msg("Still there? {time} left to text a number.", time=time)
    left = msg("Still there? {time} left.", time=time)
    nudge = Forms(sentences(to_text, Remedy("HAND")), tapped=left)
    if session.in_play().stage().is_written:
        to_write = msg(
            "Still there? {time} left to text your answer. {command} shows the question."
        )
        nudge = Forms(to_write.given(time=time, command="?"), tapped=left)
    is_on_the_tv = prompts.is_on_the_tv(session)
    for seat in prompts.awaited(session):
        if (is_on_the_tv and seat.channel.queued) or prompts.is_naming_first(session, seat):
            continue
        # A call repeats its own question.
        if reach.was_asked(seat) and seat not in reach.unnudged and not seat.channel.spoken:
            session.say(seat, nudge, ask_key=seat.prompt.sent, drawn=True)


def _excuse_the_wait(session: Session, reach: Reach) -> None:
    """Tell the host, and one texter. If Twilio takes that text, this is no outage."""
    room = session.room
    others = [seat for seat in room.people if reach.was_asked(seat)]
    texters = [seat for seat in others if seat.channel.queued]
    texter = min(texters, key=lambda seat: seat.id != room.host, default=None)
    names = all_of(seat.name for seat in reach.refused)
    why = msg("Texts to {names} are delayed, so the game is waiting.", names=names)
    for seat in others:
        if seat is texter or seat.id == room.host:
            words = sentences(why, seat.id == room.host and Remedy("SKIP"))
            session.say(seat, words, ask_key=reach.refused[0].prompt.sent)


def _advance(session: Session) -> None:
    game = session.in_play()
    kind = game.stage().kind
    if kind == "crowd":
        voting.hand_over(session)
    elif kind == "review":
        pausing.pause(session.room, "review")
    elif kind != "break":
        game.advance()
    elif time_limit.has_run_out(session):
        game.finish()
    else:
        _start_a_round(session)


def _start_a_round(session: Session) -> None:
    game, room = session.in_play(), session.room
    session.look_for_tv()
    room.talk = [each for each in room.talk if each.at > session.context.now - _TALK_LASTS]
    game.advance()
    if room.asked and not (room.heard or room.setup.daily):
        pausing.pause(room, "idle")
        if room.paused == "idle" and hours.is_slow(session) and game.stage().kind != "over":
            news.tell_why_paused(session)
    room.asked = room.heard = False


def _expire(session: Session, stage: Stage, reach: Reach) -> None:
    silent = prompts.awaited(session) if stage.kind == "ask" else []
    # To be among the slowest tenth of a large table is no sign of having gone.
    was_hurried = bool(session.room.clock and session.room.clock.hurried_at)
    session.touched = True
    skip(session, msg("Time ran out."), reach)
    unreachable = [*reach.lost, *reach.failing_for_this_phone]
    for seat in silent:
        seat.misses += reach.was_asked(seat) and not was_hurried
    for seat in unreachable:
        seat.lost_prompts += 1
    absent = [seat for seat in silent if seat.misses >= _MISSES_TO_AWAY]
    for seat in absent:
        session.say(seat, sentences(_NOW_AWAY, sitting_out.bot_notice(session, seat)), brief=True)
    seating.step_away(
        session,
        *absent,
        *(seat for seat in unreachable if seat.lost_prompts >= _LOST_PROMPTS_TO_AWAY),
    )


def _must_wait(session: Session, game: AnyGame) -> bool:
    room = session.room
    if seating.is_short_handed(session):
        pausing.pause(room, "few")
    if not room.paused and room.turn != game.turn:
        budget.enforce(session)
        # A turn that a budget has stopped is checked again when it does begin.
        if not room.paused:
            room.turn = game.turn
    return bool(room.paused)


def _play_a_bot(session: Session, game: AnyGame, *, for_the_absent: bool = True) -> bool:
    """Answer for one bot, or for one absent seat that the game still asks."""
    for seat_id in game.owing():
        player = session.party.players[seat_id]
        is_played = player.bot or (for_the_absent and not player.present)
        if is_played and (ask := game.ask(seat_id)) and not ask.hold:
            with session.held_answers_unseen():
                game.answer(seat_id, game.bot(seat_id))
            return True
    return False


def _end_game(session: Session, game: AnyGame) -> None:
    room = session.room
    room.phase, room.clock, room.finishers = "over", None, [seat.id for seat in room.seated]
    room.ended_at = session.context.now
    pausing.resume(room)
    for seat in room.people:
        seat.offered = False
    for seat in room.seats:
        seat.prompt.take_kept()
    season.count_the_game(session)
    news.tell_result(session, game)
