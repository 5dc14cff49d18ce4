"""Finding the messages in the source, and keeping a catalogue in step with them."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po

import flows
import host
from flows.games.registry import GAMES
from flows.packages import home_of
from flows.wording import catalogues
from flows.wording.language import IN_A_SCRIPT
from host.errors import SetupError

# By a file's ending: Babel's method, the functions that mark a message, and its options.
_KINDS: dict[str, tuple[Any, Any, dict[str, Any]]] = {
    ".py": ("python", {"msg": None, "plural": (1, 2), "term": ((1, "c"), 2)}, {}),
    ".html": (
        "jinja2",
        {"_": None, "gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)},
        {"trimmed": "true", "silent": "false"},
    ),
    ".js": ("javascript", {"t": None, "rich": None, "tn": (1, 2)}, {"parse_template_string": True}),
}
# In the order in which guests meet their words. Then come the games, and then all the rest.
_MET_FIRST = (
    *("flows/conversation/joining.py", "flows/channels", "flows/wording", "flows/play/cue.py"),
    *("host/static/hand/door.js", "flows/calls/joining.py", "flows/calls/phrases.py"),
    *("flows/conversation", "flows/play", "flows/texting", "host/static/hand", "host/tv"),
    "flows/games",
)
_HEADER_ENDS = b"\n\n"


def own_messages() -> Catalog:
    """Partyline's own, without its games'."""
    return _extracted(_own_files())


def messages_of(game: type) -> Catalog:
    return _extracted(_files(home_of(game)))


def every_message() -> Catalog:
    """With every installed game's. What guests meet first is at the top."""
    own, root = _own_files(), home_of(flows).parent
    first = [path for start in _MET_FIRST for path in own if path.is_relative_to(root / start)]
    games = [path for game in GAMES.values() for path in _files(home_of(game))]
    return _extracted(dict.fromkeys([*first, *games, *own]))


def _own_files() -> list[Path]:
    homes = [*map(home_of, GAMES.values()), Path(__file__).parent]
    found = (path for package in (flows, host) for path in _files(home_of(package)))
    return [path for path in found if not any(map(path.is_relative_to, homes))]


def _files(home: Path) -> list[Path]:
    return sorted(path for path in (home, *home.rglob("*")) if path.suffix in _KINDS)


def _extracted(paths: Iterable[Path]) -> Catalog:
    template = Catalog(fuzzy=False)
    for path in paths:
        comments = [IN_A_SCRIPT] * (path.suffix == ".js")
        for _, source, _, context in _found_in(path):
            template.add(source, context=context, auto_comments=comments)
    return template


@cache
def _found_in(path: Path) -> list[Any]:
    method, keywords, options = _KINDS[path.suffix]
    return extract_from_file(method, path, keywords, options=options)


def unreadable_sources(home: Path) -> Iterator[str]:
    """Each `msg`, `plural` or `term` whose source is no literal, and so is missed by Babel."""
    counts = {"msg": 1, "plural": 2, "term": 2}
    for path in (each for each in _files(home) if each.suffix == ".py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                sources = node.args[: counts.get(node.func.id, 0)]
                if not all(isinstance(each, ast.Constant) for each in sources):
                    yield f"{path.name}, line {node.lineno}"


def blank(code: str) -> bytes:
    """A catalogue with only a header."""
    written = BytesIO()
    write_po(written, Catalog(locale=code, project="Partyline", header_comment="", fuzzy=False))
    return written.getvalue().strip() + _HEADER_ENDS


def updated(po: bytes, template: Catalog, *, is_sorted: bool = True) -> bytes:
    """This file with the template's entries and no others. A new one has no translation yet."""
    po = b"\n".join(po.decode("utf-8-sig").encode().splitlines()) + _HEADER_ENDS
    old, new = read_po(BytesIO(po), abort_invalid=True), Catalog(fuzzy=False)
    new.mime_headers = old.mime_headers
    for entry in filter(lambda entry: entry.id, template):
        was = old.get(entry.id, entry.context)
        kept = was if was and was.id == entry.id else None
        empty = ("",) * old.num_plurals if entry.pluralizable else ""
        new.add(
            entry.id,
            kept.string if kept else empty,
            flags=["fuzzy"] * bool(kept and kept.fuzzy),
            context=entry.context,
            auto_comments=entry.auto_comments,
            user_comments=kept.user_comments if kept else (),
        )
    entries = BytesIO()
    write_po(entries, new, width=100, omit_header=True, sort_output=is_sorted)
    return po.partition(_HEADER_ENDS)[0] + _HEADER_ENDS + entries.getvalue()


def update_file(path: Path, code: str, template: Catalog, *, is_sorted: bool = True) -> int:
    """Returns how many of its messages are still to be translated."""
    try:
        po = updated(
            path.read_bytes() if path.exists() else blank(code), template, is_sorted=is_sorted
        )
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(po)
    except (OSError, PoFileError, UnicodeError) as error:
        raise SetupError(f"{path} cannot be brought up to date: {error}") from None
    return len(faults([catalogues.read(path)], template))


def faults(found: Iterable[Catalog], template: Catalog) -> dict[Any, str]:
    """By source: what is wrong, where none of these catalogues has a sound translation."""
    found, wrong = list(found), {}
    for source in filter(lambda entry: entry.id, template):
        entries = ((each.get(source.id, source.context), each) for each in found)
        kinds = {catalogues.fault(entry, each) for entry, each in entries if entry}
        if "" not in kinds:
            wrong[source.id] = "placeholders" if "placeholders" in kinds else "missing"
    return wrong
