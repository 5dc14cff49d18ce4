"""A daily room's one text a day to each guest: the results, the talk, the scores and the question.

The game moves on for everyone as the day closes, and what it says waits for each guest's morning.
"""

from collections.abc import Sequence

from flows.games.game import AnyGame, Stage
from flows.games.reveal import Reveal, RevealedAnswer
from flows.play import windows
from flows.rooms import daytime, hours, mail, pausing
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    Forms,
    Phrase,
    Remedy,
    Wording,
    a_few_of,
    msg,
    plural,
    sentences,
    series,
    stacked,
)
from models import calls

_MOST_ANSWERS, _MOST_NAMES = 10, 6
# Segments that the results may take, before the last answers are left out.
_LONGEST_RESULTS = 4


def start_afresh(session: Session, closed_at: float, unreached: Sequence[Seat]) -> None:
    """A day has closed. Old news is dropped, unless it has yet to be texted or heard.

    The morning texts of the `unreached` are still in the outbox, which now drops them.
    """
    for seat in session.room.guests:
        is_still_due = seat.news_from is not None and not seat.channel.tappable
        unsent = seat.news if is_still_due else seat.news_queued if seat in unreached else []
        seat.news, seat.news_queued = unsent[-2:], []
        seat.news_from, seat.results_place = closed_at, None
        seat.prompt.send_again()


def collect(session: Session, game: AnyGame, stage: Stage) -> None:
    """Keep what this stage has to tell each guest, present or away."""
    reveals = [each for each in game.revealed() if each.prompt] if stage.kind == "break" else []
    for seat in session.room.guests:
        words = game.words(seat.id)
        if reveals:
            seat.results_place = len(seat.news)
            news: Phrase | None = _results(session, reveals)
        elif stage.kind == "ask":
            news = words.news()
        else:
            news = stacked(*words.narration()) if seat.channel.spoken else words.note()
        if news:
            announce(session, seat, news)


def correct(session: Session, game: AnyGame) -> None:
    """The last round's answers have changed, and some guests have yet to be sent them."""
    reveals = [each for each in game.revealed() if each.prompt]
    for seat in session.room.guests if reveals else ():
        if seat.news:
            mail.replace_results(session, seat, _results(session, reveals))


def announce(session: Session, seat: Seat, news: Phrase | None) -> None:
    """With the morning text if one is waiting, and otherwise as soon as it is day."""
    mail.post_news(session, seat, news)
    seat.news_from = seat.news_from or 0


def due_at(session: Session, seat: Seat) -> float | None:
    """When this guest's news is to be sent. A caller's waits for their call."""
    context = session.context
    if seat.news_from is None or seat.opted_out:
        return None
    if seat.address == context.prompted_by or seat.channel.tappable:
        return context.now
    if seat.channel.spoken:
        return context.now if calls.is_live(context.db, seat.address, context.now) else None
    if seat.undelivered == "lapsed" and windows.has_lapsed(session, seat):
        return None
    where = hours.zones_of(session, seat)
    morning = seat.news_from and daytime.next_morning(where, seat.news_from)
    return daytime.next_daytime(where, max(morning, context.now))


def is_waiting(session: Session, seat: Seat) -> bool:
    """Whether this guest has news that is not yet due. Their prompt waits with it."""
    return seat.news_from is not None and due_at(session, seat) != session.context.now


def next_at(session: Session) -> float | None:
    seats = session.room.guests if _is_complete(session) else ()
    return min(filter(None, (due_at(session, seat) for seat in seats)), default=None)


def take(session: Session, seat: Seat) -> Phrase | None:
    """All that goes above today's question, if this guest has yet to have it."""
    if seat.news_from is None:
        return None
    game = session.playing
    scores = game.scores() if game else {}
    standings = game.words(seat.id).score_list(scores) if game and any(scores.values()) else None
    return stacked(mail.take_news(seat), mail.take_talk(session, seat), standings)


def send_to_the_unasked(session: Session) -> None:
    """To each guest whose morning has come, and who has had no prompt to carry its news."""
    owed = [seat for seat in session.room.guests if seat.news_from is not None]
    for seat in owed if owed and _is_complete(session) else ():
        if not is_waiting(session, seat) and windows.find_a_way_to(session, seat):
            told = stacked(take(session, seat), _today(session, seat))
            session.say(seat, told, ask_key=keys(session)[0])


def _today(session: Session, seat: Seat) -> Phrase | None:
    """For a guest who is asked nothing. A call says this for itself."""
    game = session.playing
    if game is None or seat.channel.spoken:
        return None
    if session.room.paused:
        return pausing.why(session.room)
    if not seat.here:
        return sentences(msg("You're away."), Remedy("BACK"))
    return game.words(seat.id).situation()


def keys(session: Session) -> list[str]:
    """A text with a prompt's key is tried through any outage. These two are for other news.

    The first always stands, and the last only for as long as the room stays paused.
    """
    code = session.room.code
    return [f"{code}.news", *[f"{code}.paused"] * bool(session.room.paused)]


def _is_complete(session: Session) -> bool:
    """Whether the game has done all that follows the close, and is waiting again."""
    room, game = session.room, session.playing
    if session.is_set_aside or room.paused == "budget":
        return False
    if game is None or room.paused or not room.setup.daily:
        return True
    stage = game.stage()
    is_the_crowds_day = stage.kind == "crowd" and stage.length > 1
    return is_the_crowds_day or bool(room.clock and room.clock.closes_at)


def _results(session: Session, reveals: Sequence[Reveal]) -> Phrase:
    def listed(most: int) -> Phrase:
        each = max(most // len(reveals), 1)
        return stacked(*(_result(session, it, each, is_first=it is reveals[0]) for it in reveals))

    longest, *shorter = map(listed, range(_MOST_ANSWERS, 0, -2))
    return Forms(longest, shorter=tuple(shorter), fits=_LONGEST_RESULTS)


def _result(session: Session, reveal: Reveal, most: int, *, is_first: bool) -> Phrase:
    heading = msg("Round {round}: {prompt}.", round=reveal.round, prompt=reveal.prompt)
    heading = heading if is_first else msg("{news}.", news=reveal.prompt)
    lines = [_line(session, each) for each in reveal.answers[:most]]
    if (more := len(reveal.answers) - most) > 0:
        lines.append(plural("And {count} more answer.", "And {count} more answers.", more))
    return stacked(heading, *lines, bool(reveal.news) and msg("{news}.", news=reveal.news))


def _line(session: Session, given: RevealedAnswer) -> Phrase:
    if given.seats is None:
        return msg("{news}.", news=given.answer)
    names: Sequence[Wording] = session.party.names(given.seats) or [msg("the house")]
    who: Wording = series(names) if len(names) <= _MOST_NAMES else a_few_of(names, _MOST_NAMES)
    written = msg("{answer}: {names}", answer=given.answer, names=who)
    spoken = msg("{answer}, from {names}.", answer=given.answer, names=a_few_of(names, _MOST_NAMES))
    if not given.note:
        return Forms(written, spoken)
    return Forms(
        msg("{answer} ({note})", answer=written, note=given.note),
        stacked(spoken, msg("{news}.", news=given.note)),
    )
