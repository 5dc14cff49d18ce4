"""Written answers: changing one's own, and the host's approving and striking them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from flows.commands.guest import Guest, Role
from flows.commands.questions import ANY_WORDS
from flows.commands.rows import HOSTS_KEY, Command, Offer, Request
from flows.commands.table import listing_of
from flows.games.ask import Answer
from flows.games.writing.game import WritingGame
from flows.play import moves
from flows.rooms import pausing
from flows.wording.message import NOTHING, Phrase, Typed, Wording, as_written, msg
from flows.wording.names import fold
from flows.wording.refusal import Refusal

_VETO_KEY = 90
# `3`; or from a button `3: Soup`, which is refused if another answer has since taken that number.
_NUMBERED = re.compile(r"#?([0-9]{1,3})(?:[.!]?|: (.+))")


def _check_can_change(guest: Guest) -> None:
    if not ((ask := guest.ask) and ask.writing):
        raise Refusal(msg("That came after writing had closed, so it didn't count."))


@Command(
    "CHANGE",
    Role.SEAT,
    "Replaces one's [written answer](writing.md), until writing closes",
    examples=("CHANGE text",),
    takes=ANY_WORDS,
    check=_check_can_change,
    presence="returns",
)
def _change(guest: Guest, request: Request) -> Phrase:
    assert guest.ask is not None
    if not request.words:
        raise Refusal(msg("Your words go after it."), "CHANGE")
    return moves.play(guest.session, guest.own_seat, guest.ask, Answer(text=request.words))


def unapproved(guest: Guest) -> Mapping[int, Wording]:
    """By number. Only the host's page has them, since a host who plays must not see them."""
    game = _game(guest)
    if game is None or guest.seat or guest.member:
        return {}
    return {number: as_written(text) for number, text in game.unapproved().items()}


def _check_can_approve(guest: Guest) -> None:
    if guest.seat:
        raise Refusal(msg("Answers are approved on the host's page."))
    if not unapproved(guest):
        raise Refusal(msg("No answer is waiting for approval."))


@Command(
    "APPROVE",
    Role.HOST,
    "On the host's page of a [moderated room](writing.md#keeping-it-decent), approves one answer "
    "or all of them",
    takes=ANY_WORDS,
    check=_check_can_approve,
    offers=Offer(msg("Approve all"), is_main=True),
    shown_by="table",
)
def _approve(guest: Guest, request: Request) -> Phrase:
    waiting = unapproved(guest)
    number = _named(guest, waiting, request.words)
    if request.words and number is None:
        raise Refusal(msg("That answer is no longer there."))
    _settle(guest, [number] if number else list(waiting), is_approved=True)
    return NOTHING


def _settle(guest: Guest, numbers: list[int], *, is_approved: bool) -> None:
    game, room = _game(guest), guest.session.room
    assert game is not None
    game.settle_review(numbers, is_approved=is_approved)
    pausing.end(room, "review")
    # The timer starts afresh, since someone is seeing to them.
    room.clock = None


def veto_offers(guest: Guest) -> Iterator[Offer]:
    """For MENU and for a call. A page has a button beside each answer."""
    if on_show := guest.answers_on_show:
        choices = [Offer(None, words, words=str(n)) for n, words in on_show.items()]
        yield Offer(
            None,
            msg("To strike an answer"),
            (HOSTS_KEY, _VETO_KEY),
            msg("{command} {words}", command=Typed("VETO"), words=3),
            choices=tuple(choices[:9]) if guest.seat and guest.channel.spoken else (),
            question=msg("Which answer?"),
        )


def veto(guest: Guest, words: str) -> Phrase | None:
    """Strike the answer that these words name. None if they may name a guest's card instead."""
    game, waiting = _game(guest), unapproved(guest)
    on_show = waiting or guest.answers_on_show
    if game is None or not on_show:
        return None
    if (number := _named(guest, on_show, words)) is None:
        if words and not _NUMBERED.fullmatch(words):
            return None
        if ":" in words:
            raise Refusal(msg("That answer is no longer there."))
        how = msg("Send {command} and an answer's number.", command=Typed("VETO"))
        raise Refusal(listing_of(on_show, how))
    if waiting:
        _settle(guest, [number], is_approved=False)
    else:
        game.veto(guest.seat_id, number)
    guest.session.has_crowd_news = True
    return msg("Struck number {number}.", number=number)


def _named(guest: Guest, answers: Mapping[int, Wording], words: str) -> int | None:
    write = guest.session.context.writer
    if found := _NUMBERED.fullmatch(words):
        number = int(found[1])
        is_there = number in answers and (
            not found[2] or fold(found[2]) == fold(write(answers[number]))
        )
        return number if is_there else None
    return next(
        (n for n, each in answers.items() if words and fold(write(each)) == fold(words)), None
    )


def _game(guest: Guest) -> WritingGame[Any, Any, Any] | None:
    game = guest.session.game
    return game if isinstance(game, WritingGame) else None
