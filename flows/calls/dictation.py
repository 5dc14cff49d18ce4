"""A caller's write-in: said aloud, read back, and played only on a key."""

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
_MOVED_ON = msg("Sorry, play has moved on, so that didn't count.")


def listen(guest: Guest, call: Call) -> Prompt | list[Phrase]:
    ask = guest.ask
    if not (ask and ask.blank):
        return [_MOVED_ON]
    call.step, call.page = "write", Action("dictate", guest.session.key(guest.own_seat, ask))
    return Prompt(words=[msg("Say your answer now, in a few words.")], wait=5, listen=True)


def page_for(guest: Guest, call: Call, words: str) -> Action:
    """The menu that reads these words back; or refuse them."""
    key = call.page.word if call.step == "write" else call.about
    colour = _still_open(guest, key).blank or "red"
    # A recogniser writes a sentence.
    words = words.rstrip(".")
    card = guest_cards.write_in(
        guest.session, guest.own_seat, colour, words[:1].upper() + words[1:]
    )
    return Action("read back", key, card)


def read_back(page: Action) -> tuple[Phrase, Entries]:
    return msg("I heard: {card}.", card=CardText(page.words)), {
        1: (msg("To play it"), replace(page, kind="write")),
        2: (msg("To say it again"), Action("dictate")),
    }


def play(guest: Guest, action: Action) -> list[Phrase]:
    try:
        ask, answer = _still_open(guest, action.word), Answer(word=WRITE, text=action.words)
        return [moves.play(guest.session, guest.own_seat, ask, answer)]
    except Refusal as refusal:
        return [refusal.wording]


def _still_open(guest: Guest, key: str) -> Ask:
    ask = guest.ask
    if not (ask and ask.blank and guest.session.key(guest.own_seat, ask) == key):
        raise Refusal(_MOVED_ON)
    return ask
