"""One interface to anyone who can give a command."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Flag, auto

from flows.channels.channel import Channel, Menu
from flows.channels.registry import channel_of
from flows.crowd import membership, voting
from flows.games.ask import SPECTATOR, Ask
from flows.games.rulebook import Rule
from flows.play import prompts
from flows.rooms import rules, seating
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Wording, msg
from flows.wording.refusal import Refusal
from models.crowd.members import Member


class Role(Flag):
    SEAT = auto()
    CROWD = auto()
    HOST = auto()


ANYONE = Role.SEAT | Role.CROWD


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone with a seat, or in the crowd. With neither, it is whoever has the host's page."""

    session: Session
    seat: Seat | None = None
    member: Member | None = None

    @property
    def role(self) -> Role:
        if self.seat is None:
            return Role.CROWD if self.member else Role.HOST
        return Role.SEAT | Role.HOST if self.seat.id == self.session.room.host else Role.SEAT

    @property
    def is_host(self) -> bool:
        return Role.HOST in self.role

    @property
    def own_seat(self) -> Seat:
        if self.seat is None:
            raise Refusal(msg("You have no seat in this room."))
        return self.seat

    @property
    def record(self) -> Seat | Member:
        """What is stored of them. Both kinds have a name, an address and a language."""
        return self.member or self.own_seat

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def channel(self) -> Channel:
        return channel_of(self.record.address)

    @property
    def ask(self) -> Ask | None:
        """What they may choose now: a seat's Ask, or the crowd's poll."""
        session = self.session
        return prompts.ask_of(session, self.seat) if self.seat else voting.open_poll(session)

    @property
    def seat_id(self) -> int:
        """Whose view of the game they have."""
        return self.seat.id if self.seat else SPECTATOR

    @property
    def answers_on_show(self) -> Mapping[int, Wording]:
        session = self.session
        game = session.rules.takes_written_answers and session.game
        return game.words(self.seat_id).answers_on_show() if game else {}

    @property
    def may_see_cards(self) -> bool:
        """False for a texter in the crowd of a game whose cards must not be texted."""
        return not (self.session.room.risky and self.session.playing and self.channel.filtered)

    @property
    def glossary(self) -> list[Rule]:
        """All that they may ask the meaning of."""
        session = self.session
        return rules.glossary(session, self.seat) if self.may_see_cards else rules.topics(session)

    def say(self, content: Phrase | Menu, *, brief: bool = False, drawn: bool = False) -> None:
        if self.member:
            membership.say(self.session.context, self.member, content, drawn=drawn)
        else:
            self.session.say(self.own_seat, content, brief=brief, drawn=drawn)

    def rename(self, name: str) -> None:
        if self.member:
            membership.rename(self.session, self.member, name)
        else:
            seating.rename(self.session, self.own_seat, name)

    def set_language(self, code: str) -> None:
        if self.member:
            membership.set_language(self.session, self.member, code)
        else:
            seating.set_language(self.session, self.own_seat, code)

    def leave(self, *, kicked: bool = False) -> None:
        if self.member:
            membership.leave(self.session, self.member, kicked=kicked)
        else:
            seating.leave(self.session, self.own_seat, kicked=kicked)
