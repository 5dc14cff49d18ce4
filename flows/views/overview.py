"""All that the host's page may see. Like the table, it names what it shows: no hand, no number."""

from dataclasses import replace
from typing import Any

from flows.channels.registry import channel_of
from flows.context import Context
from flows.decks import builtin, library
from flows.games.game import AnyGame
from flows.games.options import Choice, Setting
from flows.games.registry import GAMES
from flows.limits import budget, ledger
from flows.limits.ledger import MILLION, Account
from flows.play import dealing
from flows.play.cue import cue_of
from flows.rooms import alerts, claims, delivery_faults, seating, setup
from flows.rooms.session import Session
from flows.rooms.state import Room, Seat
from flows.views import public
from flows.wording.message import (
    msg,
)
from flows.wording.names import as_texted
from models import spending
from models.crowd import members
from models.crowd.members import Heads

_LISTED = 50
_OPTED_OUT = msg("Opted out, and can text {command} to return.", command="START")
_BUILT_IN = {builtin.BUILTIN: msg("Built-in"), builtin.KIDS: msg("Kids")}


def blank_form(context: Context) -> dict[str, Any]:
    """The settings of a room that is yet to be opened."""
    return form(Session(context, Room(code="", dial_code="")))


def form(session: Session) -> dict[str, Any]:
    """Every setting, described, and the value that this room gives it."""
    room = session.room
    decks = _deck_choices(session)
    common = [
        replace(setting, choices=decks) if setting.field == "decks" else setting
        for setting in setup.common_settings()
    ]
    return {
        "common": [_setting(setting) for setting in common],
        "games": {name: _game(game) for name, game in GAMES.items()},
        "values": room.setup.model_dump(exclude={"options"})
        | {"bots": sum(seat.bot for seat in room.seated), "decks": _chosen_decks(session)},
        "options": {
            name: setup.options(session, game).model_dump(mode="json")
            for name, game in GAMES.items()
        },
    }


def overview(session: Session) -> dict[str, Any]:
    room, game, context = session.room, session.game, session.context
    scores = game.scores() if game else {}
    owing = game.owing() if game and session.playing and not room.paused else []
    authors = {seat.id: seat.name for seat in room.seats}
    accounts = budget.ledger_of(session)
    return {
        "phase": room.phase,
        "paused": room.paused,
        "locked": room.locked,
        "alerts": alerts.for_host(session),
        "round": game.round if game else 0,
        "cue": cue_of(session).wording,
        "winners": [session.party.name(seat) for seat in game.winners()] if game else [],
        "host": room.host,
        "first": room.first,
        "seats": [_seat(seat, scores.get(seat.id), seat.id in owing) for seat in room.seated],
        "looks": public.looks(room),
        "needs": dealing.what_is_needed(session),
        "may_add_a_bot": seating.has_room_for_a_bot(session),
        "claims": claimed_seats(session),
        "form": form(session),
        "crowd": crowd(session),
        "guest_cards": [
            {"colour": card.colour, "name": card.name, "by": authors.get(card.seat)}
            for card in room.guest_cards
        ],
        "decks": [
            {
                "name": deck.name,
                "built_in": library.is_built_in(deck.key),
                "red": deck.red,
                "green": deck.green,
                "filtered": deck.filtered,
                "allow_filtered": deck.allow_filtered,
            }
            for deck in library.listing(context.db)
        ],
        "spend": {
            "room": _spend(context, room.code, accounts.rooms[room.code]),
            "today": _spend(context, ledger.day(context.now), accounts.today),
        },
    }


def crowd(session: Session) -> dict[str, Any]:
    room = session.room
    heads = members.heads(session.context.db, room.code) if room.crowd.joined else Heads(0, 0, 0)
    return {
        "size": heads.size,
        "waiting": heads.waiting,
        "billed": heads.billed,
        # None where the room's budget is no cap.
        "most_billed": room.crowd.most_billed if budget.room_budget(session) else None,
        "is_spent": bool(room.crowd.joined) and budget.is_spent_for_crowd(session),
    }


def members_of(session: Session, part: str) -> dict[str, Any]:
    """The first whose names hold this, with those who wait for a seat first."""
    found = members.matching(session.context.db, session.room.code, as_texted(part), _LISTED + 1)
    listed = [
        {
            "id": each.id,
            "name": each.name,
            "channel": channel_of(each.address).label,
            "points": each.points,
            "is_waiting": each.waiting_since is not None,
        }
        for each in found[:_LISTED]
    ]
    return crowd(session) | {"members": listed, "has_more": len(found) > _LISTED}


def claimed_seats(session: Session) -> list[dict[str, Any]]:
    """Each with the name under which the phone that asks for it is playing now, if it is."""
    return [
        {"id": seat.id, "name": seat.name, "now": claims.asker(session, seat)}
        for seat in claims.pending(session)
    ]


def _seat(seat: Seat, score: int | None, waiting: bool) -> dict[str, Any]:
    unreached = "opted_out" if seat.opted_out else seat.undelivered
    return {
        "id": seat.id,
        "name": seat.name,
        "channel": seat.channel.label,
        "bot": seat.bot,
        "away": not seat.here,
        "score": score,
        "waiting": waiting,
        "opted_out": seat.opted_out,
        "unreached": unreached if seat.channel.queued else "",
        "trouble": _OPTED_OUT if seat.opted_out else delivery_faults.notice(seat),
    }


def _spend(context: Context, scope: str, account: Account) -> dict[str, Any]:
    return {
        "dollars": account.spent / MILLION,
        "by_crowd": account.by_crowd / MILLION,
        "budget": account.budget / MILLION,
        "units": {kind: total.units for kind, total in spending.totals(context.db, scope).items()},
    }


def _game(game: type[AnyGame]) -> dict[str, Any]:
    return {
        "title": game.title,
        "fewest": game.head_counts[0],
        "most": game.head_counts[-1],
        "timer": game.timer,
        "uses_decks": game.uses_decks,
        "deals_in_newcomers": game.deals_in_newcomers,
        "settings": [_setting(setting) for setting in game.options_type.settings()],
    }


def _setting(setting: Setting) -> dict[str, Any]:
    return {
        "field": setting.field,
        "kind": setting.kind,
        "label": setting.label,
        "help": setting.help,
        "fixed": setting.fixed,
        "needs_decks": setting.needs_decks,
        # A number with no default of its own follows the game. For any other, blank is none.
        "blank": None if setting.default is None else 0,
        "when_blank": setting.when_blank,
        "choices": [{"value": c.value, "label": c.label, "help": c.help} for c in setting.choices],
    }


def _chosen_decks(session: Session) -> list[str]:
    """As they are spelled now: a deck named Office may have been replaced by one named OFFICE."""
    db, chosen = session.context.db, session.room.setup.decks
    return [library.find(db, name).name if library.has(db, name) else name for name in chosen]


def _deck_choices(session: Session) -> tuple[Choice, ...]:
    db = session.context.db
    stored = {
        deck.name: Choice(
            deck.name,
            _BUILT_IN.get(deck.key, deck.name),
            msg("{red} red and {green} green.", red=deck.red, green=deck.green),
        )
        for deck in library.listing(db)
    }
    # A room may still name a deck that has been removed, and its host must be able to untick it.
    lost = [name for name in session.room.setup.decks if not library.has(db, name)]
    return (
        *stored.values(),
        *(Choice(name, name, msg("Removed.")) for name in lost),
    )
