"""A caller's own words, as a write-in or a written answer: said, read back, and taken on a key."""

from dataclasses import replace

from flows.calls.state import Action, Call, Entries, Prompt
from flows.commands import Guest
from flows.games.ask import WRITE, Answer, Ask
from flows.play import moves
from flows.rooms import guest_cards
from flows.wording.message import CardText, Phrase, msg
from flows.wording.refusal import Refusal

# A hand's keys are all taken, so it is in the menu, in the place that only Après otherwise uses.
KEY = 8
OFFER = msg("For an answer of your own, press zero and then {key}.", key=KEY)
SPEAK_NOW = msg("Say your answer now, in a few words.")
# As in the read-back, 1 takes the answer that was read out and 2 asks to speak.
TAKE, SAY_AGAIN = 1, 2
_MOVED_ON = msg("Sorry, play has moved on, so that didn't count.")


def listen(guest: Guest, call: Call) -> Prompt | list[Phrase]:
    ask = guest.ask
    if not (ask and (ask.blank or ask.writing)):
        return [_MOVED_ON]
    call.step, call.page = "write", Action("dictate", guest.session.key(guest.own_seat, ask))
    return Prompt(words=[SPEAK_NOW], wait=5, listen=True, is_verbatim=bool(ask.writing))


def page_for(guest: Guest, call: Call, words: str) -> Action:
    """The menu that reads these words back; or refuse them."""
    session, seat = guest.session, guest.own_seat
    key = call.page.word if call.step == "write" else call.about
    ask = _still_open(guest, key)
    # A recogniser writes a sentence.
    words = words[:1].upper() + words[1:].rstrip(".")
    if ask.blank:
        return Action("read back", key, guest_cards.write_in(session, seat, ask.blank, words))
    return Action("read back", key, moves.check_written(session, seat, ask, words).text)


def read_back(guest: Guest, page: Action) -> tuple[Phrase, Entries]:
    is_written = (ask := guest.ask) and ask.writing
    return msg("I heard: {card}.", card=CardText(page.words)), {
        TAKE: (msg("To send it") if is_written else msg("To play it"), replace(page, kind="write")),
        SAY_AGAIN: (msg("To say it again"), Action("dictate")),
    }


def play(guest: Guest, action: Action) -> list[Phrase]:
    try:
        ask = _still_open(guest, action.word)
        answer = Answer(word=WRITE if ask.blank else "", text=action.words)
        return [moves.play(guest.session, guest.own_seat, ask, answer)]
    except Refusal as refusal:
        return [refusal.wording]


def _still_open(guest: Guest, key: str) -> Ask:
    ask = guest.ask
    if not (ask and (ask.blank or ask.writing) and guest.session.key(guest.own_seat, ask) == key):
        raise Refusal(_MOVED_ON)
    return ask
