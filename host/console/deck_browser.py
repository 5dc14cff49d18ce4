"""Looking through a deck on the host's page, and striking its cards for this room."""

from typing import get_args

from flask import Blueprint, Response, jsonify, request

from flows.context import Context
from flows.decks import builtin, library
from flows.decks.importing import tidy
from flows.games.party import Card, Colour, Pack
from flows.rooms import vetoes
from flows.rooms.session import Session
from flows.wording.cards import words_on
from flows.wording.message import msg
from flows.wording.names import fold, one_line
from flows.wording.refusal import Refusal
from host.console import access
from host.console.controls import answer
from host.console.decks import may_manage
from host.languages import spoken
from host.web import json_object, refuse, runtime, writer

routes = Blueprint("deck_browser", __name__, url_prefix="/host/<code:code>/decks")
routes.before_request(access.require_host)

_PAGE = 50


@routes.get("/cards.json")
def cards(code: str) -> Response:
    """One page of a deck's cards. With no `deck`, it is of the cards that this room has struck."""
    deck, wanted = (
        one_line(request.args.get("deck", "")),
        request.args.get("find", "")[:200].strip(),
    )
    start = max(request.args.get("start", 0, type=int), 0)
    # Reading a whole deck is as good as exporting it.
    if deck and not library.is_built_in(deck) and not may_manage():
        refuse(403, msg("Only the computer that runs Partyline can look through stored decks."))

    def look(context: Context) -> tuple[Pack, set[tuple[Colour, str]]]:
        session = Session.peek(context, code) or refuse(403, access.SHUT)
        pack = library.cards(context.db, deck) if deck else _struck(session)
        return pack, vetoes.struck_keys(session)

    try:
        pack, struck = runtime().look(look)
    except Refusal as refusal:
        refuse(404, refusal)
    colours = [each for each in get_args(Colour) if request.args.get("colour", "") in ("", each)]
    found = [(colour, card) for colour in colours for card in _matching(pack.of(colour), wanted)]
    shown = [
        {
            "colour": colour,
            "name": card.name,
            "called": card.called,
            "text": card.line,
            "is_struck": (colour, card.name.casefold()) in struck,
        }
        for colour, card in found[start : start + _PAGE]
    ]
    return jsonify(writer().data({"cards": shown, "count": len(found), "page_size": _PAGE}))


@routes.post("/strike")
def strike(code: str) -> Response:
    fields = json_object()
    colour, name, is_struck = (fields.get(each) for each in ("colour", "name", "is_struck"))
    is_a_card = colour in get_args(Colour) and isinstance(name, str) and 0 < len(name) <= 200
    if not is_a_card or not isinstance(is_struck, bool):
        refuse(400, msg("Give the card's colour and name, and whether it is struck."))
    change = vetoes.strike if is_struck else vetoes.put_back
    access.in_room(
        code, lambda session: change(session, fields["colour"], Card(tidy(fields["name"])))
    )
    return answer(code)


def _struck(session: Session) -> Pack:
    """A built-in card is given as its deck has it, so that it is translated."""

    def pile(colour: Colour) -> tuple[Card, ...]:
        ours = {card.name: card for deck in builtin.NAMES for card in builtin.pack(deck).of(colour)}
        return tuple(ours.get(name, Card(name)) for of, name in session.room.vetoed if of == colour)

    return Pack(pile("red"), pile("green"))


def _matching(pile: tuple[Card, ...], wanted: str) -> list[Card]:
    """In the order of the alphabet, with those whose names match before those whose texts do."""
    language = spoken()
    # An emoji or a sign has nothing left once it is folded.
    plain = fold if fold(wanted) else str.casefold
    part, found = plain(wanted), []
    for card in pile:
        name = plain(words_on(card.called, language))
        if part in name or part in plain(words_on(card.line, language)):
            found.append((part not in name, name, card))
    return [card for _, _, card in sorted(found)]
