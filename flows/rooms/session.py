"""A room and its game, loaded for the length of one input."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Literal, Self

from flows.channels.channel import Menu, Reply
from flows.context import Context
from flows.decks import builtin, packs
from flows.games.ask import Ask
from flows.games.game import AnyGame
from flows.games.party import SMALL_TABLE, Party, Player
from flows.games.registry import GAMES
from flows.games.stand_in import stand_in_for
from flows.rooms import pausing
from flows.rooms.setup_fields import SLOW_FROM
from flows.rooms.state import Room, Seat
from flows.wording import languages
from flows.wording.language import Language
from flows.wording.message import (
    Phrase,
    msg,
)
from flows.wording.names import fold
from flows.wording.refusal import Refusal
from flows.wording.writer import Writer
from models import rooms, screens, spending
from models.crowd import polls

# A TV counts as watching for this long after its stream or its polling last touched the room.
_WATCHING = 30
# Every input rebuilds the party, and a large table's players seldom change.
_player = lru_cache(maxsize=4096)(Player)


class Session:
    def __init__(self, context: Context, room: Room, stored: rooms.Stored | None = None) -> None:
        self.context = context
        self.room = room
        # Set when a person has done something or run out of time, which keeps the room open.
        self.touched = False
        # Set when this very input reached a budget, so that its last words still go out.
        self.halted_now = False
        self.budget_checked = False
        # Set when this input is the first of a kept room's new 30 days.
        self.is_budget_renewed = False
        # Set when a phone or the host's page has something new to show, and the table may not.
        self.has_private_news = False
        # Likewise for someone in the crowd.
        self.has_crowd_news = False
        # Set when the host turns the crowd off, which sends its members home.
        self.closes_crowd = False
        self.party = Party({}, partial(packs.load, context.db), fits=builtin.every_table())
        self.refresh_party()
        # The last game's state, which the next deal may carry on from.
        self.last_game = stored.game if stored else None
        self.game: AnyGame | None = None
        # The key of the last stage whose news has been told. A stored stage's always has.
        self.announced = ""
        if room.setup.game not in GAMES:
            self.set_aside("missing")
        elif room.set_aside == "missing" and room.code not in context.failed:
            self.bring_back()
            # Its guests may have gone home, so nothing is sent until one of them stirs.
            if self.playing:
                pausing.pause(room, "idle")
        else:
            self._load_game()

    def _load_game(self) -> None:
        stored = self.game.state.model_dump_json() if self.game else self.last_game
        if stored and self.room.phase != "lobby":
            self.game = self.rules(self.rules.state_type.load(stored), self.party)
            self.announced = self.game.stage().key

    @property
    def is_set_aside(self) -> bool:
        """Whether a stand-in has the place of a game that is missing, or has raised."""
        return bool(self.room.set_aside) or self.room.code in self.context.failed

    def set_aside(self, why: Literal["missing", "failed"]) -> None:
        self.room.set_aside = why
        self._load_game()
        if self.playing:
            pausing.pause(self.room, "game")

    def bring_back(self) -> None:
        """Give the game its place again, and let it catch up with the seats."""
        room = self.room
        for seat in room.seats:
            if room.set_aside and seat.prompt.is_outstanding:
                seat.prompt.send_again()
        room.set_aside = ""
        pausing.end(room, "game")
        self._load_game()
        if game := self.playing:
            game.reseat()

    @classmethod
    def find(cls, context: Context, code: str | None) -> "Session | None":
        """Lock and load a room. It is saved by `finalize`."""
        if code and code not in context.sessions and (found := cls._load(context, code, lock=True)):
            context.sessions[code] = found
            # Lock the crowd row before the spend row, as a vote does, to avoid a deadlock.
            if found.room.crowd.joined:
                polls.lock(context.db, code)
            found._renew_the_budget()
        return context.sessions.get(code or "")

    def _renew_the_budget(self) -> None:
        room = self.room
        while (renews_at := room.budget_renews_at) is not None and renews_at <= self.context.now:
            room.budget_from, self.is_budget_renewed = renews_at, True
        if self.is_budget_renewed:
            spending.clear(self.context.db, room.code)

    @classmethod
    def peek(cls, context: Context, code: str) -> Self | None:
        """Load a room only to read it."""
        return cls._load(context, code, lock=False)

    @classmethod
    def _load(cls, context: Context, code: str, *, lock: bool) -> Self | None:
        stored = rooms.load(context.db, code, lock=lock)
        if stored:
            context.loaded.add(code)
        return stored and cls(context, Room.load(stored.state), stored)

    @property
    def rules(self) -> type[AnyGame]:
        """The chosen game, dealt or not."""
        name = self.room.setup.game
        return stand_in_for(name) if self.is_set_aside else GAMES[name]

    @property
    def language(self) -> Language:
        """The room's own: of its TV, and of the names that it gives to bots and newcomers."""
        return languages.get(self.room.setup.language)

    def language_of(self, seat: Seat) -> Language:
        return languages.get(seat.language or self.room.setup.language)

    @property
    def playing(self) -> AnyGame | None:
        return self.game if self.room.phase == "playing" else None

    @property
    def is_a_writing_game(self) -> bool:
        """Whether a game of written answers is being played."""
        return self.room.phase == "playing" and self.rules.takes_written_answers

    @property
    def is_large(self) -> bool:
        return len(self.room.seated) > SMALL_TABLE

    def in_play(self) -> AnyGame:
        if game := self.playing:
            return game
        raise Refusal(msg("No game is being played."), "DEAL")

    def refresh_party(self) -> None:
        room = self.room
        # Leaving once the game is over changes nothing in it.
        stayed = room.finishers if room.phase == "over" else ()
        self.party.players = {
            seat.id: _player(
                seat.name,
                seat.bot,
                seat.here,
                seat.gone and seat.id not in stayed,
                seat.status == "kicked",
            )
            for seat in room.seats
        }
        self.party.bot_skill = room.setup.bot_skill
        self.party.watched = room.watched
        self.party.is_slow = room.setup.daily or (room.setup.timer or 0) >= SLOW_FROM
        self.party.is_daily = room.setup.daily
        holding = room.seats if room.setup.daily and room.phase == "playing" else ()
        self.party.answered = frozenset(s.id for s in holding if s.prompt.kept and not s.gone)
        self.party.is_moderated = room.setup.moderated
        self.party.has_crowd = room.crowd.is_there
        best = [each for each in room.crowd.leaders if each[1] == room.crowd.leaders[0][1]]
        self.party.best_guesser = best[0] if len(best) == 1 else None
        self.party.languages = room.languages
        receipts = room.setup.receipts
        self.party.receipts = receipts == "on" or (receipts == "auto" and not room.watched)
        self.party.receipts |= room.setup.daily

    @contextmanager
    def held_answers_unseen(self) -> Iterator[None]:
        """For changing a daily game, which would end its stage if it saw that all had answered."""
        self.party.answered = frozenset()
        try:
            yield
        finally:
            if self.room.setup.daily:
                self.refresh_party()

    def look_for_tv(self) -> None:
        watched_at = screens.watched_at(self.context.db, self.room.code)
        self.room.watched = watched_at >= self.context.now - _WATCHING
        self.refresh_party()

    def key(self, seat: Seat, ask: Ask) -> str:
        """An Ask's key, made unique among rooms, games and seats."""
        return f"{self.room.code}.{self.room.games}.{seat.id}.{ask.key}".replace(" ", "_")

    def names_of(self, ask: Ask) -> set[str]:
        """The folded names of its options, in each of the room's languages."""
        writers = [Writer(languages.get(code)) for code in self.room.languages]
        return {fold(write(each.name or each.label)) for write in writers for each in ask.options}

    def say(
        self,
        seat: Seat,
        content: Phrase | Menu,
        *,
        ask_key: str | None = None,
        brief: bool = False,
        drawn: bool = False,
        is_budget_notice: bool = False,
        leads_on: bool = False,
    ) -> None:
        if seat.address and not seat.opted_out:
            to, language = (seat.address, seat.line, self.room.code), self.language_of(seat)
            reply = Reply(
                *to,
                content,
                language,
                ask_key,
                brief,
                drawn=drawn,
                is_budget_notice=is_budget_notice,
                slashes=self.is_a_writing_game,
                leads_on=leads_on,
            )
            self.context.replies.append(reply)

    def last_text_to(self, seat: Seat) -> int | None:
        """The place among this input's replies of the last that is to be texted to this seat."""
        mine = (seat.address, self.room.code) if seat.channel.queued else None
        replies = enumerate(self.context.replies)
        places = (at for at, each in replies if (each.address, each.room) == mine)
        return max(places, default=None)

    def add_to_text(self, seat: Seat, words: Phrase) -> bool:
        """Add these words to a text that this input sends the seat. False if there is none."""
        replies, place = self.context.replies, self.last_text_to(seat)
        if place is None:
            return False
        text = replies[place]
        if isinstance(text.content, Menu):
            replies.insert(place, text._replace(content=words, ask_key=None, leads_on=True))
        else:
            replies[place : place + 1] = text._replace(leads_on=True), text._replace(content=words)
        return True
