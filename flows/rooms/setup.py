"""Reading a room's settings, and changing them with every choice checked."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flows.decks import library
from flows.games import daily
from flows.games.game import AnyGame
from flows.games.options import Choice, Options, Setting
from flows.games.registry import GAMES
from flows.rooms import hours, pausing, seating, zones
from flows.rooms.session import Session
from flows.rooms.setup_fields import CommonOptions
from flows.wording import languages
from flows.wording.carrier_words import carrier_word
from flows.wording.message import msg, sentences
from flows.wording.names import one_line
from flows.wording.refusal import Refusal

_MOST_DECKS = 20


def common_settings() -> list[Setting]:
    games = tuple(
        Choice(game.name, game.title, sentences(game.blurb, game.suits)) for game in GAMES.values()
    )
    spoken = tuple(
        Choice(each.code, each.name, aliases=each.vocabulary.about.words)
        for each in languages.every()
    )
    choices = {"game": games, "language": spoken}
    return [replace(s, choices=choices.get(s.field, s.choices)) for s in CommonOptions.settings()]


def change(session: Session, fields: Mapping[str, Any]) -> None:
    """Apply fields of `POST /rooms`, all or none. A refusal names the field at fault."""
    room, settings = session.room, {setting.field: setting for setting in common_settings()}
    common = {name: value for name, value in fields.items() if name in settings}
    name = common.get("game", room.setup.game)
    if "game" in common and not (isinstance(name, str) and name in GAMES):
        raise Refusal(settings["game"].expects, field="game")
    if "language" in common and not languages.is_known(common["language"]):
        raise Refusal(settings["language"].expects, field="language")
    CommonOptions.checked(common)
    # Choosing any game, even the same one, gives up one that has been set aside.
    switched = name != room.setup.game or ("game" in common and bool(room.set_aside))
    game = GAMES[name] if switched else session.rules
    own = _own_fields(game, {k: v for k, v in fields.items() if k not in common})
    is_playing = session.playing and not (switched and room.set_aside)
    fixed = [each for each in own if each != lowerable_option(session) or own[each] is None]
    fixed += [each for each in common if settings[each].fixed]
    if is_playing and fixed:
        raise Refusal(msg("This can't change during a game."), "FINISH", field=fixed[0])
    chosen = game.options_type.checked(chosen_options(session, game) | own)
    _check_card_names(chosen, own)
    if common.get("daily", room.setup.daily):
        _check_daily(session, game, chosen, common, is_new=switched or bool(own))
    has_no_crowd = not common.get("crowd", room.setup.crowd)
    if has_no_crowd and not session.playing and game.wants_a_crowd(chosen):
        raise Refusal(msg("A crowd that is to judge must be allowed in."), field="crowd")
    if "decks" in common:
        common["decks"] = _deck_names(session, common["decks"])
    if zone := common.get("time_zone"):
        common["time_zone"] = zones.named(zone, session.context.language.vocabulary.zones)
        if not common["time_zone"]:
            raise Refusal(settings["time_zone"].expects, field="time_zone")
    if (bots := common.pop("bots", None)) is not None:
        people = sum(not seat.bot for seat in room.seated)
        if bots > (free := game.head_counts[-1] - max(people, 1)):
            full = msg("{game} has room for {most} at most.", game=game.title, most=max(free, 0))
            raise Refusal(full, field="bots")
    if is_playing and own:
        _lower_target(session, own[game.target_option])

    was_daily = room.setup.daily
    if common.get("language", room.setup.language) != room.setup.language:
        # A menu that is named in other words must be sent in them.
        for seat in room.seats:
            if not seat.language and seat.prompt.is_outstanding:
                seat.prompt.send_again()
    session.closes_crowd |= common.get("crowd") is False
    options = room.setup.options | {name: room.setup.options.get(name, {}) | own}
    room.setup = room.setup.model_copy(update=common | {"options": options})
    if switched:
        seating.back_to_lobby(session)
        room.set_aside = ""
    if bots is not None:
        seating.set_bots(session, bots)
    if room.setup.daily != was_daily or ("timer" in common and not was_daily):
        room.clock, room.closed_at = None, 0
        for seat in room.seats if hours.is_slow(session) else ():
            seat.prompt.send_again()
    _note_keeping(session)
    if room.version and not common.keys().isdisjoint(("timer", "time_zone", "daily")):
        hours.changed(session)
    if not room.setup.table_talk:
        room.talk, room.unread_talk = [remark for remark in room.talk if not remark.text], []
    session.has_private_news = True
    session.refresh_party()
    if session.playing and common.get("moderated") is False:
        pausing.end(room, "review")
        seating.changed(session)


def lowerable_option(session: Session) -> str:
    """The one option of the game in play that may change, if there is one."""
    return session.rules.target_option if hours.is_slow(session) else ""


def _lower_target(session: Session, target: int) -> None:
    try:
        session.in_play().lower_target(target)
    except Refusal as refusal:
        raise Refusal(refusal.reason, field=session.rules.target_option) from None


def _check_daily(
    session: Session, game: type[AnyGame], chosen: Options, common: dict[str, Any], is_new: bool
) -> None:
    """Refuse what a daily room cannot be. It is always kept, so this adds that to `common`."""
    if common.get("keep") is False and "daily" not in common:
        raise Refusal(msg("A daily room is always kept. Turn daily off first."), field="keep")
    if (is_new or "daily" in common) and game.name in GAMES:
        daily.check(
            GAMES[game.name], chosen, session.context.policy.house_values.get(game.name, {})
        )
    common["keep"] = True


def _note_keeping(session: Session) -> None:
    room = session.room
    if room.setup.keep:
        room.budget_from = room.budget_from or session.context.now
        return
    room.budget_from = None
    for seat in room.seats:
        seat.knows_it_is_kept = False


def _check_card_names(chosen: Options, changed: Mapping[str, Any]) -> None:
    """Only as they are set, so that a room stored before a language was added still opens."""
    for field in (s.field for s in chosen.settings() if s.kind == "cards" and s.field in changed):
        if any(carrier_word(card.name) for card in getattr(chosen, field)):
            reserved = msg("A card can't have that name: phone carriers reserve the word.")
            raise Refusal(reserved, field=field)


def options(session: Session, game: type[AnyGame] | None = None) -> Options:
    game = game or session.rules
    found: Options = game.options_type.model_validate(chosen_options(session, game))
    return found


def chosen_options(session: Session, game: type[AnyGame]) -> dict[str, Any]:
    """The server's defaults for a game's options, under the room's own choices."""
    known, defaults = game.options_type.model_fields, session.context.policy.defaults
    servers = {name: value for name, value in defaults.items() if name in known}
    # A later version of a game may have dropped an option.
    stored = session.room.setup.options.get(game.name, {})
    return servers | {name: value for name, value in stored.items() if name in known}


def _own_fields(game: type[AnyGame], fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that are this game's. Another game's may be named, but only left as they are."""
    own = {}
    for name, value in fields.items():
        owner = next(
            (g for g in (game, *GAMES.values()) if name in g.options_type.model_fields), None
        )
        if owner is game:
            own[name] = value
        elif owner is None:
            raise Refusal(msg("There is no such setting."), field=one_line(name)[:30])
        elif value != owner.options_type().model_dump(mode="json")[name]:
            other = msg("This is for {other}, and the game is {game}.")
            raise Refusal(other.given(other=owner.title, game=game.title), field=name)
    return own


def _deck_names(session: Session, names: list[str]) -> list[str]:
    if not 0 < len(names) <= _MOST_DECKS:
        raise Refusal(msg("Choose from 1 to {most} decks.", most=_MOST_DECKS), field="decks")
    db, chosen = session.context.db, session.room.setup.decks
    try:
        # One that the room had chosen may have been removed since.
        for name in names:
            if name not in chosen:
                library.find(db, name)
    except Refusal as refusal:
        raise Refusal(refusal.reason, field="decks") from None
    return list(dict.fromkeys(library.still_playable(db, names)))
