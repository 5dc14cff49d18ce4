"""An owner opens a room from their phone, and says which game and whether now or over days."""

from flows.channels.registry import channel_of
from flows.commands import set_words
from flows.context import Context, Inbound
from flows.conversation import joining
from flows.games.registry import GAMES
from flows.play.arrivals import what_next
from flows.rooms import capacity, opening, seating, setup
from flows.rooms.naming import ASK_NAME
from flows.rooms.session import Session
from flows.rooms.state import Room, Seat
from flows.texting import new_rooms, parsing
from flows.texting.new_rooms import NewRoom
from flows.wording.message import Phrase, Remedy, msg, sentences
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens
from models.contacts import Contact

_LONGEST_ANSWER = 80
_NOW, _OVER_DAYS = 1, 2


def open_by_text(context: Context, inbound: Inbound, contact: Contact, wish: NewRoom) -> None:
    fields = {"game": set_words.game_named(context, wish.game)} if wish.game else {}
    fields["language"] = context.language.code
    # A refusal by text undoes nothing, so this comes before the room is opened.
    channel = channel_of(inbound.address)
    capacity.check(context, Room(code="", dial_code=""), channel)
    session = opening.open_room(context, fields).session
    name = joining.short_form(inbound.profile, context.language.vocabulary)
    seat = seating.sit(
        session, inbound.address, line=inbound.line, name=name, language=inbound.language
    )
    joining.move_in(session, contact)
    room = session.room
    opened: Phrase = msg("room {code} is open, and you host!", code=room.code)
    if wish.is_loose:
        room.undecided = ["game", "pace"][bool(wish.game) :]
        then = _decide(session, seat, "", wish.is_daily or None)
    else:
        opened = msg("room open. Guests text {code} here, or call and key {digits}. You host!")
        if not channel.cellular:
            opened = msg("room open. Guests send {code} here. You host!")
        opened = opened.given(code=room.code, digits=room.dial_code)
        then = ASK_NAME if seat.naming else Remedy("DEAL")
    joining.greet(session, seat, sentences(opened, then))


def hear_an_answer(session: Session, seat: Seat, text: str) -> bool:
    """Act on the host's text if it answers our question about the new room. True if it did."""
    context, room = session.context, session.room
    if not opening.question(session, seat) or len(text) > _LONGEST_ANSWER:
        return False
    words, vocabulary = Tokens(text).words, context.language.vocabulary
    game, is_daily = new_rooms.game_in(words, context), new_rooms.is_daily(words, context)
    numbers = [vocabulary.number((w,)) or vocabulary.ordinals.get(w) for w in words]
    number = parsing.number(text, context.writer) or next(filter(None, numbers), 0)
    is_short = len(vocabulary.small_words.spans(words)) + 3 >= len(words)
    # "A daily one" chooses no game.
    is_numbered = not (is_daily and words[-1].isalpha())
    if room.undecided[0] == "game" and not game and is_short and is_numbered:
        game = dict(enumerate(GAMES, 1)).get(number, "")
    elif room.undecided[0] == "pace" and is_daily is None and is_short:
        is_daily = {_NOW: False, _OVER_DAYS: True}.get(number)
    is_a_question = not vocabulary.doubtful_signs.isdisjoint(text)
    if is_a_question or not (
        game or is_daily or (is_daily is False and room.undecided == ["pace"])
    ):
        return False
    session.say(seat, _decide(session, seat, game, is_daily))
    return True


def _decide(session: Session, seat: Seat, game: str, is_daily: bool | None) -> Phrase:
    """Apply what has been said. The result is the next question, or else what to do next."""
    room, refused = session.room, None
    if game:
        room.undecided = [each for each in room.undecided if each != "game"]
        is_daily = True if room.setup.daily else is_daily
        setup.change(session, {"game": game, "daily": False})
    if is_daily is not None:
        room.undecided = [each for each in room.undecided if each != "pace"]
        try:
            setup.change(session, {"daily": is_daily})
        except Refusal as refusal:
            refused = refusal.reason
    if room.undecided == ["pace"] and not opening.can_be_daily(session):
        room.undecided = []
    if question := opening.question(session, seat):
        return question
    chosen = msg("The game is {game}.")
    if room.setup.daily:
        chosen = msg("The game is {game}, one question a day.")
    then = ASK_NAME if seat.naming else what_next(session, seat)
    return sentences(refused, chosen.given(game=session.rules.title), Remedy("INVITE"), then)
