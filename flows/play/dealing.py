"""Starting a game."""

from dataclasses import replace

from flows.crowd import membership, turns
from flows.decks import library, packs
from flows.decks.duplicates import distinct
from flows.games.party import Card, Colour, Deal, Pack
from flows.limits import budget
from flows.play import arrivals, big_table, mornings, time_limit, windows
from flows.rooms import chairs, guest_cards, hours, lifetime, pausing, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Seat
from flows.wording.message import NOTHING, Phrase, a_few_of, all_of, msg, plural, sentences
from flows.wording.profanity import is_risky
from flows.wording.refusal import Refusal
from models import rooms

_MOST_NAMED = 12


def check(session: Session) -> None:
    """Refuse a table that cannot be dealt to."""
    room, rules = session.room, session.rules
    if session.is_set_aside:
        raise Refusal(rules.blurb)
    if session.playing:
        raise Refusal(msg("A game is on."), "FINISH")
    if not (room.people or _to_call_back(session)):
        raise Refusal(msg("No one has joined yet."))
    count = _heads(session)
    if (short := players_short(session)) > 0:
        needs = msg("{game} needs {least} players and has {here}.", least=count + short, here=count)
        wait = plural("Wait for {count} more player.", "Wait for {count} more players.", short)
        raise Refusal(sentences(needs.given(game=rules.title), wait), "BOT")
    rules.check_head_count(setup.options(session), min(count, chairs.most(session)))


def players_short(session: Session) -> int:
    return session.rules.head_counts[0] - _heads(session)


def _heads(session: Session) -> int:
    return sum(seat.here for seat in session.room.seats) + len(_to_call_back(session))


def _is_a_reunion(session: Session) -> bool:
    """Whether a kept room's last game ended so long ago that its guests have gone home."""
    room = session.room
    has_rested = 0 < room.ended_at < session.context.now - lifetime.DAY / 2
    return room.setup.keep and has_rested and not session.playing


def _to_call_back(session: Session) -> list[Seat]:
    """Those who are away by no choice of theirs, whom the next deal brings back."""
    is_slow = hours.is_slow(session)
    if session.playing or not (is_slow or _is_a_reunion(session)):
        return []
    away = (s for s in session.room.guests if not (s.here or s.is_sitting_out or s.opted_out))
    return [seat for seat in away if is_slow or (seat.line and seat.channel.billed)]


def _call_back(session: Session) -> None:
    """A texter whose last call has ended goes back to texts."""
    for seat in _to_call_back(session):
        if seat.line and seat.channel.spoken:
            seating.move_to(session, seat, seat.text_address)
        if seat.by_text or not windows.has_lapsed(session, seat):
            seating.come_back(session, seat)


def _greet(session: Session, is_a_reunion: bool) -> None:
    """A first text after weeks must say who sent it, and how to stop them."""
    room, title = session.room, session.rules.title
    for seat in room.people:
        is_texted = seat.channel.queued and seat.address != session.context.prompted_by
        if is_a_reunion and is_texted and windows.find_a_way_to(session, seat):
            again = msg("Partyline: room {code} is playing {game} again.", code=room.code)
            words = sentences(again.given(game=title), seat.channel.small_print)
            if room.setup.daily:
                mornings.announce(session, seat, words)
            else:
                session.say(seat, words, leads_on=True)
        if room.setup.daily:
            how = msg("{game}, one turn a day. You can change your answer until it's due.")
            mornings.announce(session, seat, how.given(game=title) if room.games == 1 else None)


def deal(session: Session) -> Phrase:
    """Returns what the host should know: who must wait for the next game, and any lost deck."""
    room, context, rules = session.room, session.context, session.rules
    budget.lift(session)
    is_a_reunion = _is_a_reunion(session)
    _call_back(session)
    in_line = _fit_the_table(session)
    check(session)
    seats = _who_plays(session)
    first = _who_goes_first(session, [seat for seat in seats if seat.here])
    texted = any(seat.line for seat in seats)
    mix, guest_pack, decks = library.Mix("", False), "", room.setup.decks
    if rules.uses_decks:
        decks = library.still_playable(context.db, decks)
        mix = library.mix(context.db, decks, context.now, for_texts=texted, without=room.vetoed)
        mix, guest_pack = _with_guests_cards(session, mix, texted)

    session.look_for_tv()
    was = session.party
    party = replace(was, players={seat.id: was.players[seat.id] for seat in seats})
    last_game = session.game.state.model_dump_json() if session.game else session.last_game
    previous = rules.state_type.load(last_game) if last_game and room.dealt == rules.name else None
    if previous and (seen := previous.cards_seen()):
        room.seen[room.dealt] = seen
    terms = Deal(
        seed=context.rng.randbytes(16).hex(),
        first=first.id,
        pack=mix.pack,
        guest_pack=guest_pack,
        decks=decks,
        seen=room.seen.get(rules.name, ()),
        previous=previous,
        house_values=context.policy.house_values.get(rules.name, {}),
    )
    # This may refuse, so the seats and the last game stay as they are until it has not.
    session.game, session.party = rules.deal(setup.options(session), terms, party), party

    room.seats, room.phase, room.dealt, room.risky = seats, "playing", rules.name, mix.risky
    rooms.keep_packs(context.db, room.code, mix.pack, guest_pack)
    room.games, room.first, room.last_first = room.games + 1, None, first.id
    room.clock, room.turn, room.asked, room.heard = None, -1, False, False
    session.announced = ""
    pausing.resume(room)
    time_limit.start(session)
    membership.start_afresh(session)
    for seat in seats:
        seat.misses, seat.lost_prompts, seat.offered = 0, 0, False
        seat.prompt.start_game()
    room.closed_at, room.silent_days = 0, 0
    session.refresh_party()
    _greet(session, is_a_reunion)
    return sentences(in_line, _keep_decks(session, decks), big_table.advice(session))


def what_is_needed(session: Session) -> Phrase | None:
    """Why the table as it stands cannot be dealt to, or cannot play on."""
    room = session.room
    if session.playing:
        if not seating.is_short_handed(session):
            return None
        short = players_short(session)
        if not room.people or short < 1:
            return msg("No one is here. A guest must come back or join.")
        few = plural(
            "It takes {count} more player to go on.", "It takes {count} more players to go on."
        )
        return few.given(count=short)
    try:
        check(session)
    except Refusal as refusal:
        return refusal.reason
    return None


def _keep_decks(session: Session, decks: list[str]) -> Phrase:
    room, chosen = session.room, session.room.setup.decks
    if decks == chosen:
        return NOTHING
    room.setup = room.setup.model_copy(update={"decks": decks})
    lost = [name for name in chosen if not library.has(session.context.db, name)]
    gone = plural("The deck {names} was removed.", "The decks {names} were removed.", len(lost))
    fell_back = library.BUILTIN in decks and library.BUILTIN not in chosen
    return sentences(
        bool(lost) and gone.given(names=all_of(lost)),
        fell_back and msg("This game uses the built-in deck."),
    )


def _fit_the_table(session: Session) -> Phrase:
    names = turns.make_room_to_deal(session)
    arrivals.seat_the_waiting(session)
    told = plural(
        "{game} seats {most}, so {names} is in line for the next game.",
        "{game} seats {most}, so {names} are in line for the next game.",
        len(names),
    )
    told = told.given(
        game=session.rules.title, most=chairs.most(session), names=a_few_of(names, _MOST_NAMED)
    )
    return told if names else NOTHING


def _who_plays(session: Session) -> list[Seat]:
    """Everyone seated, less any bots for whom the game has no room."""
    seats = session.room.seated
    while sum(seat.here for seat in seats) > chairs.most(session):
        seats.remove([seat for seat in seats if seat.bot][-1])
    return seats


def _who_goes_first(session: Session, present: list[Seat]) -> Seat:
    """The host's choice; else the host, and in later games the next seat along."""
    room, by_id = session.room, {seat.id: seat for seat in present}
    if room.first in by_id:
        return by_id[room.first]
    if room.last_first is not None and room.dealt == session.rules.name:
        return next((seat for seat in present if seat.id > room.last_first), present[0])
    return by_id.get(room.host or 0, present[0])


def _with_guests_cards(session: Session, mix: library.Mix, texted: bool) -> tuple[library.Mix, str]:
    context, written = session.context, guest_cards.of_this_game(session)
    if not written:
        return mix, ""
    risky = {card.name for card in written if is_risky(card.name)}
    decks = packs.load(context.db, mix.pack)

    def own(colour: Colour) -> tuple[Card, ...]:
        names = (card.name for card in written if card.colour == colour)
        cards = (Card(name) for name in names if not (texted and name in risky))
        return distinct(cards, besides=decks.of(colour))

    guest_pack = packs.store(context.db, Pack(own("red"), own("green")), context.now)
    return mix._replace(risky=mix.risky or bool(risky and not texted)), guest_pack
