"""The public table: all that a TV, or anyone with the room's code, may see."""

from typing import Any

from flows.games.ask import counted, listed
from flows.play import clock
from flows.rooms import setup
from flows.rooms.session import Session
from flows.rooms.state import Seat

_NAMES_IN_CUE = 4
_PAUSES = {
    "host": "Paused. The host texts RESUME to go on.",
    "few": "Paused: too few players. Join or text BACK, or the host can text BOT or FINISH.",
    "idle": "Paused: no one answered. Text BACK to go on.",
    "budget": "Paused: the budget is reached. The owner can raise it on the host's page.",
}


def table(session: Session) -> dict[str, Any]:
    room, game, playing = session.room, session.game, session.playing
    scores = game.scores() if game else {}
    owing = playing.owing() if playing else []
    # A seat that a bot is keeping warm stays on show.
    kept = () if game is None or game.deals_in_newcomers else scores
    seats = [seat for seat in room.seats if not seat.gone or seat.id in kept]
    host = room.seat(room.host)
    return {
        **(game.table() if game else session.rules.blank_table()),
        "code": room.code,
        "dial_code": room.dial_code,
        "game": room.setup.game,
        "title": session.rules.title,
        "rules": [line.text for line in setup.rules_in_force(session)],
        "phase": room.phase,
        "games": room.games,
        "paused": bool(room.paused),
        "pause_reason": room.paused or None,
        "locked": room.locked,
        "round": game.round if game else 0,
        "seats": [_seat(seat, scores.get(seat.id), seat.id in owing) for seat in seats],
        "host": host.name if host else None,
        "winners": [session.party.name(seat) for seat in game.winners()] if game else [],
        "guest_cards": len(room.guest_cards),
        "cue": cue(session),
        "stage": _stage(session),
    }


def cue(session: Session) -> str:
    """One line that says who is awaited, and what they should send."""
    room, game = session.room, session.playing
    if room.paused:
        return _PAUSES[room.paused]
    if game is None:
        return _cue_between_games(session)
    names = [session.party.name(seat) for seat in game.owing()]
    if len(names) > _NAMES_IN_CUE:
        names[_NAMES_IN_CUE - 1 :] = [f"{len(names) - _NAMES_IN_CUE + 1} more"]
    stage = game.stage()
    return f"{listed(names)}: {stage.cue}" if names and stage.kind == "ask" else stage.cue


def _cue_between_games(session: Session) -> str:
    room = session.room
    host = room.seat(room.host)
    if host is None or not host.here:
        return "The first to join is the host"
    short = session.rules.head_counts.start - sum(seat.here for seat in room.seats)
    if short > 0:
        return f"Waiting for {counted(short, 'more player')}. {host.name}: text BOT to add a bot"
    if room.phase == "over":
        return f"{host.name}: text AGAIN for another game"
    return f"{host.name}: text DEAL when everyone is in"


def _seat(seat: Seat, score: int | None, waiting: bool) -> dict[str, Any]:
    return {
        "name": seat.name,
        "score": score or 0,
        "waiting": waiting,
        "away": not seat.here,
        "bot": seat.bot,
        "dealt_in": score is not None,
        "channel": seat.channel,
        "notice": "Text START to return" if seat.opted_out else seat.trouble,
    }


def _stage(session: Session) -> dict[str, Any] | None:
    game, timing = session.playing, session.room.clock
    if game is None or timing is None:
        return None
    stage = game.stage()
    ends_at = clock.ends_at(session, stage, timing)
    return {"kind": stage.kind, "started_at": timing.queued_at, "ends_at": ends_at}
