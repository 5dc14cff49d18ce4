"""A guest on each channel, who can join a `Rehearsal` and make a move in it."""

from abc import ABC, abstractmethod
from functools import partial

from flows.calls import lifecycle
from flows.calls.state import Heard, Prompt
from flows.channels.browser import BROWSER
from flows.channels.voice import VOICE
from flows.channels.whatsapp import WHATSAPP
from flows.commands import Request
from flows.context import Context, Inbound
from flows.conversation import buttons
from flows.games.ask import Answer
from flows.rooms.session import Session
from flows.views import hand
from host.authoring.scripted import LINE, Rehearsal

_LAPS = 6


class Phone(ABC):
    channel: str

    def __init__(self, room: Rehearsal, name: str) -> None:
        self.room, self.name = room, name

    @abstractmethod
    def join(self) -> None: ...

    @abstractmethod
    def move(self, answer: Answer) -> None:
        """A number, or written words."""


class Texter(Phone):
    channel, prefix = "text", ""

    @property
    def address(self) -> str:
        return self.prefix + self.room.phone(self.name)

    def send(self, body: str) -> None:
        self.room.text(self.address, body, self.prefix + LINE)

    def join(self) -> None:
        self.send(f"{self.room.code} {self.name}")

    def move(self, answer: Answer) -> None:
        # Words that came the moment a question was on the TV would count as late for the last one.
        self.room.wait(3 * bool(answer.text))
        self.send(answer.text or str(answer.number))


class Chatter(Texter):
    channel, prefix = "WhatsApp", WHATSAPP.prefix


class Tapper(Phone):
    channel = "browser"

    def join(self) -> None:
        self._press(Request(buttons.JOIN, self.name), Answer(), "")

    def move(self, answer: Answer) -> None:
        drawn = self.room.peek(partial(hand.view, address=BROWSER.prefix + self.name))
        self._press(Request(buttons.PLAY), answer, drawn["me"]["ask"]["key"])

    def _press(self, request: Request, answer: Answer, key: str) -> None:
        inbound = Inbound(BROWSER.prefix + self.name, "", room=self.room.code)

        def press(context: Context) -> None:
            session = Session.find(context, self.room.code)
            assert session is not None
            buttons.at_the_table(session, inbound, buttons.Press(request, answer, key))

        self.room.run(press)


class Caller(Phone):
    channel = "call"
    prompt: Prompt

    def join(self) -> None:
        caller_id, address = self.room.phone(self.name), VOICE.prefix + self.name
        self.prompt = self.room.run(partial(lifecycle.answer, address=address, phone=caller_id))
        self._reply(keys=self.room.dial_code)
        # Where others have come by text, a caller is first asked whether they are new.
        if not self.prompt.listen:
            self._reply(keys="1")
        self._reply(words=self.name)

    def move(self, answer: Answer) -> None:
        self._reply()
        # Hear the news out, until the question is put.
        for _ in range(_LAPS):
            if self.prompt.listen if answer.text else answer.number in self.prompt.numbers:
                break
            self._reply()
        if answer.text:
            self._reply(words=answer.text)
        self._reply(keys=f"{answer.number or 1}#")

    def _reply(self, keys: str = "", words: str = "") -> None:
        heard = Heard(keys, words, turn=self.prompt.turn)
        address = VOICE.prefix + self.name
        self.prompt = self.room.run(partial(lifecycle.hear, address=address, heard=heard))
