"""What waits for a guest of a slow room until their next text or call: news, and table talk."""

from collections.abc import Callable
from itertools import filterfalse

from flows.rooms.session import Session
from flows.rooms.state import Seat, UnreadRemark
from flows.wording.message import CardText, Forms, Phrase, msg, stacked

_MOST_REMARKS_KEPT = 40
# In characters. What does not fit waits for the text after.
_MOST_TALK_A_TEXT = 400


def said(seat: Seat, text: str) -> Phrase:
    return msg('{name} says: "{words}"', name=seat.name, words=text)


def post_talk(session: Session, seat: Seat, text: str, readers: list[Seat]) -> None:
    if readers:
        room, ids = session.room, [each.id for each in readers]
        remark = UnreadRemark(seat=seat.id, text=text, readers=ids)
        room.unread_talk = [*room.unread_talk, remark][-_MOST_REMARKS_KEPT:]


def take_talk(session: Session, reader: Seat) -> Phrase:
    """What this guest has yet to be told, which then counts as told."""
    room, lines, length = session.room, [], 0
    for remark in room.unread_talk:
        if reader.id in remark.readers and (speaker := room.seat(remark.seat)):
            length += len(speaker.name) + len(remark.text)
            if length > _MOST_TALK_A_TEXT and reader.channel.queued:
                break
            line = said(speaker, remark.text)
            # A voice needs a full stop before whatever follows.
            lines.append(Forms(line, spoken=msg("{news}.", news=line)))
            remark.readers.remove(reader.id)
    seated = {seat.id for seat in room.guests}
    room.unread_talk = [each for each in room.unread_talk if seated.intersection(each.readers)]
    return stacked(*lines)


def post_news(session: Session, seat: Seat, news: Phrase | None) -> None:
    """It is put into words now, since the game will have moved on when it is sent."""
    if news and (words := seat.channel.render(news, session.language_of(seat)).body):
        seat.news.append(words)


def replace_results(session: Session, seat: Seat, results: Phrase) -> None:
    if (place := seat.results_place) is not None and place < len(seat.news):
        seat.news[place] = seat.channel.render(results, session.language_of(seat)).body


def take_news(seat: Seat) -> Phrase:
    news, seat.news, seat.news_from, seat.results_place = seat.news, [], None, None
    seat.news_queued = news
    return stacked(*(CardText(line) for each in news for line in each.splitlines()))


def erase(session: Session, holds_it: Callable[[object], bool]) -> None:
    """Drop each line and remark that passes this test."""
    room = session.room
    room.unread_talk = [each for each in room.unread_talk if not holds_it(each.text)]
    for seat in room.seats:
        for news in (seat.news, seat.news_queued):
            news[:] = ["\n".join(filterfalse(holds_it, each.splitlines())) for each in news]
