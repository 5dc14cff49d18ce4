"""Finding, running and offering the rows of the command table."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import islice

from flows.channels.channel import Menu
from flows.commands.guest import Guest, Role
from flows.commands.rows import HOSTS_KEY, ROWS, Command, Offer, Request, Row
from flows.games.commands import GameCommand
from flows.games.game import AnyGame
from flows.rooms import seating
from flows.rooms.session import Session
from flows.wording.message import Forms, Passage, Phrase, Typed, Wording, msg, sentences
from flows.wording.refusal import Refusal
from models.crowd import members

# On a call, a game's own commands have the keys from here up.
_FIRST_GAME_KEY = 91
_ANSWERS_HEARD = 9
_MOST_KEYS = 99


def find(guest: Guest, word: str) -> Command | None:
    """The command that this word means to this guest. To a player, a host's command is known."""
    row = _row(guest, word)
    return row and row.command


def run(guest: Guest, request: Request) -> Phrase | Menu:
    """Check and carry out a command, and return the reply; or refuse."""
    row = _row(guest, request.word)
    if row is None:
        raise Refusal(msg("There is no such command."), "MENU")
    command = row.command
    if guest.member and not command.only_reads:
        guest = _with_the_room_locked(guest)
    session = guest.session
    if not guest.member:
        _note_presence(guest, command)
    check_role(guest, request.word)
    command.check(guest)
    is_hosts = Role.HOST in command.who
    if is_hosts and not session.playing:
        session.look_for_tv()
    told = row.run(guest, request)
    # The host's panel shows more than the public table does.
    session.has_private_news |= is_hosts
    return told


def answer(guest: Guest, request: Request) -> None:
    """Run a command, and send the guest its reply if that is worth sending."""
    told, command = run(guest, request), find(guest, request.word)
    assert command is not None
    is_needless = command.shown_by == "table" and not request.is_loose
    was_removed = guest.seat and guest.seat.status == "kicked"
    if told and not was_removed and (guest.session.party.receipts or not is_needless):
        guest.say(told, brief=True, drawn=command.shown_by != "reply")


def check_role(guest: Guest, word: str) -> None:
    command = find(guest, word)
    if not (command and command.who & guest.role):
        raise only_the_host(guest.session, word)


def only_the_host(session: Session, word: str) -> Refusal:
    host = session.room.seat(session.room.host)
    name = host.name if host else msg("not here yet")
    return Refusal(msg("Only the host, {name}, can {command}.", name=name, command=Typed(word)))


def offered(guest: Guest) -> Iterator[tuple[Command, Offer]]:
    """All that this guest can do now. An offer about other guests has one choice for each seat."""
    session = guest.session
    for command, offer in declared_offers(guest):
        if command.offer_on is None or offer.button:
            yield command, offer
            continue
        seats = session.room.seated
        found = ((seat, command.offer_on(guest, Guest(session, seat))) for seat in seats)
        choices = [each._replace(seat=s.id, spoken=s.name) for s, each in found if each]
        if choices:
            yield command, offer._replace(choices=tuple(choices[:_MOST_KEYS]))


def declared_offers(guest: Guest) -> Iterator[tuple[Command, Offer]]:
    """The offers of each command that is possible now, with no choices of seat added."""
    for command in _possible(guest):
        offers = [command.offers] if isinstance(command.offers, Offer) else command.offers(guest)
        for offer in offers:
            yield command, offer


def offered_on(guest: Guest, others: list[Guest]) -> list[list[tuple[Command, Offer]]]:
    """For each of the others, what this guest can do to them now."""
    aimed = [(each, each.offer_on) for each in _possible(guest) if each.offer_on]
    return [
        [(command, offer) for command, offer_on in aimed if (offer := offer_on(guest, other))]
        for other in others
    ]


def is_on_offer(guest: Guest, word: str) -> bool:
    command = find(guest, word)
    return command is not None and _is_possible(guest, command)


def question_about(guest: Guest, request: Request) -> Phrase:
    """What to ask before carrying out a request that is not sure; or refuse its words."""
    command = find(guest, request.word)
    if command and command.question:
        return command.question(guest, request)
    typed = Passage((Typed(request.word), request.words), " ")
    return msg("Did you mean {choices}?", choices=typed)


def _possible(guest: Guest) -> Iterator[Command]:
    return (each for each, _ in _rows(guest.session.rules) if _is_possible(guest, each))


def _is_possible(guest: Guest, command: Command) -> bool:
    if not (command.who & guest.role and command.is_useful(guest)):
        return False
    try:
        command.check(guest)
    except Refusal:
        return False
    return True


def _row(guest: Guest, word: str) -> Row | None:
    role = guest.role | Role.HOST if guest.seat else guest.role
    return next(
        (row for row in _by_word(guest.session.rules).get(word, ()) if row.command.who & role), None
    )


@cache
def _by_word(game: type[AnyGame]) -> dict[str, list[Row]]:
    """SEAT has two rows, since it means one thing at the table and another in the crowd."""
    found: dict[str, list[Row]] = {}
    for row in _rows(game):
        for word in (row.command.word, *row.command.aliases):
            found.setdefault(word, []).append(row)
    return found


@cache
def _rows(game: type[AnyGame]) -> list[Row]:
    own = enumerate(game.commands, _FIRST_GAME_KEY)
    return [*ROWS, *(_row_of_a_game(each, key) for key, each in own)]


def _row_of_a_game(own: GameCommand, key: int) -> Row:
    def is_useful(guest: Guest) -> object:
        return guest.session.game and own.is_useful(guest.session.game.words(guest.seat_id))

    def offers(guest: Guest) -> Iterator[Offer]:
        keys = (HOSTS_KEY, key) if own.is_hosts else (key,)
        if not own.picks:
            yield Offer(own.label, own.spoken, keys)
        elif guest.seat and guest.channel.spoken:
            on_show = dict(islice(guest.answers_on_show.items(), _ANSWERS_HEARD))
            yield _picking(Offer(None, own.spoken, keys), on_show, own.picks)
        else:
            # A page has the answers to tap.
            yield Offer()

    command = Command(
        own.word,
        Role.HOST if own.is_hosts else Role.SEAT,
        help="",
        takes=" ".join(map(str, range(1, own.picks + 1))) or None,
        check=lambda guest: (own.is_hosts and guest.session.game) or guest.session.in_play(),
        is_useful=is_useful,
        offers=offers,
    )
    return Row(command, partial(_run_in_the_game, own))


def _picking(above: Offer, answers: Mapping[int, Wording], picks: int) -> Offer:
    """The offer, leading to a choice of answer for each pick that is still to be made."""
    if not picks:
        return above
    choices = (
        _picking(
            Offer(None, words, words=f"{above.words} {number}"),
            {other: each for other, each in answers.items() if other != number},
            picks - 1,
        )
        for number, words in answers.items()
    )
    question = msg("And which other?") if above.words else msg("Which answer?")
    return above._replace(choices=tuple(choices), question=question)


def _run_in_the_game(own: GameCommand, guest: Guest, request: Request) -> Phrase:
    game, seat = guest.session.game or guest.session.in_play(), guest.seat_id
    picks = list(dict.fromkeys(map(int, re.findall("[0-9]{1,3}", request.words))))
    on_show = guest.answers_on_show if own.picks else {}
    if len(picks) != own.picks or not on_show.keys() >= set(picks):
        how = msg("Send {command} and {number} answers' numbers.", command=Typed(own.word))
        raise Refusal(listing_of(on_show, how.given(number=own.picks)))
    if own.act:
        if guest.session.room.paused and not own.is_hosts:
            raise Refusal(msg("The game is paused."))
        own.act(game, seat, *picks)
        guest.session.has_private_news = True
    return own.reply(game.words(seat))


def listing_of(answers: Mapping[int, Wording], how: Phrase) -> Phrase:
    """The answers on show with their numbers, for a host who has not said which."""
    if not answers:
        return msg("No answers are on show.")
    each = (msg("{number} {answer}", number=n, answer=words) for n, words in answers.items())
    listed = msg("{answers}.", answers=Passage(tuple(each), "; "))
    gone = msg("That answer is no longer there.")
    return Forms(sentences(how, listed), gone, gone)


def _with_the_room_locked(guest: Guest) -> Guest:
    context, code = guest.session.context, guest.session.room.code
    session = Session.find(context, code)
    # They may have been seated or removed while this waited for the lock.
    if session is None or members.by_id(context.db, code, guest.record.id) is None:
        raise Refusal(msg("You're no longer in the crowd."))
    return Guest(session, member=guest.member)


def _note_presence(guest: Guest, command: Command) -> None:
    if command.presence == "departs":
        return
    seating.wake(guest.session)
    seat, room = guest.seat, guest.session.room
    if seat is None:
        return
    is_theirs = command.who != Role.HOST or room.is_hosts_seat(seat)
    if not seat.is_sitting_out or (command.presence == "returns" and is_theirs):
        seating.come_back(guest.session, seat)
