"""A caller's write-in: said aloud, read back, and played only on a key."""

from flows.calls.state import Call, Prompt
from flows.games.ask import WRITE, Answer, Ask
from flows.play import moves, prompts
from flows.rooms import guest_cards
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import CardText, Phrase, Wording, msg
from flows.wording.refusal import Refusal

# A hand's keys are all taken, so it is in the menu, in the place that only Après otherwise uses.
KEY, PAGE = 8, "written"
OFFER = msg("For an answer of your own, press zero and then {key}.", key=KEY)
_MOVED_ON = msg("Sorry, play has moved on, so that didn't count.")


def listen(session: Session, seat: Seat, call: Call) -> Prompt | list[Phrase]:
    ask = prompts.ask_of(session, seat)
    if not (ask and ask.blank):
        return [_MOVED_ON]
    # The page keeps which question the words will answer.
    call.step, call.page = "write", session.key(seat, ask)
    return Prompt(words=[msg("Say your answer now, in a few words.")], wait=5, listen=True)


def page_for(session: Session, seat: Seat, call: Call, words: str) -> str:
    """The name of the menu that reads these words back; or refuse them."""
    key = call.page if call.step == "write" else call.about
    ask = _still_open(session, seat, key)
    # A recogniser writes a sentence.
    words = words.rstrip(".")
    card = guest_cards.write_in(session, seat, ask.blank or "red", words[:1].upper() + words[1:])
    return f"{PAGE} {key} {card}"


def read_back(about: str) -> tuple[Phrase, dict[int, tuple[Wording, str]]]:
    heard = msg("I heard: {card}.", card=CardText(about.partition(" ")[2]))
    return heard, {1: (msg("To play it"), f"write {about}"), 2: (msg("To say it again"), "dictate")}


def play(session: Session, seat: Seat, about: str) -> list[Phrase]:
    key, _, card = about.partition(" ")
    try:
        ask = _still_open(session, seat, key)
        return [moves.play(session, seat, ask, Answer(word=WRITE, text=card))]
    except Refusal as refusal:
        return [refusal.wording]


def _still_open(session: Session, seat: Seat, key: str) -> Ask:
    ask = prompts.ask_of(session, seat)
    if not (ask and ask.blank and session.key(seat, ask) == key):
        raise Refusal(_MOVED_ON)
    return ask
