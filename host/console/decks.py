"""Stored decks on the host's page. Reading needs the host's cookie; a change, the password too."""

from contextlib import suppress
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, jsonify, request, send_file

from flows.decks import export, library
from flows.decks.importing import MAX_BYTES, Reading, codec_named, combine, in_file, read_deck
from flows.games.party import Colour
from flows.rooms import guest_cards
from flows.rooms.session import Session
from flows.wording.message import Message, msg
from flows.wording.names import one_line
from flows.wording.refusal import Refusal
from host.console import access
from host.console.controls import answer
from host.console.password import require_password
from host.web import json_object, refuse, runtime, writer

routes = Blueprint("decks", __name__, url_prefix="/host/<code:code>/decks")
routes.before_request(access.require_host)

_MOST_FILES = 10
# A red file and a green one at the limit, and the form around them.
_MOST_BYTES = 2 * MAX_BYTES + 65_536
_SAMPLE = 6
_KINDS: dict[str, Colour | None] = {"": None, "red": "red", "green": "green"}


@routes.post("/preview")
def preview(code: str) -> Response:
    reading, colourless = _read_upload()
    if reading is None:
        return jsonify(colourless=colourless)
    pack = reading.pack
    return jsonify(
        colourless=[],
        report=writer().data(reading.report()),
        filtered=reading.filtered,
        red=[card.name for card in pack.red[:_SAMPLE]],
        green=[card.name for card in pack.green[:_SAMPLE]],
    )


@routes.post("/add")
def add(code: str) -> Response:
    require_password()
    reading, _ = _read_upload()
    if reading is None:
        refuse(
            400,
            msg("nothing says whether these cards are red or green. Choose a colour."),
            field="kind",
        )
    # Sifting a large deck inside the transaction would hold up every room.
    form, safe = request.form, library.sift(reading.pack)

    def store(session: Session) -> Message:
        deck = library.add(
            session.context.db,
            form.get("name", ""),
            reading.pack,
            allow_filtered=form.get("allow_filtered") == "true",
            replace=form.get("replace") == "true",
            safe=safe,
        )
        return _mix_in(session, deck.name)

    return answer(code, writer()(access.in_room(code, store)))


@routes.post("/keep")
def keep_guests_cards(code: str) -> Response:
    require_password()
    fields = json_object()
    name, replace = _name(fields), fields.get("replace") is True

    def store(session: Session) -> str:
        return library.add(
            session.context.db, name, guest_cards.as_pack(session), replace=replace
        ).name

    saved = msg("Saved {name} for the next party.", name=access.in_room(code, store))
    return answer(code, writer()(saved))


@routes.post("/allow")
def allow(code: str) -> Response:
    require_password()
    fields = json_object()
    name, allowed = _name(fields), fields.get("allowed")
    if not isinstance(allowed, bool):
        refuse(400, msg("send true or false."), field="allowed")
    access.in_room(code, lambda session: library.allow(session.context.db, name, allowed))
    return answer(code)


@routes.post("/remove")
def remove(code: str) -> Response:
    require_password()
    name = _name(json_object())

    def discard(session: Session) -> Message:
        db, setup = session.context.db, session.room.setup
        deck = library.find(db, name)
        library.remove(db, name)
        setup.decks = [each for each in setup.decks if each.casefold() != deck.key]
        setup.decks = setup.decks or [library.BUILTIN]
        return msg("Removed {name}.", name=deck.name)

    return answer(code, writer()(access.in_room(code, discard)))


@routes.get("/export.csv")
def download(code: str) -> Response:
    name = one_line(request.args.get("name", ""))
    try:
        pack = runtime().look(lambda context: library.cards(context.db, name))
    except Refusal as refusal:
        refuse(404, refusal)
    file = BytesIO(export.to_csv(pack))
    return send_file(file, "text/csv", as_attachment=True, download_name=f"{name}.csv")


def _mix_in(session: Session, name: str) -> Message:
    """Whoever adds a deck in a room wants to play it. A game in progress keeps its own cards."""
    setup = session.room.setup
    setup.decks = [*(each for each in setup.decks if each.casefold() != name.casefold()), name]
    return msg("Saved {name}. It is in the mix for this room's next game.", name=name)


def _name(fields: dict[str, Any]) -> str:
    name = fields.get("name")
    if not isinstance(name, str):
        refuse(400, msg("give the deck's name."), field="name")
    return name


def _read_upload() -> tuple[Reading | None, list[int]]:
    """All the files as one deck; or none, and the places of those that need a colour chosen."""
    if (request.content_length or 0) > _MOST_BYTES:
        refuse(413, msg("That is too large. A deck file holds 5 MB at most, and one upload 10 MB."))
    request.max_content_length = _MOST_BYTES
    files, kinds = request.files.getlist("file"), request.form.getlist("kind")
    if not 0 < len(files) <= _MOST_FILES:
        refuse(
            400,
            msg("choose 1 to {most} files, or paste some cards.", most=_MOST_FILES),
            field="file",
        )
    if len(kinds) not in (0, len(files)) or not _KINDS.keys() >= set(kinds):
        refuse(400, msg("give red, green or nothing, once for each file."), field="kind")
    codec = _chosen_codec()
    readings, colourless = [], []
    for place, file in enumerate(files):
        name = one_line(file.filename or "")[-100:]
        kind = _KINDS[kinds[place] if kinds else ""]
        # Pasted text says that it is UTF-8, and may come with files that are not.
        is_utf_8 = file.mimetype_params.get("charset", "").lower() == "utf-8"
        reading = _read_file(file.read(MAX_BYTES + 1), name, kind, "utf-8" if is_utf_8 else codec)
        if reading is None:
            colourless.append(place)
        else:
            readings.append((name, reading))
    try:
        return None if colourless else combine(readings), colourless
    except Refusal as refusal:
        refuse(400, refusal)


def _chosen_codec() -> str | None:
    name = request.form.get("encoding")
    try:
        return codec_named(name) if name else None
    except Refusal as refusal:
        refuse(400, refusal.reason, field="encoding")


def _read_file(data: bytes, name: str, kind: Colour | None, codec: str | None) -> Reading | None:
    """None if a colour is all that the file lacks."""
    if kind is None:
        with suppress(Refusal):
            return read_deck(data, name, None, codec)
    try:
        reading = read_deck(data, name, kind or "red", codec)
    except Refusal as refusal:
        refuse(400, in_file(name, refusal.reason))
    return reading if kind else None
