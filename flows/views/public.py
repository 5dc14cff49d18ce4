"""The public table: all that a TV, or anyone with the room's code, may see."""

from bisect import bisect_left
from collections.abc import Container, Mapping
from typing import Any, TypedDict

from flows.crowd import voting
from flows.games.ask import SPECTATOR
from flows.games.party import SMALL_TABLE
from flows.play import big_table, clock, prompts, time_limit
from flows.play.cue import cue_of
from flows.rooms import chairs, delivery_faults, rules, season
from flows.rooms.audience import shared_medium
from flows.rooms.session import Session
from flows.rooms.state import Room, Seat
from flows.wording.language import Language
from flows.wording.media import put_for
from flows.wording.message import Wording
from models.crowd import polls

_LEADERS = 10


class RoomTable(TypedDict):
    """The room's own fields. A game's `table` may use none of these names, nor `version`."""

    code: str
    dial_code: str
    # The code of the language that these words are in.
    language: str
    game: str
    # The game is missing or has failed, so none of its own fields are here.
    is_set_aside: bool
    title: Wording
    rules: list[dict[str, Any]]
    phase: str
    games: int
    paused: bool
    pause_reason: str | None
    locked: bool
    backed_up: bool
    invitation: int
    round: int
    seats: list[dict[str, Any]]
    # How many seats there are, and how many of them are awaited.
    headcount: int
    awaiting: int
    # A number for each name, which gives it one avatar for as long as it is in the room.
    looks: dict[str, int]
    # Once the game is over: those who saw it out, whether or not they have left since.
    standings: list[dict[str, Any]]
    host: str | None
    winners: list[str]
    guest_cards: int
    # Table talk, and with no text, who has just left.
    talk: list[dict[str, Any]]
    # The cue whole, and its two halves where it awaits someone.
    cue: Wording
    awaited: Wording | None
    request: Wording | None
    # Before the deal, for the host of a big table; usually empty.
    advice: Wording
    stage: dict[str, Any] | None
    # When a time limit runs out, while its clock is running.
    ends_by: float | None
    crowd: dict[str, Any]
    # How many games the room has finished, and the wins by name.
    season: dict[str, Any]


def table(session: Session, language: Language, reader: int | None = None) -> dict[str, Any]:
    """As JSON, and messages that are to be written in this language.

    A phone gives its `reader`, a seat or `SPECTATOR`. Of a large table it then gets only the
    leaders and that seat, each with its `rank`.
    """
    room, game, playing = session.room, session.game, session.playing
    scores = game.scores() if game else {}
    owing = set(prompts.owing(session))
    # A seat that a bot is keeping warm stays on show.
    kept = () if game is None or game.deals_in_newcomers else scores
    seats = [seat for seat in room.seats if not seat.gone or seat.id in kept]
    headcount, ranks = len(seats), {}
    if reader is not None and headcount > SMALL_TABLE:
        ranks = _ranks_of_a_few(seats, scores, reader)
        seats = [seat for seat in seats if seat.id in ranks]
    host, cue = room.seat(room.host), cue_of(session)
    own: RoomTable = {
        "code": room.code,
        "dial_code": room.dial_code,
        "language": language.code,
        "game": room.setup.game,
        "is_set_aside": session.is_set_aside,
        "title": session.rules.title,
        "rules": [*rules.shown(session, language), *_time_limit(session)],
        "phase": room.phase,
        "games": room.games,
        "paused": bool(room.paused),
        "pause_reason": room.paused or None,
        "locked": room.locked,
        "backed_up": room.backed_up and not prompts.is_on_the_tv(session),
        "invitation": room.invitation,
        "round": game.round if game else 0,
        "seats": [_seat(session, seat, scores.get(seat.id), seat.id in owing) for seat in seats],
        "headcount": headcount,
        "awaiting": len(owing),
        "looks": looks(room, scores),
        "standings": _standings(session) if room.phase == "over" else [],
        "host": host.name if host else None,
        "winners": [session.party.name(seat) for seat in game.winners()] if game else [],
        "guest_cards": len(room.guest_cards),
        "talk": [
            {"name": seat.name, "text": remark.text, "at": remark.at}
            for remark in room.talk
            if (seat := room.seat(remark.seat))
        ],
        "cue": cue.wording,
        "awaited": cue.awaited,
        "request": None if cue.awaited is None else cue.words,
        "advice": ""
        if playing
        else put_for(shared_medium([host] if host else []), big_table.advice(session)),
        "stage": _stage(session),
        "ends_by": room.ends_by if playing and not room.paused else None,
        "crowd": _crowd(session),
        "season": {"games": room.season.games, "wins": season.wins(room)},
    }
    if ranks:
        by_name = {seat.name: ranks[seat.id] for seat in seats}
        for field in ("seats", "standings"):
            kept_rows = (each for each in own[field] if each["name"] in by_name)
            own[field] = [each | {"rank": by_name[each["name"]]} for each in kept_rows]
    return {**(game.table() if game else session.rules.blank_table()), **own}


def _time_limit(session: Session) -> list[dict[str, Any]]:
    """As one more rule, if the room has one."""
    text = time_limit.described(session)
    return [{"title": None, "text": text, "variant": False, "key": ""}] if text else []


def _ranks_of_a_few(seats: list[Seat], scores: Mapping[int, int], reader: int) -> dict[int, int]:
    points = sorted(-scores.get(seat.id, 0) for seat in seats)
    leaders = sorted((seat.id for seat in seats), key=lambda seat: -scores.get(seat, 0))[:_LEADERS]
    return {seat: bisect_left(points, -scores.get(seat, 0)) + 1 for seat in (*leaders, reader)}


def _crowd(session: Session) -> dict[str, Any]:
    """Each vote changes the counts, which are filled in by whoever hands out the table."""
    room, ask = session.room, voting.open_poll(session)
    return {
        "size": 0,
        "voted": 0,
        "beat": 0,
        "favourite": session.game.words(SPECTATOR).favourite() if session.game else None,
        "is_allowed": room.setup.crowd,
        "is_there": room.crowd.is_there,
        "has_billed_members": room.crowd.is_slow,
        "is_the_way_in": room.setup.crowd and chairs.free(session) < 1,
        "poll": room.crowd.poll if ask else None,
        "leaders": [{"name": name, "points": points} for name, points in room.crowd.leaders],
        "more_tied": room.crowd.more_tied if room.crowd.leaders else 0,
    }


def counted(session: Session, reader: int) -> dict[str, Any]:
    """A phone's table, in its reader's language, with the crowd's counts as they are now."""
    shown = table(session, session.context.language, reader)
    if session.room.crowd.is_there:
        count = polls.read(session.context.db, session.room.code)
        shown["crowd"] |= counts(count)
    return shown


def counts(count: polls.Count) -> dict[str, int]:
    return {"size": count.size, "voted": count.voted, "beat": count.beat}


def looks(room: Room, dealt_in: Container[int] = ()) -> dict[str, int]:
    first = int(room.dial_code or 0) % 210
    seats = (seat for seat in room.seats if seat.status != "kicked" or seat.id in dealt_in)
    return {seat.name: first + seat.id for seat in seats}


def _standings(session: Session) -> list[dict[str, Any]]:
    game, players = session.game, session.party.players
    if game is None:
        return []
    winners = game.winners()
    return [
        {"name": players[seat].name, "score": score}
        for seat, score in game.scores().items()
        if seat in winners
        or not (players[seat].gone if game.deals_in_newcomers else players[seat].removed)
    ]


def _seat(session: Session, seat: Seat, score: int | None, waiting: bool) -> dict[str, Any]:
    is_cut_off = seat.undelivered or seat.opted_out
    return {
        "name": seat.name,
        "score": score or 0,
        "waiting": waiting,
        "away": not (seat.here or seat.bot),
        "bot": seat.bot,
        "dealt_in": score is not None,
        "notice": delivery_faults.notice(session.context.policy, seat) if is_cut_off else "",
        "unreached": bool(seat.undelivered) and not seat.opted_out,
    }


def _stage(session: Session) -> dict[str, Any] | None:
    game, timing = session.playing, session.room.clock
    if game is None or timing is None:
        return None
    stage = game.stage()
    ends_at = clock.ends_at(session, stage, timing)
    shown = {"kind": stage.kind, "started_at": timing.queued_at, "ends_at": ends_at}
    if ends_at and timing.head_start:
        return shown | {"ends_at": ends_at + timing.head_start, "moves_on_at": ends_at}
    return shown
