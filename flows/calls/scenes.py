"""What is going on for one caller, in words, and what their keys would answer."""

from dataclasses import dataclass, field

from flows.calls import dictation
from flows.calls.choosing import Choosing
from flows.calls.phrases import TIPS, Tip, offer
from flows.calls.state import Action, Call
from flows.games.ask import Ask
from flows.games.game import AnyGame
from flows.play import clock, prompts, status
from flows.rooms import pausing
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    Phrase,
    Wording,
    all_of,
    msg,
    plural,
    sentences,
)
from flows.wording.writer import Writer

_NAMES_AWAITED = 3
_HURRY = 45
# A loud room would interrupt a question for ever, and each try is billed.
TRIES_BY_VOICE = 2
STAY = msg("Please stay on the line.")
_BOT = msg("To add a computer player, press 2.")


@dataclass(frozen=True, slots=True)
class Scene:
    # A new name is described, once. A key counts only while `about` is what the caller last heard.
    name: str
    words: list[Phrase]
    about: str = ""
    # For star, where that is more than `words`; and for a long silence.
    again: list[Wording] = field(default_factory=list)
    reminder: Phrase = field(default_factory=lambda: STAY)
    # Said with `words`, once a call.
    tip: Tip = ""
    choosing: Choosing | None = None
    # Asked again and again until it is answered.
    insistent: bool = False
    # What is said is taken as a written answer.
    takes_words: bool = False
    actions: dict[int, Action] = field(default_factory=dict)

    def numbers(self) -> list[int]:
        return self.choosing.numbers() if self.choosing else list(self.actions)


def scene_of(session: Session, seat: Seat, call: Call) -> Scene:
    game = session.playing
    if not seat.here:
        kept = msg("We're keeping your seat for you. To play again, press any key.")
        return _notice("away", kept)
    if session.room.paused:
        return _paused(session, seat)
    if game is None:
        return _between_games(session, seat)
    if ask := prompts.ask_of(session, seat):
        return _asked(session, seat, call, ask)
    return _watching(session, seat, call, game)


def round_of(session: Session) -> str:
    return f"{session.room.games}.{session.game.round if session.game else 0}"


def time_left(session: Session) -> list[Phrase]:
    """A warning, if the deadline is near."""
    game, timing = session.playing, session.room.clock
    ends_at = game and timing and clock.ends_at(session, game.stage(), timing)
    if ends_at and 5 <= (left := ends_at - session.context.now) <= _HURRY:
        seconds = int(left // 5 * 5)
        return [
            plural("You have about {count} second.", "You have about {count} seconds.", seconds)
        ]
    return []


def _notice(name: str, words: Phrase, actions: dict[int, Action] | None = None) -> Scene:
    about = name if actions else ""
    return Scene(f"{name} {bool(actions)}", [words], about, reminder=words, actions=actions or {})


def _paused(session: Session, seat: Seat) -> Scene:
    reason, is_host = session.room.paused, seat.id == session.room.host
    if reason == "idle":
        idle = msg("No one answered, so the game is paused. To go on, press any key.")
        return _notice(reason, idle)
    if reason == "few":
        few = msg("The game is paused until more players are here.")
        if is_host:
            words = sentences(few, _BOT, msg("For more, press zero."))
            return _notice(reason, words, {2: Action("run", "BOT")})
        return _notice(reason, sentences(few, STAY))
    if reason == "review":
        return _notice(reason, sentences(pausing.why(session.room), STAY))
    paused = msg("The game is paused.")
    if is_host:
        return _notice(
            reason, sentences(paused, msg("To go on, press 1.")), {1: Action("run", "RESUME")}
        )
    return _notice(reason, sentences(paused, STAY))


def _between_games(session: Session, seat: Seat) -> Scene:
    room, game = session.room, session.rules
    if seat.id != room.host:
        return _waiting_for_the_deal(session)
    short = max(game.head_counts.start - sum(each.here for each in room.seats), 0)
    words: Phrase = msg("When everyone is in, press 1 to start.")
    if room.phase == "over":
        words = msg("To play again, press 1.")
    if short:
        needs = plural("{game} needs {count} more player.", "{game} needs {count} more players.")
        words = sentences(needs.given(game=game.title, count=short), _BOT, words)
    about = f"deal {room.games}"
    return Scene(
        f"{about} {room.phase} {short and (game.name, short)}",
        [words],
        about,
        reminder=words,
        tip="hosting",
        actions={1: Action("run", "DEAL"), 2: Action("run", "BOT")},
    )


def _waiting_for_the_deal(session: Session) -> Scene:
    room, game = session.room, session.rules
    seat = room.seat(room.host)
    host = seat.name if seat else msg("the host")
    if room.phase == "over":
        stay = msg("Stay on the line if {host} is starting another game, or just hang up.")
        return _notice(f"over {seat and seat.name}", stay.given(host=host))
    soon = msg("We're playing {game}, as soon as {host} starts it.", game=game.title, host=host)
    return Scene(
        f"lobby {game.name} {seat and seat.name}",
        [sentences(soon, STAY)],
        reminder=msg("Still waiting for {host} to start.", host=host),
        tip="rules",
    )


def _asked(session: Session, seat: Seat, call: Call, ask: Ask) -> Scene:
    key = session.key(seat, ask)
    if key != call.about:
        call.extra, call.order = "", None
    if ask.writing:
        return _writing(session, seat, call, ask)
    choosing = Choosing(call, ask, session.rules.extra_words)
    question, waiting = choosing.question(), _waiting_for(session, seat)
    if ask.hold:
        # Reading the options now could talk over the moment when answers open.
        return Scene(f"{key} held", [ask.headline], key, [*question], choosing=choosing)
    if ask.owed or choosing.under_way:
        name = f"{key} {call.extra} {call.order}"
        tip: Tip = "" if choosing.under_way else "repeat"
        return Scene(name, question, key, tip=tip, choosing=choosing, insistent=True)
    if ask.chosen is None:
        name = f"{key} further {len(ask.options)}"
        return Scene(name, question, key, reminder=waiting, choosing=choosing)
    again: list[Wording] = [status.standing(ask), waiting, TIPS["change"], *choosing.menu()]
    name = f"{key} chosen {ask.chosen.word}"
    return Scene(name, choosing.afterthoughts(), key, again, waiting, "change", choosing)


def _writing(session: Session, seat: Seat, call: Call, ask: Ask) -> Scene:
    """The caller is asked to speak. One who has not been understood is then given keys."""
    key, actions = session.key(seat, ask), {dictation.SAY_AGAIN: Action("dictate")}
    if not ask.owed:
        change = offer(msg("To change it"), dictation.SAY_AGAIN)
        waiting = _waiting_for(session, seat)
        again: list[Wording] = [ask.headline, status.standing(ask), waiting, change]
        return Scene(f"{key} written", [], key, again, waiting, "rewrite", actions=actions)
    if key not in (call.about, call.page.word) or call.tries < TRIES_BY_VOICE:
        words = [ask.headline, dictation.SPEAK_NOW]
        return Scene(key, words, key, insistent=True, takes_words=True, actions=actions)
    words = [ask.headline, offer(msg("To say your answer"), dictation.SAY_AGAIN)]
    if stock := ask.writing and ask.writing.stock:
        words.insert(1, offer(msg("To answer with {answer}", answer=stock), dictation.TAKE))
        actions[dictation.TAKE] = Action("write", key, Writer(session.language_of(seat))(stock))
    return Scene(key, words, key, insistent=True, actions=actions)


def _watching(session: Session, seat: Seat, call: Call, game: AnyGame) -> Scene:
    situation, waiting = game.words(seat.id).situation(), status.waiting_for(session, seat)
    # Someone who is not asked when a round opens, such as its judge, is told why, briefly.
    is_show = game.stage().kind in ("show", "break")
    return Scene(
        f"watching {round_of(session)} {is_show}",
        [] if is_show or call.round == round_of(session) else [situation],
        again=[*call.news, sentences(situation, waiting, game.words(seat.id).holding())],
        reminder=_waiting_for(session, seat),
    )


def _waiting_for(session: Session, seat: Seat) -> Phrase:
    names = [session.party.name(each) for each in session.in_play().owing() if each != seat.id]
    if not names:
        return STAY
    if len(names) <= _NAMES_AWAITED:
        return msg("We're waiting for {names}.", names=all_of(names))
    many = plural("We're waiting for {count} player.", "We're waiting for {count} players.")
    return many.given(count=len(names))
