"""What each seat is being asked, and sending each question once."""

from flows.games.ask import Ask, Option
from flows.games.game import AnyGame
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.names import fold

TAKEOVER = "takeover"
# Like every option that is not a card, these stand clear of the numbers that a hand uses.
WAIT, FIRST_OPEN_SEAT = 21, 22


def ask_of(session: Session, seat: Seat) -> Ask | None:
    game = session.playing
    if game is None or not seat.here:
        return None
    return _takeover(session, game) if seat.offered else game.ask(seat.id)


def open_seats(session: Session, game: AnyGame) -> dict[int, Seat]:
    """The seats that a bot is playing and a newcomer may take, by option number."""
    dealt_in = game.scores()
    seats = [seat for seat in session.room.seats if seat.id in dealt_in]
    return {
        FIRST_OPEN_SEAT + place: seat for place, seat in enumerate(seats) if seat.bot or seat.gone
    }


def _takeover(session: Session, game: AnyGame) -> Ask | None:
    seats = open_seats(session, game)
    if not seats:
        return None
    options = (
        Option(WAIT, "Wait for next game", "wait for the next game"),
        *(Option(n, f"Take {seat.name}'s seat", name=seat.name) for n, seat in seats.items()),
    )
    question = "A game is on. You can take over from a bot, or wait."
    return Ask(TAKEOVER, (f"{question} Text a number:", "Take a bot's seat?"), question, options)


def awaited(session: Session) -> list[Seat]:
    """The people present who owe the game an answer."""
    owing = session.playing.owing() if session.playing else []
    return [seat for seat in session.room.people if seat.id in owing]


def is_unsent(session: Session, seat: Seat, ask: Ask) -> bool:
    """Whether this prompt is about to be sent, without anyone asking for it."""
    return ask.owed and (seat.resend or session.key(seat, ask) != seat.prompted)


def show(session: Session, seat: Seat, ask: Ask) -> None:
    """Send an Ask's menu, which opens it to this seat's answer."""
    key = session.key(seat, ask)
    if not ask.owed and key != seat.answered:
        session.say(seat, "A bot has chosen for you this turn. You can change that.", brief=True)
        seat.answered = key
    seat.prompted, seat.resend = key, False
    seat.menu = {fold(option.name or option.label): option.number for option in ask.options}
    session.show_menu(seat, ask)


def send_new(session: Session, *, is_new_stage: bool) -> bool:
    """Send each prompt not yet sent. True if one of the game's must wait in the outbox."""
    room, texted = session.room, False
    offered = [seat for seat in room.people if seat.offered and not seat.naming]
    for seat in awaited(session) + offered:
        # Within a stage an unanswered prompt stands, so its menu need not be made again.
        is_outstanding = seat.prompted not in ("", seat.answered) and not seat.offered
        if is_outstanding and not (is_new_stage or seat.resend):
            continue
        ask = ask_of(session, seat)
        if ask is None or not is_unsent(session, seat, ask):
            continue
        key = session.key(seat, ask)
        seat.behind = seat.behind or seat.prompted not in ("", key, seat.answered)
        show(session, seat, ask)
        if not seat.offered:
            room.asked = True
            texted = texted or seat.channel == "sms"
    return texted


def current_keys(session: Session) -> list[str]:
    """The prompts that are still worth delivering."""
    seats = awaited(session) + [seat for seat in session.room.people if seat.offered]
    if not session.room.paused:
        return [seat.prompted for seat in seats if seat.prompted]
    # A paused game may have moved on to questions that it has not sent.
    return [session.key(seat, ask) for seat in seats if (ask := ask_of(session, seat))]


def pass_on_news(session: Session) -> None:
    """Deliver what the game has to tell: the table's news to callers, and receipts to the rest."""
    party = session.party
    if not party.narration and not party.notes:
        return
    for seat in session.room.people:
        if seat.channel == "call":
            for line in party.narration:
                session.say(seat, line)
        elif party.receipts:
            for note in party.notes:
                if note.seat == seat.id:
                    session.say(seat, note.line, brief=True)
    party.narration.clear()
    party.notes.clear()
