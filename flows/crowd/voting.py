"""The crowd's poll, which follows the game's. A vote reads and writes nothing of its room."""

from typing import Literal

from flows.context import Context
from flows.crowd import membership
from flows.games.ask import Ask
from flows.games.game import Stage
from flows.rooms import hours
from flows.rooms.session import Session
from models.crowd import members, polls
from models.crowd.members import Member

# Seconds from when every card is on show. A text or a call takes longer than a tap.
_FAIR, _FAIR_BY_PHONE = 20, 30

Cast = Literal["counted", "closed", "no such number"]


def open_poll(session: Session) -> Ask | None:
    return session.playing.poll() if session.playing and session.room.crowd.is_open else None


def on_show(session: Session) -> str | None:
    """The key of what a crowd is watching. One poll outlasts several of the game's stages."""
    crowd, game = session.room.crowd, session.playing
    if crowd.is_open:
        return crowd.poll
    return game.stage().key if game else None


def keep_up(session: Session) -> None:
    """Open and close the poll as the game does, and score it once the winner is known."""
    context, room, game = session.context, session.room, session.playing
    crowd = room.crowd
    if not (crowd.is_there or crowd.poll):
        return
    ask = game.poll() if game else None
    if game and ask and crowd.poll != (key := f"{room.code}.{room.games}.{ask.key}"):
        crowd.poll, crowd.is_open, crowd.is_scored, crowd.asked_at = key, True, False, None
        crowd.cards = sorted(session.names_of(ask))
        polls.begin(context.db, room.code, key, max(each.number for each in ask.options))
    elif ask is None and crowd.is_open:
        _close(session)
    is_its_round = session.game is not None and session.game.round == crowd.round
    won = session.game and crowd.poll and is_its_round and session.game.right_guess()
    if won and not crowd.is_scored:
        crowd.is_scored = True
        polls.award(context.db, room.code, crowd.poll, won)
        membership.rank(session)
    # The count of votes stands beside the result that they were for.
    if ask is None and crowd.poll and not (game and is_its_round):
        crowd.poll = ""
        polls.begin(context.db, room.code, "", 0)
    if game and ask:
        crowd.round = game.round
        if room.paused or game.stage().kind == "show":
            crowd.asked_at = None
        elif crowd.asked_at is None:
            crowd.asked_at = context.now


def seconds_more(session: Session, stage: Stage, since: float) -> float:
    """How long a stage that began then must wait, for the crowd to have had a fair time."""
    crowd = session.room.crowd
    count = polls.read(session.context.db, session.room.code)
    if count.voted >= count.size:
        return 0
    fair = (_FAIR_BY_PHONE if crowd.is_slow else _FAIR) * stage.length
    if stage.length > 1 and hours.is_slow(session):
        fair = hours.timer(session)
    return max((crowd.asked_at or since) + fair - since, 0)


def hand_over(session: Session) -> None:
    """End a `crowd` stage with its tally."""
    session.in_play().hear_the_crowd(_close(session))


def cast(context: Context, member: Member, number: int, poll: str | None = None) -> Cast:
    """`poll` is the key of the one that the member was looking at, where that is known."""
    db, code = context.db, member.room
    count = polls.lock(db, code)
    # They may have been seated or removed while this waited for the lock.
    still = members.by_id(db, code, member.id)
    if not (count.options and still and still.here) or poll not in (None, count.poll):
        return "closed"
    if not 0 < number <= count.options:
        return "no such number"
    if polls.cast(db, code, count, member.id, number):
        context.counted.add(code)
        if count.voted + 1 >= count.size:
            polls.hurry(db, code, context.now)
            context.due.append(context.now)
    return "counted"


def _close(session: Session) -> dict[int, int]:
    crowd = session.room.crowd
    was_open, crowd.is_open = crowd.is_open, False
    return polls.close(session.context.db, session.room.code, crowd.poll) if was_open else {}
