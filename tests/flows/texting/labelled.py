"""Reads a table of model-labelled texts, each in its scene, and marks how it was understood.

A row is a scene, a text with `\\n` for a line break, and what a sensible host would make of it.
`maybe 3` should be asked back, and `none` should change nothing. Where Partyline makes something
else of it, a fourth field says what.

The first and second tables were written without sight of the reader.
"""

from pathlib import Path

from flows.commands import Guest, Request
from flows.context import Inbound
from flows.decks import library
from flows.games.party import Card, Pack
from flows.play import prompts
from flows.rooms.session import Session
from flows.texting import automatic, codes, consent, parsing
from flows.texting.loose_moves import Doubt
from flows.texting.questions import Question
from flows.texting.reading import Move, Name, Reader
from flows.texting.requests import Refused, Unsure

HAND = ("Toddlers", "Don Quixote", "Banjos", "Hot Yoga", "Red Pandas", "Wet Socks", "Hot Dogs")
CODES = ("JJFD", "482913")
SKI_HAND = [1, 1, 2, 3, 4, 5, 9, 11]
_ANSWERS = {
    "?": "table",
    "HAND": "table",
    "WHO": "table",
    "SCORE": "score",
    "RULES": "rules",
    "MENU": "menu",
}
_CHANGES = ("play", "rename ", "away", "leave", "deal", "game", "bot", "join", "name", "stop")


def rows(name):
    lines = (Path(__file__).parent / "texts" / name).read_text("utf-8").splitlines()
    fields = (line.split("\t") for line in lines)
    return [(scene, text.replace("\\n", "\n"), *labels) for scene, text, *labels in fields]


class Scenes:
    def __init__(self, rig, hand=HAND, prompt="Soggy"):
        self.rig, self.seats = rig, {}
        red = [*hand, *(f"#{number}" for number in range(100, 130))]
        green = [prompt, *(f"#{number}" for number in range(200, 230))]
        deck = Pack(*(tuple(Card(name, "Words.") for name in names) for names in (red, green)))
        rig.runtime.run(lambda context: library.add(context.db, "scene", deck))
        self._open("hand", "Ben", self._lay_apples, decks=["scene"])
        self._open("apres", "Ben", self._lay_apres, game="apres")
        self._open("host", "Ana")
        rig.text("Newcomer", rig.code)
        self.seats["naming"] = rig.code, rig.phone("Newcomer")

    def _open(self, scene, sender, lay=None, **fields):
        rig = self.rig
        rig.open_room(timer=0, **fields)
        for name in ("Ana", "Ben", "Cy", "Dee"):
            rig.text(f"{name} {scene}", f"{rig.code} {name}")
        if lay:
            rig.text(f"Ana {scene}", "deal")
            rig.runtime.run(lambda context: lay(Session.find(context, rig.code).game.state))
            rig.text(f"Ben {scene}", "hand")
        self.seats[scene] = rig.code, rig.phone(f"{sender} {scene}")

    @staticmethod
    def _lay_apples(state):
        state.seats[2].hand, state.round.prompts = list(range(len(HAND))), [0]

    @staticmethod
    def _lay_apres(state):
        state.hands[2] = SKI_HAND

    def read(self, scene, text):
        """In the words that labels use."""
        code, phone = self.seats.get(scene, self.seats["host"])
        text = text.replace(CODES[0], code) if scene == "naming" else text
        return self.rig.peek(lambda session: understood(session, phone, scene, text), code)


def understood(session, phone, scene, text):
    seat = session.room.seat_at(phone)
    session.context.language = session.language_of(seat)
    vocabulary = session.context.language.vocabulary
    if consent.word_in(text) == "stop":
        return "stop"
    if automatic.is_automatic(text, seat.prompt.menu, vocabulary):
        return "none"
    if scene == "stranger":
        found = codes.code_in(text, vocabulary)
        return f"join {found.name}".strip() if found and found.code in CODES else "none"
    if parsing.is_wordless(parsing.first_line(text)) and not seat.naming:
        return "none"
    ask = prompts.ask_of(session, seat)
    intent = Reader(Guest(session, seat), ask, Inbound(phone, text)).read()
    if isinstance(intent, Unsure):
        is_a_name = seat.naming and intent.request.word == "NAME"
        meant = Name(intent.request.words) if is_a_name else intent.request
        return f"ask {_in_words(session, ask, meant)}"
    if isinstance(intent, Refused):
        best = Reader(Guest(session, seat), ask, Inbound(phone, text))._requests.best
        return f"ask {_in_words(session, ask, Request(best.word))}"
    return _in_words(session, ask, intent)


def _in_words(session, ask, intent):
    match intent:
        case Move(answer) if ask and ask.option(answer.number):
            return f"play {answer.number}"
        case Doubt(numbers):
            return f"maybe {' '.join(map(str, numbers))}"
        case Question((rule,), number):
            return f"explain {number or (rule.names or [rule.title.text.lower()])[0]}"
        case Name(name):
            return f"name {name}"
        case Request("NAME", name):
            return f"rename {name}".strip()
        case Request("GAMES"):
            return "list games"
        case Request("GAME", game):
            return f"game {session.context.writer(game).lower().replace('è', 'e')}"
        case Request("GO" | "AGAIN"):
            return "deal"
        case Request(word):
            return _ANSWERS.get(word, word.lower())
    return "none"


def mark(got, label):
    """`right`; `missed`, which costs another text; or `wrong`, which changes something."""
    number = label.removeprefix("maybe ")
    is_asked_back = got.startswith(("maybe", "explain")) and number in got.split()
    if got in (label, f"ask {label}") or (number != label and is_asked_back):
        return "right"
    if got.startswith(_CHANGES) and not label.startswith(f"{got} "):
        return "wrong"
    return "right" if label == "none" else "missed"
