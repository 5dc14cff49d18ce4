"""What a browser phone offers besides its thread: the open menu, and the commands that fit now."""

from dataclasses import replace
from typing import Any

from flows.channels.browser import PageWriter, button
from flows.crowd import voting
from flows.crowd.words import situation
from flows.games.ask import WRITE, Answer, Ask
from flows.play import prompts
from flows.play.cue import cue_of
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Typed
from models.crowd import polls
from models.crowd.members import Member

# These move the game on, so their buttons stand out.
_LEADING = frozenset({"DEAL", "AGAIN", "BACK", "START", "RESUME"})


def has_closed(session: Session, seat: Seat, key: object) -> bool:
    """Whether another menu has replaced the one that was tapped, and would take its number."""
    ask = prompts.ask_of(session, seat)
    return ask is not None and session.key(seat, ask) != key


def view(session: Session, seat: Seat | None) -> dict[str, Any]:
    write = PageWriter(session.context.language)
    ask = _open_ask(session, seat) if seat else None
    alone = [extra for extra in ask.extras if not extra.with_option] if ask else []
    buttons = [
        *(
            {"command": e.word, "typed": Typed(e.word), "label": e.label, "takes_words": False}
            for e in alone
        ),
        *([button(WRITE)] if ask and ask.blank else []),
        *map(button, _commands(session, seat) if seat else []),
    ]
    shown: dict[str, Any] = write.data(
        {
            "name": seat.name if seat and not seat.gone else None,
            # The public table has these in the room's language.
            "title": session.rules.title,
            "cue": cue_of(session).wording,
            "naming": seat is None or (seat.naming and seat.here and not seat.prompt.sent),
            "ask": _menu(session.key(seat, ask), ask, write) if seat and ask else None,
            "commands": [each | {"leading": each["command"] in _LEADING} for each in buttons],
        }
    )
    return shown


def in_the_crowd(session: Session, member: Member) -> dict[str, Any]:
    write, ask = PageWriter(session.context.language), voting.open_poll(session)
    poll = session.room.crowd.poll
    if ask and (number := polls.vote_of(session.context.db, member.id, poll)):
        ask = replace(ask, owed=False, chosen=Answer(number))
    commands = ["?", "SCORE", "SEAT" if member.waiting_since is None else "CROWD", "MENU"]
    shown: dict[str, Any] = write.data(
        {
            "name": member.name,
            "title": session.rules.title,
            "naming": member.naming,
            "crowd": {"situation": situation(session), "points": member.points},
            "ask": ask and _menu(poll, ask, write),
            "commands": [
                button(each) | {"leading": each == "START"}
                for each in (commands if member.here else ["START"])
            ],
        }
    )
    return shown


def _open_ask(session: Session, seat: Seat) -> Ask | None:
    """Only an Ask that has been sent, since no other takes an answer."""
    ask = None if session.room.paused else prompts.ask_of(session, seat)
    known = (seat.prompt.sent, seat.prompt.answered)
    return ask if ask and session.key(seat, ask) in known else None


def _menu(key: str, ask: Ask, write: PageWriter) -> dict[str, Any]:
    chosen = ask.chosen
    return {
        "key": key,
        "owed": ask.owed,
        "hold": ask.hold or "",
        "headline": write.spans(ask.headline),
        "options": [
            {"number": each.number, "label": each.label, "description": each.description}
            for each in ask.options
        ],
        "chosen": chosen and {"number": chosen.number, "word": chosen.word},
        "extras": [
            {"word": e.word, "typed": Typed(e.word), "label": e.label}
            for e in ask.extras
            if e.with_option
        ],
    }


def _commands(session: Session, seat: Seat) -> list[str]:
    """What is most worth sending comes first."""
    room, rules = session.room, session.rules
    if not seat.here:
        return [] if seat.status == "kicked" else ["START" if seat.opted_out else "BACK"]
    # Until they are asked something, a guest with no name would be named by any of these.
    if seat.naming and not seat.prompt.sent:
        return []
    is_host = seat.id == room.host
    words, talk = [], ["SAY"] * room.setup.table_talk
    if session.playing:
        if room.paused == "idle":
            words.append("BACK")
        elif is_host and room.paused:
            words.append("BOT" if room.paused == "few" and rules.deals_in_newcomers else "RESUME")
        return [*words, "HAND", *talk, "SCORE", "RULES", "MENU"]
    if is_host:
        if sum(each.here for each in room.seats) in rules.head_counts:
            words.append("AGAIN" if room.phase == "over" else "DEAL")
        if len(room.seated) < rules.head_counts[-1]:
            words.append("BOT")
    if room.phase == "over":
        words.append("SCORE")
    if rules.uses_decks and room.setup.guest_cards:
        words += ["RED", "GREEN"]
    return [*words, *talk, "RULES", "MENU"]
