"""What each seat is being asked, and sending each question once."""

from collections import Counter

from flows.channels.channel import Menu
from flows.games.ask import Ask, Option
from flows.games.game import AnyGame
from flows.play import teaching
from flows.rooms import chairs, hours
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Forms, Phrase, msg, sentences, stacked
from flows.wording.names import fold
from flows.wording.writer import Writer

TAKEOVER = "takeover"
# Like every option that is not a card, these stand clear of the numbers that a hand uses.
WAIT, FIRST_OPEN_SEAT = 21, 22
# Steps of this share of a circle spread evenly around it, however few there are.
_GOLDEN = 0.618034
# A name could be taken for a written answer, so a newcomer has this many seconds to give it first.
_TO_GIVE_A_NAME = 90
# Copies of what is on the TV are texted only as far as they can leave in this share of its time.
_FOR_COPIES = 1 / 3


def ask_of(session: Session, seat: Seat) -> Ask | None:
    game = session.playing
    if game is None or not seat.here:
        return None
    return _takeover(session, game) if seat.offered else game.ask(seat.id)


def open_seats(session: Session, game: AnyGame) -> dict[int, Seat]:
    """The seats that a newcomer may take, by option number. A leaver's stays theirs."""
    dealt_in, kept = game.scores(), chairs.kept(session)
    seats = [seat for seat in session.room.seats if seat.id in dealt_in]
    return {
        FIRST_OPEN_SEAT + place: seat
        for place, seat in enumerate(seats)
        if (seat.bot or seat.gone) and seat not in kept
    }


def _takeover(session: Session, game: AnyGame) -> Ask | None:
    seats = open_seats(session, game)
    if not seats:
        return None
    wait = Forms(msg("Wait for next game"), spoken=msg("Wait for the next game"))
    options = [Option(WAIT, wait)]
    for number, seat in seats.items():
        options.append(Option(number, msg("Take {name}'s seat", name=seat.name), name=seat.name))
    question = msg("A game is on. You can take over from a bot, or wait.")
    texted = sentences(question, msg("Text a number:"))
    headline = Forms(texted, question, question, (msg("Take a bot's seat?"),))
    return Ask(TAKEOVER, headline, tuple(options))


def awaited(session: Session) -> list[Seat]:
    """The people present who owe the game an answer."""
    owing = set(session.playing.owing() if session.playing else ())
    return [seat for seat in session.room.people if seat.id in owing]


def is_on_the_tv(session: Session) -> bool:
    """Whether this stage's Asks are shown and not sent."""
    game = session.playing
    return bool(game and session.party.shares_a_tv and game.stage().is_on_the_tv)


def is_naming_first(session: Session, seat: Seat) -> bool:
    is_new = seat.naming and session.context.now < seat.joined_at + _TO_GIVE_A_NAME
    return is_new and session.is_a_writing_game and not seat.channel.spoken


def is_unsent(session: Session, seat: Seat, ask: Ask) -> bool:
    """Whether this prompt is about to be sent, without anyone asking for it."""
    return ask.owed and seat.prompt.needs_sending(session.key(seat, ask))


def show(session: Session, seat: Seat, ask: Ask, lead: Phrase | None = None) -> None:
    """Send an Ask's menu, which opens it to this seat's answer."""
    key = session.key(seat, ask)
    if not ask.owed and key != seat.prompt.answered:
        chosen = msg("A bot has chosen for you this turn. You can change that.")
        session.say(seat, chosen, brief=True)
        seat.prompt.note_answered_by_bot(key)
    _open(session, seat, ask)
    menu = Menu(key, ask)
    if lead := stacked(teaching.lesson(session, seat, menu), lead):
        if seat.channel.gsm_only:
            menu = menu._replace(lead=lead)
        else:
            session.say(seat, lead, drawn=True)
    session.say(seat, menu, ask_key=key if ask.owed else None)


def _open(session: Session, seat: Seat, ask: Ask) -> None:
    write = Writer(session.language_of(seat))
    names = {fold(write(each.name or each.label)): each.number for each in ask.options}
    seat.prompt.note_sent(session.key(seat, ask), names)
    if ask.writing:
        seat.prompt.take_missed_writing()


def unsent(session: Session, *, is_new_stage: bool) -> list[tuple[Seat, Ask]]:
    """Each prompt that is yet to be sent, in the order for sending."""
    found = []
    offered = [seat for seat in session.room.people if seat.offered and not seat.naming]
    for seat in in_rotation(session, awaited(session)) + offered:
        # Within a stage an unanswered prompt stands, so its menu need not be made again, unless
        # the host has stepped in or its guest has written.
        is_outstanding = seat.prompt.is_outstanding and not seat.offered
        may_be_new = session.has_private_news or seat.address == session.context.prompted_by
        if is_outstanding and not (is_new_stage or may_be_new or seat.prompt.resend):
            continue
        if seat.naming and is_naming_first(session, seat):
            continue
        if (ask := ask_of(session, seat)) and is_unsent(session, seat, ask):
            found.append((seat, ask))
    return found


def send(session: Session, new: list[tuple[Seat, Ask]]) -> bool:
    """True if the clock must wait for one of them to leave the outbox."""
    is_shown = bool(new) and is_on_the_tv(session)
    copied = _given_copies(session, new) if is_shown else ()
    for seat, ask in new:
        seat.prompt.note_superseded(session.key(seat, ask))
        if is_shown and seat.channel.queued and seat.id not in copied:
            _open(session, seat, ask)
        else:
            show(session, seat, ask)
        session.room.asked |= not seat.offered
    return not is_shown and any(seat.channel.queued and not seat.offered for seat, _ in new)


def _given_copies(session: Session, new: list[tuple[Seat, Ask]]) -> set[int]:
    """The texters who are sent what is on the TV: those who want it, as far as the rate allows."""
    policy, given, used = session.context.policy, set(), Counter[str]()
    seconds = hours.timer(session) * session.in_play().stage().length * _FOR_COPIES
    for seat, ask in new:
        if seat.channel.queued and (seat.wants_copies or seat.prompt.resend):
            most = seconds * policy.line_rates.get(seat.line, policy.send_rate)
            if not most or used[seat.line] < most:
                used[seat.line] += seat.channel.cost(Menu("", ask), session.language_of(seat)) or 1
                given.add(seat.id)
    return given


def in_rotation(session: Session, seats: list[Seat], turns_ahead: int = 0) -> list[Seat]:
    """Texts leave one by one, so each turn starts from another part of the table."""
    turn = session.in_play().turn + turns_ahead + session.room.games - 2
    first = int(turn * _GOLDEN % 1 * len(seats))
    return seats[first:] + seats[:first]


def current_keys(session: Session) -> list[str]:
    """The prompts that are still worth delivering."""
    seats = awaited(session) + [seat for seat in session.room.people if seat.offered]
    seats = [seat for seat in seats if seat.line]
    if not session.room.paused:
        return [seat.prompt.sent for seat in seats if seat.prompt.sent]
    # A paused game may have moved on to questions that it has not sent.
    return [session.key(seat, ask) for seat in seats if (ask := ask_of(session, seat))]
