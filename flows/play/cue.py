"""What the room is waiting for: who is awaited, and what they should send."""

from typing import NamedTuple

from flows.rooms import pausing
from flows.rooms.session import Session
from flows.wording.message import Phrase, Typed, Wording, a_few_of, msg, plural

_MOST_NAMES = 4


class Cue(NamedTuple):
    # What those awaited should send; with no one awaited, the whole cue.
    words: Phrase
    awaited: Wording | None = None

    @property
    def wording(self) -> Phrase:
        if self.awaited is None:
            return self.words
        return msg("{names}: {request}", names=self.awaited, request=self.words)

    @property
    def sentence(self) -> Phrase:
        return msg("{cue}.", cue=self.wording)


def cue_of(session: Session) -> Cue:
    room, game = session.room, session.playing
    if room.paused:
        return Cue(pausing.why(room))
    if room.set_aside:
        return Cue(session.rules.blurb)
    if game is None:
        return _between_games(session)
    names, stage = [session.party.name(seat) for seat in game.owing()], game.stage()
    return Cue(stage.cue, a_few_of(names, _MOST_NAMES) if names and stage.kind == "ask" else None)


def _between_games(session: Session) -> Cue:
    room = session.room
    host = room.seat(room.host)
    if host is None or not host.here:
        return Cue(msg("The first to join is the host"))
    short = session.rules.head_counts.start - sum(seat.here for seat in room.seats)
    if short > 0:
        waiting = plural(
            "Waiting for {count} more player. {host}: text {command} to add a bot",
            "Waiting for {count} more players. {host}: text {command} to add a bot",
            short,
        )
        return Cue(waiting.given(host=host.name, command=Typed("BOT")))
    if room.phase == "over":
        return Cue(msg("text {command} for another game", command=Typed("AGAIN")), host.name)
    return Cue(msg("text {command} when everyone is in", command=Typed("DEAL")), host.name)
