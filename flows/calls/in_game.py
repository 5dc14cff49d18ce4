"""A caller who has a seat: what their keys do, and what they hear next."""

from flows.calls import dictation, keypad, menus, recognition, rings, scenes
from flows.calls.keypad import MENU, REPEAT
from flows.calls.phrases import NOT_CAUGHT
from flows.calls.scenes import TRIES_BY_VOICE, Scene
from flows.calls.state import LAP, PATIENCE, Action, Call, Heard, Prompt, choice, goodbye
from flows.channels.channel import Menu
from flows.channels.voice import SpeechWriter
from flows.commands import Guest
from flows.games.ask import WRITE, Answer
from flows.limits import budget
from flows.play import driver, moves
from flows.rooms import hours, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import (
    NOTHING,
    Phrase,
    Wording,
    all_of,
    msg,
    plural,
)
from flows.wording.refusal import Refusal
from models import calls, threads

# Seconds without anyone doing anything before the call ends, and the notice that is given.
IDLE, IDLE_AFTER_A_GAME, _NOTICE = 15 * 60, 3 * 60, 45
LAPS_TO_A_REMINDER = 20
# Someone who has been in the menus does not need every round that they missed.
MOST_NEWS = 8
_TOO_SOON = msg("That didn't count, but your choices are coming up.")
_BACK = msg("Back to the game.")
ALL_QUIET = msg("All's quiet, so I'll hang up now. Thanks for playing.")
_GONE_QUIET = msg("It's gone quiet, so I'll hang up soon. To stay on the line, press star.")


class InGame:
    def __init__(self, session: Session, seat: Seat, call: Call) -> None:
        self.session, self.seat, self.call = session, seat, call
        self.context, self.guest = session.context, Guest(session, seat)

    def quiet_lap(self, lap: int) -> Prompt | None:
        """Another lap of waiting, if there is nothing new to say. This changes nothing stored."""
        call, scene = self.call, self._scene()
        if (
            scene.name != call.told
            or scene.insistent
            or call.phase != self.session.room.phase
            or self._seconds_left() <= (0 if call.warned else _NOTICE)
            or self._newcomers()
            or threads.read(self.context.db, call.address, call.read_to)
        ):
            return None
        words = [] if lap % LAPS_TO_A_REMINDER else [scene.reminder]
        return choice(words, scene.numbers(), LAP)

    def hear(self, keys: str, heard: Heard) -> Prompt:
        session, seat, call = self.session, self.seat, self.call
        if call.step == "menu":
            return self._in_menu(keys)
        if call.step == "talk":
            if words := not keys and recognition.sentence(heard):
                return self._act(Action("run", call.page.word, words))
            return self.speak(_BACK if keys else NOT_CAUGHT)
        if call.step == "write":
            return self.speak(_BACK) if keys else self._dictated(recognition.answer(heard))
        if not keys and not heard.words:
            return self.speak()
        scene = self._scene()
        is_current = bool(scene.about) and scene.about == call.about
        answer = None
        if not keys and is_current and (ask := self.guest.ask) and ask.writing:
            seating.wake(session)
            return self._dictated(recognition.answer(heard))
        if not keys:
            choosing = is_current and scene.choosing
            known, language = self.guest.glossary, self.context.language
            said = choosing and recognition.meaning(heard, choosing.ask, known, language)
            if not said:
                return self.speak(NOT_CAUGHT if is_current else NOTHING)
            if not isinstance(said, Answer | str):
                return self.speak(said)
            keys, answer = ("", said) if isinstance(said, Answer) else (said, None)

        was_absent = not seat.here or session.room.paused == "idle"
        seating.wake(session)
        seating.come_back(session, seat)
        was_cut_short = call.telling and not heard.lap
        if keys == MENU:
            call.unsaid = call.news if was_cut_short and not call.retold else []
            call.about = call.told = ""
            return menus.open_page(self.guest, call, menus.MAIN)
        if was_absent:
            return self.speak(msg("Welcome back!"))
        if keys == REPEAT:
            call.unsaid = call.news if was_cut_short else []
            return self.speak(again=not was_cut_short or is_current)
        number = keypad.number(keys)
        if is_current and (answer or number is not None):
            return self._choose(scene, answer or number or 0)
        return self._stray(number, was_cut_short)

    def speak(self, aside: Phrase = NOTHING, *, again: bool = False) -> Prompt:
        """Say what has happened, and then what is being asked."""
        session, call = self.session, self.call
        driver.settle(session)
        news = [*call.unsaid, *self._fetch_news()]
        news, call.unsaid = list(filter(self._is_audible, news)), []
        if session.room.paused == "budget":
            return goodbye(*news, budget.HALTED)
        if call.phase != session.room.phase:
            call.phase, call.phase_at = session.room.phase, self.context.now
        if (left := self._seconds_left()) <= 0:
            return goodbye(*news, ALL_QUIET)
        call.step, call.telling, call.retold = "table", bool(news), False
        call.news = news or call.news
        words = [aside, *news] if aside else [*news]
        if left <= _NOTICE and not call.warned:
            words.append(_GONE_QUIET)
        call.warned = left <= _NOTICE

        scene = self._scene()
        if words and scene.about and scene.about != call.about:
            # A key pressed during these words cannot be meant for a question not yet put.
            call.about = call.told = ""
            return Prompt(words=words, wait=1)
        return self._describe(scene, words, again)

    def _describe(self, scene: Scene, words: list[Wording], again: bool) -> Prompt:
        session, call = self.session, self.call
        is_new = scene.name != call.told
        call.tries = 1 if is_new else call.tries + 1
        if again:
            words += scene.again or scene.words
        elif is_new:
            words += [*scene.words, *call.tip(scene.tip)]
        elif scene.insistent:
            words += [*scenes.time_left(session), *scene.words]
        if scene.choosing or scene.words:
            call.round = scenes.round_of(session) if session.playing else ""
        if not scene.insistent and self.seat.here and hours.is_slow(session):
            if "slow" not in call.tips and self._could_ask_for_rings():
                words += call.tip("rings")
            words += call.tip("slow")
        call.about, call.told = scene.about, scene.name
        prompt = choice(words, scene.numbers(), PATIENCE if scene.insistent else LAP)
        prompt.listen = prompt.is_verbatim = scene.takes_words
        choosing = scene.insistent and session.room.setup.speech and scene.choosing
        if choosing and not choosing.under_way:
            if call.tries <= TRIES_BY_VOICE:
                prompt.listen = True
                prompt.hints = recognition.hints(choosing.ask, self.context.language)
                prompt.words += call.tip("speech")
            elif call.tries == TRIES_BY_VOICE + 1:
                prompt.words.insert(-len(scene.words), msg("Please use the keypad for this one."))
        return prompt

    def _choose(self, scene: Scene, chosen: Answer | int) -> Prompt:
        call, choosing = self.call, scene.choosing
        if choosing is None:
            action = scene.actions.get(chosen) if isinstance(chosen, int) else None
            return self._act(action) if action else self.speak(again=True)
        if isinstance(chosen, Answer) and chosen.word == WRITE:
            call.told = ""
            return self._dictated(chosen.text) if chosen.text else self._act(Action("dictate"))
        try:
            answer = choosing.press(chosen) if isinstance(chosen, int) else chosen
            if answer:
                call.extra, call.order = "", None
                call.unsaid = [moves.play(self.session, self.seat, choosing.ask, answer)]
        except Refusal as refusal:
            if choosing.ask.hold:
                return self.speak(msg("Not yet! I'll tell you when."))
            return self.speak(refusal.wording, again=True)
        return self.speak()

    def _stray(self, number: int | None, was_cut_short: bool) -> Prompt:
        """A key that answers nothing. News that it cut short is told once more."""
        call = self.call
        aside: Phrase = NOTHING
        if number is not None and call.about:
            aside = msg("Sorry, play has moved on, so that didn't count.")
        elif number is not None and not (was_cut_short and number == self.seat.prompt.last_number):
            is_asked = self._scene().choosing
            aside = _TOO_SOON if is_asked else msg("There's nothing to choose just yet.")
        if self.session.room.paused and aside:
            aside = msg("That didn't count.")
        call.unsaid = call.news if was_cut_short and not call.retold else []
        prompt = self.speak(aside)
        call.retold = was_cut_short
        return prompt

    def _in_menu(self, keys: str) -> Prompt:
        call = self.call
        if keys:
            seating.wake(self.session)
        if not keys or keys == MENU or self.session.room.paused == "budget":
            # These words catch a key that was a little late for the menu.
            return self.speak(_BACK)
        if action := call.actions.get(keypad.number(keys) or 0):
            return self._act(action)
        sorry = [msg("Sorry, that isn't on the menu.")] if keys.isdecimal() else []
        return menus.open_page(self.guest, call, call.page, *sorry)

    def _dictated(self, words: str) -> Prompt:
        if not words:
            return self.speak(NOT_CAUGHT)
        try:
            page = dictation.page_for(self.guest, self.call, words)
        except Refusal as refusal:
            return self.speak(refusal.wording)
        return menus.open_page(self.guest, self.call, page)

    def _act(self, action: Action) -> Prompt:
        result = menus.act(self.guest, self.call, action)
        if isinstance(result, Prompt):
            return result
        # The reply has introduced any bot.
        self.call.met += [seat.id for seat in self._newcomers() if seat.bot]
        self.call.unsaid = [*result, *self.call.unsaid]
        return self.speak()

    def _could_ask_for_rings(self) -> bool:
        session, seat = self.session, self.seat
        return rings.may_ask(session, seat, self.call) and not rings.is_on(session, seat)

    def _is_audible(self, words: Wording) -> bool:
        return bool(SpeechWriter(self.context.language)(words))

    def _scene(self) -> Scene:
        return scenes.scene_of(self.session, self.seat, self.call)

    def _fetch_news(self) -> list[Wording]:
        news = fetch_queued(self.session, self.call)[-MOST_NEWS:]
        if newcomers := self._newcomers():
            self.call.met += [seat.id for seat in newcomers]
            names = [seat.name for seat in newcomers]
            here = plural("{names} is here.", "{names} are here.", len(names))
            news.append(here.given(names=all_of(names)))
        return news

    def _newcomers(self) -> list[Seat]:
        """At a large table they come too often to be announced."""
        seats = [] if self.session.is_large else self.session.room.seated
        known = (self.seat.id, *self.call.met)
        return [seat for seat in seats if seat.here and not seat.naming and seat.id not in known]

    def _seconds_left(self) -> float:
        """Until the room counts as idle."""
        session, now = self.session, self.context.now
        room = session.room
        touched_at = now if session.touched else calls.room_touched_at(self.context.db, room.code)
        idle = IDLE_AFTER_A_GAME if room.phase == "over" or hours.is_slow(session) else IDLE
        return max(touched_at, self.call.phase_at) + idle - now


def fetch_queued(session: Session, call: Call) -> list[Wording]:
    """What the room has told this call: earlier, and in this very transaction."""
    context = session.context
    queued = threads.read(context.db, call.address, call.read_to)
    call.read_to = queued[-1].id if queued else call.read_to
    fresh = [reply.content for reply in context.replies if reply.address == call.address]
    context.replies[:] = [reply for reply in context.replies if reply.address != call.address]
    told = [each for each in fresh if not isinstance(each, Menu)]
    return [*(message.body for message in queued), *told]
