"""Asking for a lost seat with RECLAIM, and answering that with SEAT."""

from collections.abc import Iterator

from flows.commands import table, whom
from flows.commands.guest import Guest, Role
from flows.commands.hosting import A_NAME
from flows.commands.rows import HOSTS_KEY, Command, Offer, Request, always
from flows.crowd import membership
from flows.rooms import claims
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import Phrase, Typed, msg
from flows.wording.names import fold
from flows.wording.refusal import Refusal

_FIRST_KEY, _RECLAIM_KEY = 10, 90


def _namesake(guest: Guest) -> Seat:
    other = claims.namesake(guest.session, guest.own_seat)
    if other is None:
        how = msg("To ask for your old seat, first take its name: {command} and that name.")
        raise Refusal(how.given(command=Typed("NAME")))
    return other


def claim_button(other: Seat) -> Phrase:
    return msg("I'm {name}, on a new phone", name=other.name)


def _reclaim_offers(guest: Guest) -> Iterator[Offer]:
    other = _namesake(guest)
    spoken = msg("If you're the {name} who was already here", name=other.name)
    if not claims.of(guest.session, claims.claimant(guest.own_seat)):
        yield Offer(claim_button(other), spoken, (_RECLAIM_KEY,))


@Command(
    "RECLAIM",
    Role.SEAT,
    "From Mia 2, asks the host for Mia's seat. It is for a guest with a new number",
    check=_namesake,
    offers=_reclaim_offers,
    question=lambda guest, _: msg(
        "Are you the {name} who was already here, on a new phone?", name=_namesake(guest).name
    ),
)
def _reclaim(guest: Guest, _: Request) -> Phrase:
    other = _namesake(guest)
    claims.make(guest.session, claims.claimant(guest.own_seat), other)
    told = msg("I've asked for {name}'s seat. Until it is given, you're {now}.")
    return told.given(name=other.name, now=guest.name)


def _seat_offers(guest: Guest) -> Iterator[Offer]:
    session = guest.session
    for key, seat in enumerate(claims.answerable_by(session, guest.seat), _FIRST_KEY):
        spoken = msg("To give {name} their seat back", name=seat.name)
        if now := claims.asker(session, seat):
            spoken = msg("To give {name}'s seat to {now}", name=seat.name, now=now)
        yield Offer(msg("Give the seat back"), spoken, (HOSTS_KEY, key), seat=seat.id)
        yield Offer(msg("No"), seat=seat.id, words="no")


def _whose(session: Session, request: Request) -> tuple[Seat, str]:
    """The seat that was asked for, even if the host has named Jose, who asks for José's."""
    seat, answer = whom.seat_and_more(session, request, may_stand_alone=True)
    wanted = None if seat.claimed_by else claims.of(session, claims.claimant(seat))
    return wanted or seat, answer


def _seat_question(guest: Guest, request: Request) -> Phrase:
    seat, answer = _whose(guest.session, request)
    if (fold(answer),) in guest.session.context.language.vocabulary.no:
        return msg("Leave {name}'s seat as it is?", name=seat.name)
    return msg("Give {name}'s seat to the phone that asked for it?", name=seat.name)


@Command(
    "SEAT",
    Role.SEAT | Role.HOST,
    "Gives Ben's seat to the phone that [asked for it](phone.md#getting-a-lost-seat-back), "
    "or refuses. The host answers, or any other player if the seat is the host's",
    examples=("SEAT Ben", "SEAT Ben no"),
    takes=A_NAME,
    is_useful=lambda guest: claims.answerable_by(guest.session, guest.seat),
    offers=_seat_offers,
    question=_seat_question,
    harms=always,
)
def _seat(guest: Guest, request: Request) -> Phrase:
    session = guest.session
    if not (guest.is_host or claims.answerable_by(session, guest.seat)):
        raise table.only_the_host(session, "SEAT")
    seat, answer = _whose(session, request)
    if not claims.may_answer(session, seat, guest.seat):
        raise table.only_the_host(session, "SEAT")
    vocabulary, said = session.context.language.vocabulary, tuple(fold(answer).split())
    if said in vocabulary.no:
        return claims.refuse(session, seat)
    if answer and said not in vocabulary.yes:
        raise Refusal(claims.how_to_answer(seat))
    claims.check_is_lost(session, seat, guest.seat)
    told = claims.grant(session, seat)
    if member := membership.of(session, seat.address):
        membership.leave(session, member)
    session.has_crowd_news = True
    return told
