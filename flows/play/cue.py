"""What the room is waiting for: who is awaited, and what they should do on their own phones."""

from typing import NamedTuple

from flows.games.game import AnyGame
from flows.rooms import pausing
from flows.rooms.audience import media_of, shared_medium
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.media import Medium, put_for
from flows.wording.message import Forms, Phrase, Typed, Wording, a_few_of, msg, plural, term

_MOST_NAMES = 4
# Where those awaited are on several channels. A texter's request always comes first.
_ALSO = {
    "tapped": msg("{request}; in a browser, {other}"),
    "spoken": msg("{request}; on a call, {other}"),
}
_ADD_A_BOT = Forms(
    msg("text {command} to add a bot", command=Typed("BOT")),
    spoken=msg("add a bot from your options"),
    tapped=msg("tap “{button}”", button=msg("Add a bot")),
)
_AGAIN = Forms(
    msg("text {command} for another game", command=Typed("AGAIN")),
    spoken=msg("deal again for another game"),
    tapped=msg("tap “{button}” for another game", button=msg("Play again")),
)


class Cue(NamedTuple):
    # What those awaited should do, already put for their channels; or else the whole cue.
    words: Phrase
    awaited: Wording | None = None
    # Of those whom the whole cue concerns.
    medium: Medium = "tapped"

    @property
    def wording(self) -> Phrase:
        """For a screen that others read too."""
        if self.awaited is None:
            return put_for(self.medium, self.words)
        return msg("{names}: {request}", names=self.awaited, request=self.words)

    @property
    def sentence(self) -> Phrase:
        """For a reply to one guest."""
        return msg("{cue}.", cue=self.words if self.awaited is None else self.wording)


def cue_of(session: Session) -> Cue:
    room, game = session.room, session.playing
    if room.paused or room.set_aside:
        host = room.seat(room.host)
        is_the_hosts = room.set_aside or room.paused == "host"
        concerned = [host] if host and is_the_hosts else room.seated
        why = pausing.why(room) if room.paused else session.rules.blurb
        return Cue(why, medium=shared_medium(concerned))
    return _in_a_game(session, game) if game else _between_games(session)


def _in_a_game(session: Session, game: AnyGame) -> Cue:
    stage, people = game.stage(), {seat.id: seat for seat in session.room.people}
    owing = game.owing() if stage.kind == "ask" else []
    if not owing:
        return Cue(stage.cue, medium=shared_medium(people.values()))
    asked = [people[seat] for seat in owing if seat in people]
    if not asked:
        bots = a_few_of([session.party.name(seat) for seat in owing], _MOST_NAMES)
        return Cue(plural("{names} is thinking", "{names} are thinking", len(owing), names=bots))
    names: Phrase = a_few_of([seat.name for seat in asked], _MOST_NAMES)
    if not stage.cue:
        return Cue(msg("Waiting for {names}.", names=names))
    if len(asked) > 1:
        # The request is in the singular, which some languages must then explain.
        names = term("several who are each asked", "{names}", names=names)
    return Cue(_request(stage.cue, asked), names)


def _request(words: Phrase, asked: list[Seat]) -> Phrase:
    """Once for each way in which these people would do it."""
    first, *others = media_of(asked) or ["tapped"]
    said = [request := put_for(first, words)]
    for medium in others:
        if (other := put_for(medium, words)) not in said:
            said.append(other)
            request = _ALSO[medium].given(request=request, other=other)
    return request


def _between_games(session: Session) -> Cue:
    room = session.room
    host = room.seat(room.host)
    if host is None or not host.here:
        return Cue(msg("The first to join is the host"))
    short = session.rules.head_counts.start - sum(seat.here for seat in room.seats)
    if short > 0:
        waiting = plural(
            "Waiting for {count} more player. {host}: {request}",
            "Waiting for {count} more players. {host}: {request}",
            short,
        )
        return Cue(waiting.given(host=host.name, request=_request(_ADD_A_BOT, [host])))
    return Cue(_request(_AGAIN if room.phase == "over" else _deal(session), [host]), host.name)


def deal_button(session: Session) -> Phrase:
    return msg("Deal the cards") if session.rules.deals_cards else msg("Start the game")


def _deal(session: Session) -> Phrase:
    return Forms(
        msg("text {command} when everyone is in", command=Typed("DEAL")),
        spoken=msg("deal when everyone is in"),
        tapped=msg("tap “{button}” when everyone is in", button=deal_button(session)),
    )
