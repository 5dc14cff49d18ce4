"""Stored decks on the host's page. Reading needs the host's cookie; a change, the password too.

With no password anyone can be a host, so a host on another computer may only add new decks.
"""

import threading
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, jsonify, request, send_file
from pydantic import TypeAdapter
from pydantic_core import from_json

from flows.decks import export, library
from flows.decks.importing.choices import Source, Verdict
from flows.decks.importing.encoding import codec_named
from flows.decks.importing.limits import MAX_BYTES
from flows.decks.importing.report import in_file
from flows.rooms import guest_cards
from flows.rooms.session import Session
from flows.wording.message import Message, msg
from flows.wording.names import one_line
from flows.wording.refusal import Refusal
from host import deck_reader
from host.console import access
from host.console.controls import answer
from host.console.password import require_password
from host.guards.this_computer import is_from_this_computer
from host.web import json_object, refuse, runtime, writer

routes = Blueprint("decks", __name__, url_prefix="/host/<code:code>/decks")
routes.before_request(access.require_host)

_MOST_FILES = 10
# A red file and a green one at the limit, and the form around them.
_MOST_BYTES = 2 * MAX_BYTES + 65_536
_SAMPLE = 6
_SOURCE = TypeAdapter(Source)
# Each reading keeps one of the server's few threads waiting, and games need the rest.
_readers = threading.BoundedSemaphore(2)


def may_manage() -> bool:
    """Whether this host may export, replace, change or remove decks, given any password."""
    return bool(runtime().settings.partyline_password) or is_from_this_computer()


@routes.post("/preview")
def preview(code: str) -> Response:
    """What came of each file and, unless one has a fault, of the deck."""
    verdicts, deck, _ = _read(_uploaded())
    shown = {"files": _shown(verdicts)}
    if deck:
        shown |= {
            "report": deck.report,
            "doubts": deck.doubts,
            "filtered": deck.filtered,
            "red": [(card.name, card.text) for card in deck.pack.red[:_SAMPLE]],
            "green": [(card.name, card.text) for card in deck.pack.green[:_SAMPLE]],
            "counts": {"red": len(deck.pack.red), "green": len(deck.pack.green)},
        }
    return jsonify(writer().data(shown))


@routes.post("/add")
def add(code: str) -> Response:
    require_password()
    sources, form = _uploaded(), request.form
    name, replace = form.get("name", ""), form.get("replace") == "true"
    allow_filtered = form.get("allow_filtered") == "true"
    if allow_filtered:
        _require_manager()
    _check_may_save(name, replace)
    verdicts, reading, _ = _read(sources)
    for source, verdict in zip(sources, verdicts, strict=True):
        if reason := verdict.fault or (verdict.question and verdict.question.reason):
            refuse(400, in_file(source.name, reason))
    assert reading is not None
    if reading.doubts and form.get("yes") != "true":
        refuse(400, reading.doubts[0], field="yes")

    def store(session: Session) -> Message:
        deck = library.add(
            session.context.db,
            name,
            reading.pack,
            allow_filtered=allow_filtered,
            replace=replace,
            safe=reading.safe,
        )
        return _mix_in(session, deck.name)

    return answer(code, writer()(access.in_room(code, store)))


@routes.post("/keep")
def keep_guests_cards(code: str) -> Response:
    require_password()
    fields = json_object()
    name, replace = _name(fields), fields.get("replace") is True
    _check_may_save(name, replace)

    def store(session: Session) -> str:
        return library.add(
            session.context.db, name, guest_cards.as_pack(session), replace=replace
        ).name

    saved = msg("Saved {name} for the next party.", name=access.in_room(code, store))
    return answer(code, writer()(saved))


@routes.post("/allow")
def allow(code: str) -> Response:
    require_password()
    _require_manager()
    fields = json_object()
    name, allowed = _name(fields), fields.get("allowed")
    if not isinstance(allowed, bool):
        refuse(400, msg("send true or false."), field="allowed")
    access.in_room(code, lambda session: library.allow(session.context.db, name, allowed))
    return answer(code)


@routes.post("/remove")
def remove(code: str) -> Response:
    require_password()
    _require_manager()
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
    _require_manager()
    name = one_line(request.args.get("name", ""))
    try:
        pack = runtime().look(lambda context: library.cards(context.db, name))
    except Refusal as refusal:
        refuse(404, refusal)
    file = BytesIO(export.to_csv(pack))
    return send_file(file, "text/csv", as_attachment=True, download_name=f"{name}.csv")


def _require_manager() -> None:
    if not may_manage():
        refuse(403, msg("Only the computer that runs Partyline can export or change stored decks."))


def _check_may_save(name: str, replace: bool) -> None:
    """The library's own refusal of a taken name would tell a visitor to replace the deck."""
    if replace:
        _require_manager()
    elif not may_manage() and runtime().look(lambda context: library.has(context.db, name)):
        taken = msg("There is already a deck named {name}. Choose another name.")
        refuse(400, taken.given(name=one_line(name)))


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


def _uploaded() -> list[Source]:
    if (request.content_length or 0) > _MOST_BYTES:
        refuse(413, msg("That is too large. A deck file holds 5 MB at most, and one upload 10 MB."))
    request.max_content_length = _MOST_BYTES
    files = request.files.getlist("file")
    if not 0 < len(files) <= _MOST_FILES:
        refuse(400, msg("choose 1 to {most} files, or paste some cards.", most=_MOST_FILES), "file")
    sources = [Source(f.read(MAX_BYTES + 1), one_line(f.filename or "")[-100:]) for f in files]
    for field in ("kind", "encoding", "lines", "layouts"):
        # A choice may be given once for all the files.
        given = request.form.getlist(field) or [""]
        try:
            pairs = zip(sources, given * len(files) if len(given) == 1 else given, strict=True)
            sources = [_with(source, field, value) if value else source for source, value in pairs]
        except Refusal as refusal:
            refuse(400, refusal.reason, field=field)
        except ValueError:
            refuse(400, msg("give one of its choices, or nothing, once for each file."), field)
    return sources


def _with(source: Source, field: str, value: str) -> Source:
    read: Any = {"encoding": codec_named, "layouts": from_json}.get(field, str)
    return _SOURCE.validate_python(source._asdict() | {field: read(value)})


def _read(sources: list[Source]) -> deck_reader.Outcome:
    if not _readers.acquire(blocking=False):
        refuse(429, msg("Other decks are being read. Try again in a moment."))
    try:
        outcome = deck_reader.read(sources)
    finally:
        _readers.release()
    if outcome.fault:
        refuse(400, in_file(", ".join(source.name for source in sources), outcome.fault))
    return outcome


def _shown(value: object) -> object:
    """A verdict as JSON's objects and arrays, with its messages still to be written."""
    if isinstance(value, Verdict) or hasattr(value, "_asdict"):
        fields = vars(value) if isinstance(value, Verdict) else value._asdict()
        return {name: _shown(each) for name, each in fields.items()}
    return list(map(_shown, value)) if isinstance(value, list) else value
