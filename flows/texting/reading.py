"""What a guest's text means, from a seat or from the crowd."""

import re
from functools import cached_property
from typing import NamedTuple

from flows import commands
from flows.channels.registry import phone_of
from flows.commands import Guest, Request, table, whom
from flows.commands.guest import Role
from flows.context import Inbound
from flows.games.ask import Answer, Ask
from flows.rooms import hours, lifetime, naming, zones
from flows.texting import (
    answers,
    automatic,
    codes,
    consent,
    hints,
    introductions,
    language_requests,
    letters,
    new_rooms,
    parsing,
)
from flows.texting.codes import Code
from flows.texting.loose_moves import Choices, Doubt
from flows.texting.new_rooms import NewRoom
from flows.texting.questions import Glossary, Question, subjects
from flows.texting.requests import Fit, Refused, Requests, Unsure
from flows.wording import carrier_words, languages
from flows.wording.message import Phrase, Typed, msg, sentences
from flows.wording.names import one_line
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens
from flows.wording.writer import Writer

# Nothing longer is a move or a command put loosely.
_LONGEST_LOOSE, _MOST_WORDS = 160, 24
_REPEATS = re.compile(r"(.)\1+")
_MOST_LIKELY, _LEAST_LIKELY = 3, 0.3
# Commands that are also ordinary words, which a guest may send as a written answer.
_LIKELY_ANSWERS = ("HAND", "NAME", "SAY", "BACK", "ROW", "CHANGE")
_WORDS_IN_A_SENTENCE = 3
# What a host is pointed to when a text gives no clue, if it is on offer.
_FOR_A_HOST = ("RESUME", "PAUSE", "SKIP", "FINISH", "DEAL", "BOT", "GAMES")


class Move(NamedTuple):
    answer: Answer
    is_loose: bool = False
    # For a written answer that could have been meant otherwise: how to say that.
    aside: Phrase | None = None


class Name(NamedTuple):
    name: str
    # They were asked whether it is their name, and so are told that it has been taken.
    is_loose: bool = False


Intent = Move | Doubt | Question | Request | Unsure | Refused | Name | Code | NewRoom


class Reader:
    def __init__(self, guest: Guest, ask: Ask | None, inbound: Inbound) -> None:
        session = guest.session
        self.session, self.guest, self.ask, self.body = session, guest, ask, inbound.body
        self.is_owner = phone_of(inbound.address) in session.context.policy.owners
        self.write = session.context.writer
        self.vocabulary = self.write.language.vocabulary
        self.text = parsing.first_line(self.body)

    def read(self, carrier_word: str = "") -> Intent | None:
        """Cards such as Red Pandas and 1984 look like other things, hence this order."""
        seat, room, is_naming = self.guest.seat, self.session.room, self.guest.record.naming
        if carrier_word:
            return self._carriers(carrier_word)
        if not self.text:
            return Name("") if is_naming else None
        if slashed := self._slashed():
            return slashed
        if is_naming and (code := self._code) and code.code in (room.code, room.dial_code):
            return code
        # Once their cards have been sent, the name is no longer the question in hand.
        is_asked = is_naming and not (room.undecided and self.guest.is_host)
        if seat and is_asked and not seat.prompt.sent and not seat.prompt.answered:
            return language_requests.asked(self.text) or self._first_name()
        if self.ask and self.ask.writing and self.ask.owed and not room.paused:
            return self._while_writing()
        if written := self._written():
            return Move(written, is_loose=True)
        if self._is_a_change():
            return self._change()
        if len(self.text) > parsing.LONGEST_MOVE:
            return self._command(*parsing.split_command(self.text, self.vocabulary)) or self._code
        if exact := self._exact():
            return exact
        loose = self._loose_move
        if isinstance(loose, Answer) and not self._is_doubtful:
            return Move(loose, is_loose=True)
        if language := language_requests.asked(self.text):
            return language
        if asked := self._asked():
            return asked
        if isinstance(loose, Answer) and self.ask and self.ask.option(loose.number):
            return Doubt((loose.number or 0,), loose.word)
        if isinstance(loose, Doubt) and self.ask and not self._request(Fit.AMID, by_a_host=True):
            return loose
        named = self._code or self.name()
        return named or self._request(Fit.AMID) or self._typed_with_care() or self._question

    def likeliest(self) -> list[str]:
        """Two or three commands that an unreadable text may have meant; or none."""
        guest = self.guest
        likely = [each.word for score, each, _ in self._requests.ranked if score >= _LEAST_LIKELY]
        others = _FOR_A_HOST if guest.is_host else ("HAND", "RULES", "SCORE") * bool(likely)
        likely = [each for each in (*likely, *others) if table.is_on_offer(guest, each)]
        # The hint ends with MENU, and a "?" would be taken for its punctuation.
        return [each for each in dict.fromkeys(likely) if each not in ("MENU", "?")][:_MOST_LIKELY]

    def as_a_late_answer(self, intent: Intent | None) -> Intent | None:
        """For a guest whose answer may have missed its moment: `name tag` must rename no one."""
        is_back = isinstance(intent, Request) and intent.word == "BACK"
        if self.text.startswith("/") and isinstance(intent, Request | Unsure | Refused):
            return intent
        if isinstance(intent, Request) and (is_back or not intent.is_loose):
            command = commands.find(self.guest, intent.word)
            is_hosts = self.guest.is_host and command and command.who == Role.HOST
            if not intent.words or is_hosts:
                return intent
        is_a_vote = isinstance(intent, Move) and self.ask and self.ask.option(intent.answer.number)
        return intent if is_a_vote or isinstance(intent, Code | NewRoom) else Move(self._answer)

    def _slashed(self) -> Intent | None:
        """A command after a slash. One word that is none is no answer either, but a slip."""
        if not self.text.startswith("/"):
            return None
        word, words = parsing.split_command(f"/{self.text[1:].lstrip()}", self.vocabulary)
        if word == "CHANGE" and self.session.is_a_writing_game:
            return self._change()
        found = self._asked() if words else self._command(word, words)
        found = found or self._command(word, words) or language_requests.asked(self.text[1:])
        is_a_slip = (
            self.session.is_a_writing_game and word.isalpha() and len(word) > 2 and not words
        )
        return found or (Request(word) if is_a_slip else None)

    def _while_writing(self) -> Intent:
        """Nearly anything is the answer."""
        room, (word, words) = self.session.room, parsing.split_command(self.text, self.vocabulary)
        if word == "?":
            return Request(word)
        if self.text.upper() in (room.code, room.dial_code):
            return Code(room.code)
        # In a daily room the host owes an answer for hours, and has just been asked to send this.
        if (
            word == "SEAT"
            and words
            and table.is_on_offer(self.guest, word)
            and self._fits(Request(word, words))
        ):
            return Request(word, words)
        if word == "CHANGE" and words and self._is_typed_in_capitals and not words.isupper():
            return Move(Answer(text=self._change().words), is_loose=True)
        if hours.is_slow(self.session) and (meant_now := self._in_a_slow_room(word, words)):
            return meant_now
        wish = self._hosts_request()
        if wish and len(self._tokens.words) >= _WORDS_IN_A_SENTENCE:
            return self._or_an_answer(wish)
        answer, command = self._answer, commands.find(self.guest, word)
        aside = None
        if command and (
            not words or (command.takes and self.guest.is_host and command.who == Role.HOST)
        ):
            aside = hints.to_give_the_command(word)
        elif wish:
            aside = hints.to_give_the_command(wish.word)
        elif self.guest.channel.filtered and consent.word_in(self.body) == "stop":
            aside = hints.TO_OPT_OUT
        elif self.guest.record.naming and self.guest.seat and not self.guest.seat.prompt.answered:
            aside = hints.to_give_a_name(self.guest.name)
        return Move(answer, is_loose=aside is not None, aside=aside)

    def _in_a_slow_room(self, word: str, words: str) -> Request | Unsure | None:
        """Its guests owe an answer for hours, so a command that is typed as shown must work."""
        request, command = Request(word, words), commands.find(self.guest, word)
        if word == "ZONE":
            return request if zones.named(words, self.vocabulary.zones) else None
        if not (command and table.is_on_offer(self.guest, word) and (command.takes or not words)):
            return None
        is_hosts = command.who == Role.HOST
        if not ((self._is_typed_in_capitals or (is_hosts and words)) and self._fits(request)):
            return None
        # Some guests type everything in capitals: HAND, NAME TAG, SAY CHEESE.
        if self.text.isupper() and (word in _LIKELY_ANSWERS and len(words.split()) < 2):
            return None
        is_harmful = command.is_final or command.harms(self.guest, request)
        return self._or_an_answer(request) if is_harmful or not self.text[0].isupper() else request

    def _or_an_answer(self, request: Request) -> Unsure:
        how = msg("If that was your answer, send it after {command}.", command=Typed("CHANGE"))
        return Unsure(request, sentences(how, table.question_about(self.guest, request)))

    def _hosts_request(self) -> Request | None:
        """If the whole of a host's answer is also a plain request: `last round`."""
        best = self._requests.best if self.guest.is_host else None
        if not (best and best.fit == Fit.WHOLE and best.is_sure):
            return None
        if isinstance(best.intent, Refused):
            return None
        request = best.intent.request if isinstance(best.intent, Unsure) else best.intent
        command = commands.find(self.guest, request.word)
        return request if command and command.who == Role.HOST else None

    @property
    def _answer(self) -> Answer:
        return Answer(text=answers.words_in(self.body, self.guest.name, self.vocabulary))

    def _change(self) -> Request:
        """`CHANGE socks`, or `change it to socks`."""
        text = self._answer.text.removeprefix("/").lstrip()
        tokens, frames = Tokens(text[:_LONGEST_LOOSE]), self.vocabulary.changes
        start = next((start for start, _ in frames.slots(tokens.words, 0, len(tokens))), None)
        rest = text.partition(" ")[2] if start is None else text[len(tokens.between(0, start)) :]
        return Request("CHANGE", rest.strip())

    def yes_or_no(self, command: str) -> bool | None:
        """The text as an answer to a question about this command or move, if it is one."""
        vocabulary, text = self.vocabulary, self.text
        if parsing.is_wordless(text) and text[:1] in vocabulary.head_shakes:
            return False
        if self._names_a_card or self._is_doubtful:
            return None
        if parsing.is_wordless(text):
            return True if text[:1] in vocabulary.nods else None
        # Sii and noo.
        known = (vocabulary.yes, vocabulary.no, vocabulary.closers)
        words = tuple(
            word if any(word in each.words for each in known) else _REPEATS.sub(r"\1", word)
            for word in self._tokens.words
        )
        ends = set(vocabulary.closers.before(words, len(words)))
        noes, yeses = vocabulary.no.after(words)[1:], vocabulary.yes.after(words)[1:]
        if ends.intersection(noes or yeses):
            return not noes
        if noes or vocabulary.plain_yes.ends_from(words, 0):
            return self._yes_or_no_and_more(command, is_a_no=bool(noes))
        return None

    def _yes_or_no_and_more(self, command: str, *, is_a_no: bool) -> bool | None:
        """`yes, remove him` and `no, he can stay` are answers. `no, remove Mia` is not."""
        best, words, vocabulary = self._requests.best, self._tokens.words, self.vocabulary
        is_the_same = best and best.word == command and isinstance(best.intent, Refused)
        if self._loose_move or (best and best.fit and not is_the_same):
            return None
        if is_a_no:
            return False
        rest = words[vocabulary.yes.after(words)[-1] :]
        doubts = (vocabulary.negations, vocabulary.not_now, vocabulary.corrections, vocabulary.no)
        return None if any(each.spans(rest) for each in doubts) else True

    def name(self) -> Name | Unsure | None:
        """The text as a name, from a guest who has been asked for one."""
        text = self._tokens.text if self._runs_on() else self.text
        words, vocabulary = self._tokens.words, self.vocabulary
        name = introductions.name_in(text, vocabulary) if self.guest.record.naming else ""
        # "Thanks Ana!" is said to Ana.
        is_said = words[:1] in vocabulary.openers and not vocabulary.introductions.spans(words)
        is_anothers = any(
            name.casefold() == each.name.casefold() for each in self.session.room.seated
        )
        if not name or (is_said and is_anothers):
            return None
        if introductions.is_plainly_a_name(name, text, vocabulary) or not self._is_usable(name):
            return Name(name)
        return Unsure(Request("NAME", name), msg("Is your name {name}?", name=name))

    def _is_usable(self, name: str) -> bool:
        """There is no use in asking about a name that would then be refused."""
        try:
            naming.checked(self.session, name)
        except Refusal:
            return False
        return True

    def _is_a_change(self) -> bool:
        word, _ = parsing.split_command(self.text, self.vocabulary)
        if not (word == "CHANGE" and self.guest.seat and self.session.is_a_writing_game):
            return False
        best = self._requests.best
        is_another = best and best.fit == Fit.WHOLE and best.word != "CHANGE"
        return not is_another and not (self.ask and self._loose_move)

    def _carriers(self, word: str) -> Request | Code:
        if word in carrier_words.HELP:
            return Request("MENU")
        if self.guest.member:
            return Request("?")
        is_a_deal = word == "start" and self.guest.is_host and not self.session.playing
        return Request("DEAL") if is_a_deal else Code(self.session.room.code)

    @property
    def _last_menu(self) -> dict[str, int]:
        return self.guest.seat.prompt.menu if self.guest.seat else {}

    @cached_property
    def _as_others_see_it(self) -> Answer | None:
        """A move that names its card in another of the room's languages, as the TV may show it."""
        own, spoken, ask = self.write.language.code, self.session.party.languages, self.ask
        if ask is None or not self.vocabulary.doubtful_signs.isdisjoint(self.text):
            return None
        writers = (Writer(languages.get(code)) for code in spoken if code != own)
        return next(filter(None, (parsing.by_label(self.text, ask, w) for w in writers)), None)

    @cached_property
    def _tokens(self) -> Tokens:
        """The first line. Later ones count after a greeting, or if they correct it."""
        vocabulary = self.vocabulary
        first = Tokens(self.text if len(self.text) <= _LONGEST_LOOSE else "")
        lines = list(filter(None, map(one_line, self.body[: _LONGEST_LOOSE * 2].splitlines())))
        if len(lines) > 1 and first:
            both = Tokens(", ".join(lines[:2]))
            is_greeting = len(first) in vocabulary.openers.after(first.words)
            is_greeting |= (
                len(first) == 2
                and first.words[:1] in vocabulary.salutations
                and self.text.endswith(",")
            )
            if is_greeting or vocabulary.corrections.spans(both.words[len(first) :]):
                first = both
        return first if len(first) <= _MOST_WORDS else Tokens("")

    @cached_property
    def _contents(self) -> Tokens:
        return letters.contents(self._tokens, self.guest.name, self._choices.names, self.vocabulary)

    @cached_property
    def _is_doubtful(self) -> bool:
        """A stray quotation mark may end a reaction to their hand."""
        text = self.text if self.text == self.body else self._tokens.text or self.text
        has_sign = not self.vocabulary.doubtful_signs.isdisjoint(text)
        return has_sign or self.body.count('"') % 2 == 1 or automatic.is_cut_off(self.body)

    @cached_property
    def _code(self) -> Code | None:
        return codes.code_in(self.body, self.vocabulary)

    def _written(self) -> Answer | None:
        """Unless it names a card on offer, such as Write Home."""
        session, ask = self.session, self.ask
        may_write = self.guest.seat and session.playing and session.rules.uses_decks
        may_write = may_write and not session.is_a_writing_game
        written = parsing.written(self.body, self.vocabulary) if may_write else None
        return None if written and ask and parsing.by_label(self.text, ask, self.write) else written

    def _exact(self) -> Move | Request | NewRoom | None:
        text, ask, write = self.text, self.ask, self.write
        is_plain = not self._is_doubtful and (text == self.body or not self._runs_on())
        numbered = parsing.by_number(text, ask, write) if is_plain else None
        if numbered and ask and (numbered.order or ask.option(numbered.number)):
            return Move(numbered)
        word, words = parsing.split_command(text, self.vocabulary)
        labelled = parsing.by_label(text, ask, write) if ask else None
        if not (words or self._names_a_card) and (command := self._command(word, "")):
            return command
        if not is_plain:
            # A card's own name may end in a question mark.
            option = ask and labelled and ask.option(labelled.number)
            is_its_own = option and write(option.label).endswith(text[-1])
            return Move(labelled) if labelled and is_its_own else None
        move = (
            labelled
            or numbered
            or parsing.with_word(text, ask, self.session.rules.extra_words, write)
        )
        move = move or (parsing.from_menu(text, self._last_menu) if ask is None else None)
        if move is None and (card := self._as_others_see_it):
            return Move(card, is_loose=True)
        return Move(move) if move else None

    @cached_property
    def _names_a_card(self) -> bool:
        """A card on offer is never a command, nor is one that comes just too late."""
        session, text, ask = self.session, self.text, self.ask
        # No card can be played in a pause, and one called Resume must not prevent its end.
        if not session.playing or (
            session.room.paused and self.vocabulary.command(text) == "RESUME"
        ):
            return False
        if ask is None:
            return parsing.from_menu(text, self._last_menu) is not None
        own = parsing.by_label(text, ask, self.write)
        return (own or self._as_others_see_it) is not None

    def _runs_on(self) -> bool:
        return self._tokens.text not in ("", self.text)

    @cached_property
    def _choices(self) -> Choices:
        """With nothing open, the last menu tells a late move from chat."""
        if self.ask:
            return Choices.of(self.ask, self.write)
        names = {number: [name] for name, number in self._last_menu.items()}
        return Choices(names, self.vocabulary)

    @cached_property
    def _loose_move(self) -> Answer | Doubt | None:
        return self._choices.read(self._contents) if self._tokens else None

    @cached_property
    def _requests(self) -> Requests:
        """The Ana in `call me Queen Ana` is no signature, so the whole text is tried first."""
        whole = Requests(self.guest, self._tokens, may_be_a_question=self._is_doubtful)
        is_signed = self._contents.words != self._tokens.words
        if not is_signed or (whole.best and whole.best.fit == Fit.WHOLE):
            return whole
        return Requests(self.guest, self._contents, may_be_a_question=self._is_doubtful)

    def _request(self, least: Fit, *, by_a_host: bool = False) -> Request | Unsure | Refused | None:
        best = None if by_a_host and not self.guest.is_host else self._requests.best
        return best.intent if best and best.fit >= least else None

    def _asked(self) -> Intent | None:
        """A command as the manual shows it, a plain request, or a question about a card."""
        typed = self._new_room or self._typed
        if isinstance(typed, NewRoom):
            return typed
        command = typed and commands.find(self.guest, typed.word)
        is_checked = bool(command and command.question and command.word != "NAME")
        is_as_typed = typed is not None and not self._has_more_than_a_name(typed)
        if typed and is_as_typed and is_checked and self._fits(typed):
            return typed
        # `RENAME Jo Ann to Jojo` is as the manual shows it, so no one else is guessed at.
        if typed and is_as_typed and is_checked and self._is_typed_in_capitals:
            best = self._requests.best
            if best and not best.is_sure:
                return typed
        if request := self._request(Fit.WHOLE):
            best = self._requests.best
            is_the_same = typed and best and (best.word, best.is_sure) == (typed.word, False)
            return typed if is_the_same and is_as_typed and not is_checked else request
        if (question := self._question) and question.about:
            return question
        return typed if is_as_typed and not is_checked else self._request(Fit.CLAUSE)

    @property
    def _is_typed_in_capitals(self) -> bool:
        return self.text.partition(" ")[0].isupper()

    def _fits(self, request: Request) -> bool:
        try:
            table.question_about(self.guest, request)
        except Refusal:
            return False
        return True

    def _has_more_than_a_name(self, typed: Request) -> bool:
        """`rename Greg to Gregory please` is a request, and no one is called Gregory please."""
        tokens = self._tokens
        if typed.word not in ("NAME", "RENAME") or not tokens:
            return False
        has_a_courtesy = self.vocabulary.closers.before(tokens.words, len(tokens))[0] < len(tokens)
        return ", " in typed.words or (has_a_courtesy and tokens.typed(-1).islower())

    def _typed_with_care(self) -> Intent | None:
        """A command's word with words that fit no phrasing. Most are then told how to give it."""
        typed = self._typed
        if not (
            isinstance(typed, Request) and self._has_more_than_a_name(typed) and self._fits(typed)
        ):
            return typed
        if typed.word == "NAME":
            typed = typed._replace(
                words=introductions.new_name_in(typed.words, self.vocabulary) or typed.words
            )
        is_theirs = table.is_on_offer(self.guest, typed.word)
        return Unsure(typed, table.question_about(self.guest, typed)) if is_theirs else typed

    def _command(self, word: str, words: str) -> Request | NewRoom | None:
        session, seat = self.session, self.guest.seat
        if word == "NEW" and (wish := self._new_room):
            return wish
        if word == "NAME" or (word == "RENAME" and seat is None):
            word, words = "NAME", introductions.given_name(words, self.vocabulary)
        elif (
            word == "RENAME"
            and seat
            and (name := whom.new_name_for(session, seat, words)) is not None
        ):
            word, words = "NAME", name
        # During a game, "red pandas" and "green" are more likely moves.
        is_a_colour = word in ("RED", "GREEN") and session.playing
        if is_a_colour and (not session.rules.uses_decks or (words and self._loose_move)):
            return None
        command = commands.find(self.guest, word) if word != "CHANGE" else None
        return Request(word, words) if command and (command.takes or not words) else None

    @cached_property
    def _new_room(self) -> NewRoom | None:
        """In a room that is in use, `start a game` is about that room."""
        session = self.session
        wish = (
            new_rooms.read(self.text, session.context)
            if self.is_owner and self.guest.seat
            else None
        )
        return wish if wish and (wish.is_for_another or lifetime.is_dormant(session)) else None

    @cached_property
    def _typed(self) -> Request | NewRoom | None:
        """A command's own word, with words after it."""
        word, words = parsing.split_command(self.text, self.vocabulary)
        return self._command(word, words) if words else None

    @cached_property
    def _question(self) -> Question | None:
        about, is_worded = subjects(self._contents, self.write, has_question_mark=self._is_doubtful)
        if not about or parsing.split_command(self.text, self.vocabulary)[0] in ("SAY", "NAME"):
            return None
        glossary = Glossary(self.guest.glossary, self.ask, self.write)
        if question := next(filter(None, map(glossary.look_up, about)), None):
            return question
        is_sentence = all(map(self.vocabulary.sentence_words.spans, about))
        is_of_a_card = is_worded and self.session.playing and not is_sentence
        is_of_a_card = is_of_a_card and self.session.rules.deals_cards
        return Question(()) if is_of_a_card and not self._loose_move else None

    def _first_name(self) -> Intent | None:
        word, _ = parsing.split_command(self.text, self.vocabulary)
        if word == "?":
            return Request(word)
        # These are never names, and the first thing that a new host is told to send.
        if word in ("INVITE", "WHO", "MENU") and self.guest.is_host and len(self._tokens) == 1:
            return Request(word)
        if word in ("NAME", "RENAME"):
            return Name(introductions.given_name(self.text.partition(" ")[2], self.vocabulary))
        name = self.name()
        if isinstance(name, Name) or len(self._tokens) < 2:
            return name
        best = self._requests.best
        is_a_request = best and best.fit == Fit.WHOLE and best.is_sure and best.word != "NAME"
        return best.intent if best and is_a_request else name
