"""All that the host's page may see. Like the table, it names what it shows: no hand, no number."""

from dataclasses import replace
from typing import Any

from flows.commands import Guest
from flows.context import Context
from flows.decks import builtin, library
from flows.games.game import AnyGame
from flows.games.options import Choice, Setting
from flows.games.registry import GAMES
from flows.limits import budget, estimate, ledger
from flows.limits.ledger import MILLION, Account
from flows.play.cue import cue_of
from flows.rooms import alerts, lifetime, season, setup
from flows.rooms.session import Session
from flows.rooms.state import Room
from flows.views import host_panel, offers, public
from flows.wording.message import (
    msg,
)
from models import spending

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
    games = GAMES | {room.setup.game: session.rules}
    return {
        "common": [_setting(setting) for setting in common],
        "games": {
            name: _game(game, setup.lowerable_option(session)) for name, game in games.items()
        },
        "values": room.setup.model_dump(exclude={"options"})
        | {"bots": sum(seat.bot for seat in room.seated), "decks": _chosen_decks(session)},
        "options": {
            name: setup.options(session, game).model_dump(mode="json")
            for name, game in games.items()
        },
    }


def overview(session: Session) -> dict[str, Any]:
    room, game, context = session.room, session.game, session.context
    owner = Guest(session)
    accounts = budget.ledger_of(session)
    return {
        "phase": room.phase,
        "paused": room.paused,
        "alerts": alerts.for_host(session),
        "round": game.round if game else 0,
        "cue": cue_of(session).wording,
        "winners": [session.party.name(seat) for seat in game.winners()] if game else [],
        "looks": public.looks(room),
        "offers": offers.buttons(owner),
        "seat_requests": host_panel.seat_requests(owner),
        **host_panel.panel(owner),
        "form": form(session),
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
        "vetoed": len(room.vetoed),
        "lasting": _lasting(session),
        "spend": {
            "room": _rooms_spend(session, accounts.rooms[room.code]),
            "today": _spend(context, ledger.day(context.now), accounts.today),
        },
    }


def _lasting(session: Session) -> dict[str, Any]:
    room = session.room
    return {
        "version": room.version,
        "has_rounds": bool(room.recordings),
        "season": season.described(room) if room.season.games else "",
        "lifetime": lifetime.described(room),
        "monthly_cost": estimate.monthly_cost(session) if room.setup.daily else 0,
        "budget_renews_at": room.budget_renews_after(session.context.now),
    }


def _rooms_spend(session: Session, account: Account) -> dict[str, Any]:
    """A kept room's totals are cleared by its first input after each 30 days."""
    room, context = session.room, session.context
    if room.budget_renews_at and room.budget_renews_at <= context.now:
        return _spend(context, "", replace(account, spent=0, by_crowd=0))
    return _spend(context, room.code, account)


def _spend(context: Context, scope: str, account: Account) -> dict[str, Any]:
    return {
        "dollars": account.spent / MILLION,
        "by_crowd": account.by_crowd / MILLION,
        "budget": account.budget / MILLION,
        "units": {kind: total.units for kind, total in spending.totals(context.db, scope).items()},
    }


def _game(game: type[AnyGame], lowerable: str) -> dict[str, Any]:
    return {
        "title": game.title,
        "fewest": game.head_counts[0],
        "most": game.head_counts[-1],
        "timer": game.timer,
        "uses_decks": game.uses_decks,
        "deals_in_newcomers": game.deals_in_newcomers,
        "settings": [
            _setting(replace(each, fixed=False) if each.field == lowerable else each)
            for each in game.options_type.settings()
        ],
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
