"""A caller in the crowd, who hears the table and presses a key to vote."""

from flows import commands
from flows.calls import keypad, scenes, switching
from flows.calls.in_game import ALL_QUIET, IDLE, IDLE_AFTER_A_GAME, LAPS_TO_A_REMINDER
from flows.calls.keypad import MENU, POUND, REPEAT
from flows.calls.phrases import offer
from flows.calls.state import LAP, Call, Prompt, choice, goodbye
from flows.channels.channel import Menu
from flows.commands import Guest, Request
from flows.crowd import membership, voting, words
from flows.games.ask import SPECTATOR
from flows.limits import budget
from flows.rooms.session import Session
from flows.wording.message import Phrase, msg, sentences
from flows.wording.refusal import Refusal
from models import calls
from models.crowd.members import Member

_KEYS = msg("To hear where things stand, press star. For the scores, press zero.")


class Listening:
    """The session is only read. A vote must not save it."""

    def __init__(self, session: Session, member: Member, call: Call) -> None:
        self.session, self.member, self.call = session, member, call
        self.ask = voting.open_poll(session)

    def greet(self, *first: Phrase) -> Prompt:
        call, member = self.call, self.member
        call.in_crowd, call.seated, call.step, call.about, call.told = True, False, "table", "", ""
        hello = msg("You're in the crowd, as {name}.", name=member.name)
        waits = words.place(self.session, member)
        return self._speak(*first, sentences(hello, words.role(self.session), waits), _KEYS)

    def quiet_lap(self, lap: int) -> Prompt | None:
        """Another lap of waiting, if there is nothing new to say."""
        if self._scene() != self.call.told or self._is_idle():
            return None
        return self._prompt([] if lap % LAPS_TO_A_REMINDER else [scenes.STAY])

    def hear(self, keys: str) -> Prompt:
        session, member = self.session, self.member
        if self.call.costs_money and budget.is_spent_for_crowd(session):
            return goodbye(membership.SPENT)
        if self._is_idle():
            return goodbye(ALL_QUIET)
        if keys == POUND and member.waiting_since is None:
            return self._speak(*self._run("SEAT"))
        if keys == MENU:
            told = self._speak(*self._run("SCORE"), words.place(session, member))
            return switching.offered(session.context, told, switching.IN_THE_CROWD)
        if (number := keypad.number(keys)) is None:
            return self._speak(again=keys == REPEAT)
        outcome = voting.cast(session.context, member, number, self.call.about)
        if outcome == "counted" and self.ask and (option := self.ask.option(number)):
            return self._speak(msg("You voted for {card}.", card=option.label))
        return self._speak(words.receipt(outcome, number), again=outcome != "closed")

    def _run(self, word: str) -> list[Phrase]:
        try:
            told = commands.run(Guest(self.session, member=self.member), Request(word))
        except Refusal as refusal:
            return [refusal.wording]
        return [] if isinstance(told, Menu) else [told]

    def _speak(self, *first: Phrase, again: bool = False) -> Prompt:
        call, scene, said = self.call, self._scene(), list(first)
        if again or scene != call.told:
            said += self._described(is_news=bool(call.told) and not again)
        call.told, call.about = scene, self.session.room.crowd.poll if self.ask else ""
        return self._prompt(said)

    def _described(self, *, is_news: bool) -> list[Phrase]:
        session, game = self.session, self.session.playing
        if self.ask:
            return [self.ask.headline, *(offer(o.label, o.number) for o in self.ask.options)]
        if is_news and game and not session.room.paused:
            news = game.words(SPECTATOR).narration()
            return news if news or not game.has_polls else [words.situation(session)]
        return [words.situation(session)]

    def _prompt(self, said: list[Phrase]) -> Prompt:
        prompt = choice(said, [each.number for each in self.ask.options] if self.ask else [], LAP)
        # Only its own first digit then waits for a second.
        prompt.numbers.append(int(switching.IN_THE_CROWD))
        return prompt

    def _scene(self) -> str:
        room, stage = self.session.room, voting.on_show(self.session)
        return f"crowd {room.games} {room.phase} {bool(room.paused)} {stage}"

    def _is_idle(self) -> bool:
        context, room = self.session.context, self.session.room
        idle = IDLE_AFTER_A_GAME if room.phase == "over" else IDLE
        touched_at = max(calls.room_touched_at(context.db, room.code), self.call.started_at)
        return touched_at + idle <= context.now
