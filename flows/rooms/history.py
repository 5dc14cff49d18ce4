"""A room's past rounds, in the room's language. Each is a row, which no move has to read."""

import hashlib
from collections.abc import Callable

from pydantic import BaseModel

from flows.games.reveal import Reveal
from flows.rooms.session import Session
from flows.wording.message import CardText, msg
from flows.wording.writer import Writer
from models import past_rounds


class PastAnswer(BaseModel):
    text: str
    # By seat, as they were named then.
    names: dict[int, str]
    note: str
    has_won: bool
    # It is a card that a guest added or wrote in, who may not be the one who played it.
    is_a_guests_card: bool
    # The game does not say whose it was.
    is_anonymous: bool = False


class PastRound(BaseModel):
    title: str
    prompt: str
    answers: list[PastAnswer]
    news: list[str]


def record(session: Session) -> None:
    """Store what the game has revealed, or bring it up to date after a correction."""
    room, context = session.room, session.context
    reveals = session.game.revealed() if session.game else ()
    bodies = {(each.round, each.part): _written(session, each) for each in reveals}
    digest = hashlib.blake2b(repr((room.games, bodies)).encode(), digest_size=8).hexdigest()
    if not bodies or digest == room.recorded:
        return
    rows = [
        past_rounds.Row(room.code, room.games, *key, place, context.now, body)
        for place, (key, body) in enumerate(bodies.items(), room.recordings)
    ]
    past_rounds.put(context.db, rows)
    room.recorded, room.recordings = digest, room.recordings + len(rows)


def _written(session: Session, reveal: Reveal) -> str:
    write, players = Writer(session.language), session.party.players
    answers = [
        PastAnswer(
            text=write(each.answer),
            names=names,
            note=write(each.note),
            has_won=each.has_won,
            is_a_guests_card=isinstance(each.answer, CardText)
            and not (each.answer.origin or each.answer.is_an_answer),
            is_anonymous=each.seats is None,
        )
        for each in reveal.answers
        if (names := {s: players[s].name for s in each.seats or () if not players[s].removed})
        or not each.seats
    ]
    title, prompt, news = map(write, (session.rules.title, reveal.prompt, reveal.news))
    past = PastRound(title=title, prompt=prompt, answers=answers, news=news.splitlines())
    return past.model_dump_json()


def read(session: Session) -> list[tuple[past_rounds.Row, PastRound]]:
    rows = past_rounds.of_room(session.context.db, session.room.code)
    return [(row, PastRound.model_validate_json(row.body)) for row in rows]


def erase(
    session: Session,
    is_theirs: Callable[[int, str], bool],
    names_them: Callable[[object], bool],
    quotes_them: Callable[[object], bool],
) -> None:
    """Take out one guest's answers, and any words that hold their name or one of their cards.

    `is_theirs` tests a seat and its name. An answer that others gave too stays, as theirs.
    """
    erased, changed = Writer(session.language)(msg("Erased Card")), []
    for row, past in read(session):
        kept = []
        for answer in past.answers:
            others = {s: name for s, name in answer.names.items() if not is_theirs(s, name)}
            if names_them(answer.text) or (answer.is_a_guests_card and quotes_them(answer.text)):
                answer.text = erased
            if others or not answer.names:
                kept.append(answer.model_copy(update={"names": others}))
        past.answers = kept
        past.news = [line for line in past.news if not (names_them(line) or quotes_them(line))]
        if names_them(past.prompt) or quotes_them(past.prompt):
            past.prompt = erased
        if (body := past.model_dump_json()) != row.body:
            changed.append(row._replace(body=body))
    past_rounds.put(session.context.db, changed)


def drop_answers_of(session: Session, seat_id: int) -> None:
    """For a guest whom the host has removed."""
    erase(session, lambda seat, _: seat == seat_id, lambda _: False, lambda _: False)
