"""Commands for a room that lasts: the season, one's own time zone, and keeping the room."""

from flows.commands.guest import ANYONE, Guest, Role
from flows.commands.rows import HOSTS_KEY, Box, Command, Offer, Request
from flows.rooms import hours, lifetime, season, setup, zones
from flows.wording.message import NOTHING, Phrase, Typed, msg, sentences, term
from flows.wording.refusal import Refusal

_LONGEST_ZONE = 64


@Command(
    "SEASON",
    ANYONE,
    "Gives the wins over all the room's games",
    is_useful=lambda guest: guest.session.room.setup.keep and guest.session.room.season.games,
    offers=Offer(msg("The season"), msg("For the wins so far"), (98,)),
    only_reads=True,
)
def _season(guest: Guest, _: Request) -> Phrase:
    return season.described(guest.session.room)


@Command(
    "ZONE",
    Role.SEAT,
    "Sets one's own time zone, for [a long game](long-games.md#nights-and-deadlines)",
    examples=("ZONE Chicago", "ZONE UTC+2", "ZONE off"),
    takes=term("stands for a city", "city"),
    is_useful=lambda guest: hours.is_slow(guest.session),
    offers=Offer(
        msg("My time zone"),
        msg("To set your time zone, by naming a big city"),
        (97,),
        box=Box(msg("A big city near you"), msg("Save"), _LONGEST_ZONE),
    ),
)
def _zone(guest: Guest, request: Request) -> Phrase:
    session, seat = guest.session, guest.own_seat
    vocabulary, words = session.context.language.vocabulary, request.words.strip(" .!")
    zone = zones.named(words[:_LONGEST_ZONE], vocabulary.zones) if words else None
    if zone is None and (words.casefold(),) not in vocabulary.switches["off"]:
        how = msg("Name a big city near you, or an offset: {command} Chicago, or {command} UTC+2.")
        raise Refusal(how.given(command=Typed("ZONE")))
    seat.zone = zone or ""
    hours.changed(session)
    if zone is None:
        return msg("Your time zone follows the room's, or else your number.")
    told = msg("Your time zone is {zone}.", zone=zones.shown(zone))
    return sentences(told, hours.is_slow(session) and hours.quiet_hours_in(session, zone))


@Command(
    "KEEP",
    Role.HOST,
    "The same as `SET keep`, which [keeps the room](long-games.md#keeping-a-room)",
    is_useful=lambda guest: (
        guest.session.room.phase == "over" and not guest.session.room.setup.keep
    ),
    offers=Offer(
        msg("Keep this room"),
        msg("To keep this room for {days} days", days=lifetime.KEPT_DAYS),
        (HOSTS_KEY, 2),
    ),
)
def _keep(guest: Guest, _: Request) -> Phrase:
    is_untold = guest.seat and not guest.seat.knows_it_is_kept
    setup.change(guest.session, {"keep": True})
    return NOTHING if is_untold else lifetime.described(guest.session.room)
