"""What is going on for one caller, in words, and what their keys would answer."""

from dataclasses import dataclass, field

from flows.calls.choosing import Choosing
from flows.calls.state import Call
from flows.channels.voice import gist
from flows.commands import guests
from flows.games.ask import Ask, counted, listed
from flows.games.game import AnyGame
from flows.play import clock, prompts
from flows.rooms.session import Session
from flows.rooms.state import Seat

_NAMES_AWAITED = 3
_HURRY = 45
_STAY = "Please stay on the line."
_BOT = "To add a computer player, press 2."
_ZERO = "To hear it again, press star. For more, press zero."


@dataclass(frozen=True, slots=True)
class Scene:
    # A new name is described, once. A key counts only while `about` is what the caller last heard.
    name: str
    words: list[str]
    about: str = ""
    # For star, where that is more than `words`; and for a long silence.
    again: list[str] = field(default_factory=list)
    reminder: str = _STAY
    # Said with `words`, once a call.
    tip: str = ""
    choosing: Choosing | None = None
    # Asked again and again until it is answered.
    insistent: bool = False
    actions: dict[int, str] = field(default_factory=dict)

    def numbers(self) -> list[int]:
        return self.choosing.numbers() if self.choosing else list(self.actions)


def scene_of(session: Session, seat: Seat, call: Call) -> Scene:
    game = session.playing
    if not seat.here:
        return _notice("away", "We're keeping your seat for you. To play again, press any key.")
    if session.room.paused:
        return _paused(session, seat)
    if game is None:
        return _between_games(session, seat)
    if ask := prompts.ask_of(session, seat):
        return _asked(session, seat, call, ask)
    return _watching(session, seat, call, game)


def round_of(session: Session) -> str:
    return f"{session.room.games}.{session.game.round if session.game else 0}"


def time_left(session: Session) -> list[str]:
    """A warning, if the deadline is near."""
    game, timing = session.playing, session.room.clock
    ends_at = game and timing and clock.ends_at(session, game.stage(), timing)
    if ends_at and 5 <= (left := ends_at - session.context.now) <= _HURRY:
        return [f"You have about {int(left // 5 * 5)} seconds."]
    return []


def _notice(name: str, words: str, actions: dict[int, str] | None = None) -> Scene:
    about = name if actions else ""
    return Scene(f"{name} {words}", [words], about, reminder=words, actions=actions or {})


def _host_name(session: Session) -> str:
    host = session.room.seat(session.room.host)
    return host.name if host else "the host"


def _paused(session: Session, seat: Seat) -> Scene:
    reason, is_host = session.room.paused, seat.id == session.room.host
    if reason == "idle":
        return _notice(reason, "No one answered, so the game is paused. To go on, press any key.")
    if reason == "few":
        words = "The game is paused until more players are here."
        if is_host:
            return _notice(reason, f"{words} {_BOT} For more, press zero.", {2: "order BOT"})
        return _notice(reason, f"{words} {_STAY}")
    if is_host:
        return _notice(reason, "The game is paused. To go on, press 1.", {1: "order RESUME"})
    return _notice(reason, f"The game is paused. {_STAY}")


def _between_games(session: Session, seat: Seat) -> Scene:
    room, title, host = session.room, session.rules.title, _host_name(session)
    is_over = room.phase == "over"
    if seat.id != room.host:
        if is_over:
            words = f"Stay on the line if {host} is dealing another game, or just hang up."
            return _notice("over", words)
        words = f"We're playing {title}, as soon as {host} deals. {_STAY}"
        return Scene(
            words,
            [words],
            reminder=f"Still waiting for {host} to deal.",
            tip="For the rules, press zero.",
        )
    short = session.rules.head_counts.start - sum(each.here for each in room.seats)
    words = "To play again, press 1." if is_over else "When everyone is in, press 1 to deal."
    if short > 0:
        words = f"{title} needs {counted(short, 'more player')}. {_BOT} {words}"
    actions = {1: "order DEAL", 2: "order BOT"}
    about = f"deal {room.games}"
    return Scene(
        f"{about} {words}",
        [words],
        about,
        reminder=words,
        tip="For the rules and the host's options, press zero.",
        actions=actions,
    )


def _asked(session: Session, seat: Seat, call: Call, ask: Ask) -> Scene:
    key = session.key(seat, ask)
    if key != call.about:
        call.extra, call.order = "", None
    choosing = Choosing(call, ask, session.rules.words)
    question, waiting = choosing.question(), _waiting_for(session, seat)
    if ask.hold:
        # Reading the options now could talk over the moment when answers open.
        return Scene(f"{key} held", [ask.spoken], key, question, choosing=choosing)
    if ask.owed or choosing.under_way:
        name = f"{key} {call.extra} {call.order}"
        tip = "" if choosing.under_way else _ZERO
        return Scene(name, question, key, tip=tip, choosing=choosing, insistent=True)
    if ask.chosen is None:
        name = f"{key} further {len(ask.options)}"
        return Scene(name, question, key, reminder=waiting, choosing=choosing)
    change = "You can still change your mind, by pressing another number."
    again = [*choosing.standing(), waiting, change, *choosing.menu()]
    name = f"{key} chosen {ask.chosen.word}"
    return Scene(name, choosing.afterthoughts(), key, again, waiting, change, choosing)


def _watching(session: Session, seat: Seat, call: Call, game: AnyGame) -> Scene:
    situation = guests.situation(session, seat).speech
    # Someone who is not asked when a round opens, such as its judge, is told why, briefly.
    is_show = game.stage().kind in ("show", "break")
    return Scene(
        f"watching {round_of(session)} {is_show}",
        [] if is_show or call.round == round_of(session) else [gist(situation)],
        again=[*call.news, situation],
        reminder=_waiting_for(session, seat),
    )


def _waiting_for(session: Session, seat: Seat) -> str:
    names = [session.party.name(each) for each in session.in_play().owing() if each != seat.id]
    if not names:
        return _STAY
    who = listed(names) if len(names) <= _NAMES_AWAITED else f"{len(names)} players"
    return f"We're waiting for {who}."
