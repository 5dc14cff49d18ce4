"""All that the browser phone draws for someone in the crowd. Most is the same for them all."""

from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from flows.channels.browser import PageWriter
from flows.commands import Guest
from flows.crowd import voting, words
from flows.crowd.membership import MOST_MEMBERS
from flows.games.ask import SPECTATOR
from flows.games.game import Stage
from flows.play import clock
from flows.rooms import claims
from flows.rooms.session import Session
from flows.views import hand, offers, public
from models.crowd import members, polls
from models.crowd.members import Member


class Shared(NamedTuple):
    """It stands, for one language, for as long as the table's version does."""

    version: int
    view: dict[str, Any]
    # For each browser that has asked for a seat, or lost one.
    claimed: dict[str, Any]
    # The buttons of a member who does not wait for a seat, and of one who does.
    offers: list[Any]
    # Counting the line for each vote would make a vote slower in a larger crowd.
    places: dict[tuple[float, int], int]


def shared(session: Session, member: Member) -> Shared:
    """`member` is any one of those who share it."""
    room, write = session.room, PageWriter(session.context.language)
    ask = voting.open_poll(session)
    shown = {
        "version": room.version,
        "table": public.table(session, write.language, SPECTATOR),
        "watched": room.watched,
        "closes_at": _closes_at(session),
        "quiet": "",
        "claimable": [{"id": each.id, "name": each.name} for each in claims.claimable(session, "")],
        "door": None,
        "me": None,
        "hosting": None,
        "seat_requests": [],
        "withheld": [],
        "crowd": {
            "poll": ask and hand.drawn_ask(room.crowd.poll, ask, write),
            "situation": words.situation(session),
            "role": words.role(session),
            "kept_seats": words.kept_seats(session),
            "has_polls": session.rules.has_polls,
        },
    }
    claimed = {address: each._asdict() for address, each in claims.notices(session).items()}
    both = (replace(member, waiting_since=since) for since in (None, 1))
    buttons = [offers.buttons(Guest(session, member=each)) for each in both]
    return Shared(room.version, write.data(shown), write.data(claimed), write.data(buttons), {})


def _closes_at(session: Session) -> float | None:
    """How long a vote is sure to be taken for; or with no poll, the players' deadline.

    A member's page is not woken while a poll is open, so this holds however soon the pick comes.
    """
    game, timing, now = session.playing, session.room.clock, session.context.now
    if not (game and timing):
        return None
    stage = game.stage()
    if not voting.open_poll(session):
        left = clock.seconds_left(session)
        return now + left if left else None
    if stage.kind == "crowd":
        return clock.ends_at(session, stage, timing)
    since = session.room.crowd.asked_at or clock.ends_at(session, stage, timing) or now
    return since + voting.seconds_more(session, Stage("", "crowd"), since)


class Own(NamedTuple):
    member: Member
    # In this round's poll, whether or not that has closed.
    vote: int | None
    place: int | None


def own(db: Connection, member: Member, count: polls.Count, same: Shared) -> Own:
    vote = polls.vote_of(db, member.id, count.poll) if count.poll else None
    if member.waiting_since is None:
        return Own(member, vote, None)
    if (key := (member.waiting_since, member.id)) not in same.places:
        same.places.update(members.places(db, member.room))
    return Own(member, vote, same.places.get(key))


def everyones(db: Connection, code: str, count: polls.Count) -> dict[str, Own]:
    """By address, in two queries."""
    votes, found = polls.votes(db, code, count.poll), {}
    for place, member in enumerate(members.matching(db, code, "", MOST_MEMBERS * 2), 1):
        waits = member.waiting_since is not None
        found[member.address] = Own(member, votes.get(member.id), place if waits else None)
    return found


def view(same: Shared, count: polls.Count, mine: Own, now: float) -> dict[str, Any]:
    table, (member, vote, place) = same.view["table"], mine
    personal = {"name": member.name, "points": member.points, "vote": vote, "place": place}
    return same.view | {
        "now": now,
        "table": table | {"crowd": table["crowd"] | public.counts(count)},
        "claimed": same.claimed.get(member.address),
        "offers": same.offers[member.waiting_since is not None],
        "crowd": same.view["crowd"] | personal,
    }
