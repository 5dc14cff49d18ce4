"""The flags that say how to read a deck file, and questions about a file put as those flags."""

import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, get_args

import click
from pydantic import TypeAdapter, ValidationError

from flows.decks.importing import tidy
from flows.decks.importing.choices import Question, Role, Source, Table
from flows.decks.importing.encoding import codec_named
from host.errors import SetupError

Flags = Mapping[str, Sequence[str]]
_Command = TypeVar("_Command", bound=Callable[..., None])

_FLAGS = {
    "kind": ("red|green", "The colour of the cards. A file that has both colours keeps them."),
    "encoding": ("NAME", "The encoding of a text, such as cp1252 or cp437."),
    "lines": ("whole|described|columns", "Each line is a card, Name - description, or a row."),
    "columns": ("ROLE,...", f"What each column holds, from the left: {', '.join(get_args(Role))}."),
    "header": ("yes|no", "Whether a table's first row is a header."),
    "colours": ("WORD:COLOUR,...", "What a word or a line marks: red, green, skip, or a card."),
}
_OF_A_TABLE = ("columns", "header", "colours")
FOR_ONE_FILE = "For one file of several, put FILE= before a choice: --kind words.txt=green."


def flags(command: _Command) -> _Command:
    for name, (metavar, words) in reversed(_FLAGS.items()):
        command = click.option(f"--{name}", metavar=metavar, help=words, multiple=True)(command)
    return command


def source(data: bytes, file: str, name: str, files: Sequence[str], given: Flags) -> Source:
    """One of `files`, with the choices that are for it or for all."""
    sheets: dict[str, dict[str, str]] = {"": {}}
    scoped = [(flag, *_scope(flag, each, files)) for flag in _FLAGS for each in given[flag]]
    # A choice for one file outranks a choice for all.
    for flag, path, sheet, value in sorted(scoped, key=lambda each: bool(each[1])):
        if path in ("", file):
            sheets.setdefault(sheet, {})[flag] = value.strip().lower()
    chosen = sheets[""]
    layouts = {s: _layout(chosen | own) for s, own in sheets.items() if own.keys() & _OF_A_TABLE}
    encoding = codec_named(chosen["encoding"]) if chosen.get("encoding") else None
    fields = (data, name, chosen.get("kind"), encoding, chosen.get("lines"), layouts)
    try:
        return TypeAdapter(Source).validate_python(dict(zip(Source._fields, fields, strict=True)))
    except ValidationError as invalid:
        error = invalid.errors()[0]
        hint = next(f"--{place}" for place in error["loc"] if place in _FLAGS)
        raise click.BadParameter(f"{error['input']!r}. {error['msg']}.", param_hint=hint) from None


def _scope(flag: str, value: str, files: Sequence[str]) -> tuple[str, str, str]:
    """The file, the sheet and the choice, from `[FILE[#SHEET]=]CHOICE`."""
    where, _, choice = value.rpartition("=")
    for file in ("", *files):
        if where == file or (where.startswith(f"{file}#") and flag in _OF_A_TABLE):
            return file, where[len(file) + 1 :], choice
    raise SetupError(f"--{flag} names {tidy(where)}, which is not one of the files given.")


def _layout(chosen: Mapping[str, str]) -> dict[str, Any]:
    def items(flag: str) -> list[str]:
        return re.split(" *, *", chosen[flag]) if flag in chosen else []

    marks = (each.rpartition(":") for each in items("colours"))
    return {
        "columns": items("columns"),
        "header": chosen.get("header"),
        "colours": {word.strip(): colour.strip() for word, _, colour in marks},
    }


def likeliest(question: Question, file: str, is_alone: bool) -> list[tuple[str, str, str]]:
    """The flags of the likeliest answer, each with its `FILE#SHEET=` and its value."""
    table, scope = question.likeliest, "" if is_alone else f"{file}="
    if not isinstance(table, Table):
        return [("kind", scope, table)]
    layout, scope = table.layout, f"{file}#{table.sheet}=" if table.sheet else scope
    if question.choice == "colours":
        return [("colours", scope, ",".join(map(":".join, layout.colours.items())))]
    header = "yes" if layout.header else "no"
    return [("columns", scope, ",".join(layout.columns)), ("header", scope, header)]


def to_paste(flag: str, scope: str, value: str) -> str:
    return f"--{flag} {shlex.quote(tidy(scope) + value)}"


def help_for(flag: str) -> str:
    return f"--{flag} {_FLAGS[flag][0]}: {_FLAGS[flag][1]}"


def drawn(table: Table) -> list[str]:
    rows = [[cell[:30] for cell in row] for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [f"  {' | '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]
