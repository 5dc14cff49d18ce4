"""What a seated guest's text means. This decides, and changes nothing."""

from functools import cached_property
from typing import NamedTuple

from flows.channels.registry import phone_of
from flows.commands import guests, hosting, set_words, whom
from flows.context import Inbound
from flows.games.ask import Answer, Ask
from flows.rooms import rules
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.texting import (
    automatic,
    codes,
    introductions,
    language_requests,
    letters,
    loose_commands,
    parsing,
    which_language,
)
from flows.texting.codes import Code
from flows.texting.loose_commands import Command, Pointer
from flows.texting.loose_moves import Choices, Doubt
from flows.texting.naming import Names
from flows.texting.questions import Glossary, Question, subjects
from flows.wording.names import one_line
from flows.wording.tokens import Tokens

# Nothing longer is a move or a command put loosely.
_LONGEST_LOOSE, _MOST_WORDS = 160, 24


class Move(NamedTuple):
    answer: Answer
    is_loose: bool = False


class Name(NamedTuple):
    name: str


Reading = Move | Doubt | Question | Command | Pointer | Name | Code


class Reader:
    def __init__(self, session: Session, seat: Seat, ask: Ask | None, inbound: Inbound) -> None:
        self.session, self.seat, self.ask, self.body = session, seat, ask, inbound.body
        self.is_owner = phone_of(inbound.address) in session.context.policy.owners
        self.write = session.context.writer
        self.vocabulary = self.write.language.vocabulary
        self.text = parsing.first_line(self.body)

    def read(self) -> Reading | None:
        """Cards such as Red Pandas and 1984 look like other things, hence this order."""
        seat, room = self.seat, self.session.room
        if not self.text:
            return Name("") if seat.naming else None
        if seat.naming and (code := self._code) and code.code in (room.code, room.dial_code):
            return code
        # Once their cards have been sent, the name is no longer the question in hand.
        if seat.naming and not seat.prompt.sent and not seat.prompt.answered:
            return language_requests.asked(self.text) or self._first_name()
        if written := self._written():
            return Move(written, is_loose=True)
        if len(self.text) > parsing.LONGEST_MOVE:
            return self._command(*parsing.split_command(self.text, self.vocabulary))
        if exact := self._exact():
            return exact
        loose = self._loose_move
        if isinstance(loose, Answer) and not self._is_doubtful:
            return Move(loose, is_loose=True)
        if language := language_requests.asked(self.text):
            return language
        asked = self._worded() or self._question() or self._command_with_words() or self._game()
        if asked:
            return asked
        if isinstance(loose, Answer) and self.ask and self.ask.option(loose.number):
            return Doubt((loose.number or 0,), loose.word)
        if isinstance(loose, Doubt) and self.ask:
            return loose
        return self._code or self.name() or self._guessed()

    def yes_or_no(self) -> bool | None:
        """The text as an answer to "Did you mean ...?", if it is one."""
        words, vocabulary = self._tokens.words, self.vocabulary
        if self._names_a_card:
            return None
        for end in vocabulary.closers.before(words, len(words)):
            for answer, phrases in ((True, vocabulary.yes), (False, vocabulary.no)):
                if words[:end] in phrases and not self._is_doubtful:
                    return answer
        return None

    def name(self) -> Name | None:
        """The text as a name, from a guest who has been asked for one."""
        text = self._tokens.text if self._runs_on() else self.text
        words, vocabulary = self._tokens.words, self.vocabulary
        name = introductions.name_in(text, vocabulary) if self.seat.naming else ""
        # "Thanks Ana!" is said to Ana.
        is_said = words[:1] in vocabulary.openers and not vocabulary.introductions.spans(words)
        is_anothers = any(
            name.casefold() == each.name.casefold() for each in self.session.room.seated
        )
        return Name(name) if name and not (is_said and is_anothers) else None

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
        return letters.contents(self._tokens, self.seat.name, self._choices.names, self.vocabulary)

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
        may_write = session.playing and session.rules.uses_decks
        written = parsing.written(self.body, self.vocabulary) if may_write else None
        return None if written and ask and parsing.by_label(self.text, ask, self.write) else written

    def _exact(self) -> Move | Command | None:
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
        move = move or (parsing.from_menu(text, self.seat.prompt.menu) if ask is None else None)
        if move is None and (card := which_language.as_others_see_it(self.session, text, ask)):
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
            return parsing.from_menu(text, self.seat.prompt.menu) is not None
        own = parsing.by_label(text, ask, self.write)
        return (own or which_language.as_others_see_it(session, text, ask)) is not None

    def _runs_on(self) -> bool:
        return self._tokens.text not in ("", self.text)

    @cached_property
    def _choices(self) -> Choices:
        """With nothing open, the last menu tells a late move from chat."""
        if self.ask:
            return Choices.of(self.ask, self.write)
        names = {number: [name] for name, number in self.seat.prompt.menu.items()}
        return Choices(names, self.vocabulary)

    @cached_property
    def _loose_move(self) -> Answer | Doubt | None:
        return self._choices.read(self._contents) if self._tokens else None

    def _guessed(self) -> Command | Pointer | None:
        found = loose_commands.within(self._contents, self.vocabulary)
        is_host = self.seat.id == self.session.room.host
        if found and found.word in hosting.ORDERS:
            is_moot = found.word == "DEAL" and self.session.playing
            return found if is_host and not is_moot else None
        return found or loose_commands.misspelt(self._contents, self.vocabulary)

    def _worded(self) -> Command | Pointer | None:
        found = loose_commands.whole(self._contents, self.vocabulary)
        if isinstance(found, Command) and found.word == "DEAL" and self.session.playing:
            is_held = self.session.room.paused and self.seat.id == self.session.room.host
            return Command("RESUME" if is_held else "?", is_loose=True)
        return found

    def _command(self, word: str, words: str) -> Command | None:
        session = self.session
        if word in ("RED", "GREEN") and session.playing:
            is_a_move = not session.rules.uses_decks or (words and self._loose_move)
            return None if is_a_move else Command(word, words)
        if word == "NAME":
            words = introductions.given_name(words, self.vocabulary)
        if word == "RENAME" and (name := whom.new_name_for(session, self.seat, words)) is not None:
            return Command("NAME", name)
        known = guests.COMMANDS.get(word) or hosting.ORDERS.get(word)
        is_new = word == "NEW" and self.is_owner
        is_known = known is not None and (known.takes_words or not words)
        return Command(word, words) if is_known or is_new else None

    def _command_with_words(self) -> Command | None:
        tokens, frames = self._tokens, self.vocabulary.commands_with_words
        for word in ("NAME", "RULES"):
            for start, end in loose_commands.slots(tokens, frames[word], self.vocabulary):
                words = tokens.between(start, len(tokens) if word == "NAME" else end).strip()
                if word == "NAME":
                    words = introductions.name_in(words.rstrip("?"), self.vocabulary)
                    # "call me an uber"
                    words = "" if " " in words and words.islower() else words
                if words:
                    return Command(word, words, is_loose=True)
                break
        word, words = parsing.split_command(self.text, self.vocabulary)
        return self._command(word, words) if words else None

    def _game(self) -> Command | None:
        tokens, frames = self._contents, self.vocabulary.commands_with_words["GAME"]
        if self.session.playing:
            return None
        games = set_words.games(self.session.context)
        names = Names(games, self.vocabulary)
        for start, end in loose_commands.slots(tokens, frames, self.vocabulary):
            start += tokens.words[start : start + 1] in self.vocabulary.articles
            if len(named := names.find(tokens.words[start:end]).sure) == 1:
                return Command("GAME", min(named), is_loose=True)
        return None

    def _question(self) -> Question | None:
        about, is_worded = subjects(self._contents, self.write, has_question_mark=self._is_doubtful)
        if not about or parsing.split_command(self.text, self.vocabulary)[0] in ("SAY", "NAME"):
            return None
        glossary = Glossary(rules.glossary(self.session, self.seat), self.ask, self.write)
        if question := next(filter(None, map(glossary.look_up, about)), None):
            return question
        is_sentence = all(map(self.vocabulary.sentence_words.spans, about))
        is_of_a_card = is_worded and self.session.playing and not is_sentence
        return Question(()) if is_of_a_card and not self._loose_move else None

    def _first_name(self) -> Reading | None:
        word, _ = parsing.split_command(self.text, self.vocabulary)
        if word == "?":
            return Command(word)
        if word in ("NAME", "RENAME"):
            return Name(introductions.given_name(self.text.partition(" ")[2], self.vocabulary))
        return (len(self._tokens) > 1 and self._worded()) or self.name()
