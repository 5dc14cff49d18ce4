"""The flags that say how to read a deck file, and the advice that names them."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar, get_args

import click

from flows.decks.importing import Choice, Layout, Lines, Role, Table, codec_named, tidy
from flows.games.party import Colour
from host.deck_reader import Source, Verdict
from host.errors import SetupError

Flags = Mapping[str, Sequence[str]]
_Command = TypeVar("_Command", bound=Callable[..., None])

_FLAGS = {
    "kind": ("red|green", "The colour of the cards. A file that has both colours keeps them."),
    "encoding": ("NAME", "The encoding of a text, such as cp1252 or cp437.  [default: detected]"),
    "lines": ("whole|described|columns", "Each line is a card, Name - description, or a row."),
    "columns": ("ROLE,...", f"What each column holds, from the left: {', '.join(get_args(Role))}."),
    "header": ("yes|no", "Whether a table's first row is a header."),
    "colours": ("WORD:COLOUR,...", "What a colour column's words mean, as in white:red,red:green."),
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
            sheets.setdefault(sheet, {})[flag] = value
    chosen = sheets[""]
    return Source(
        data,
        name,
        _one_of("kind", chosen.get("kind"), get_args(Colour)),
        codec_named(chosen["encoding"]) if chosen.get("encoding") else None,
        _one_of("lines", chosen.get("lines"), get_args(Lines)),
        {sheet: _layout(chosen | own) for sheet, own in sheets.items() if own.keys() & _OF_A_TABLE},
    )


def _scope(flag: str, value: str, files: Sequence[str]) -> tuple[str, str, str]:
    """The file, the sheet and the choice, from `[FILE[#SHEET]=]CHOICE`."""
    where, _, choice = value.rpartition("=")
    for file in ("", *files):
        if where == file or (where.startswith(f"{file}#") and flag in _OF_A_TABLE):
            return file, where[len(file) + 1 :], choice
    raise SetupError(f"--{flag} names {tidy(where)}, which is not one of the files given.")


def _one_of(flag: str, value: str | None, allowed: Sequence[str]) -> Any:
    word = value and value.strip().lower()
    if word is not None and word not in allowed:
        said = f"{value!r} is not one of {', '.join(allowed)}."
        raise click.BadParameter(said, param_hint=f"--{flag}")
    return word


def _layout(chosen: Mapping[str, str]) -> Layout:
    columns, colours = (
        chosen[flag].split(",") if flag in chosen else [] for flag in ("columns", "colours")
    )
    header = _one_of("header", chosen.get("header"), ("yes", "no"))
    return Layout(
        tuple(_one_of("columns", each, get_args(Role)) for each in columns),
        header and header == "yes",
        {
            word.strip().lower(): _one_of("colours", colour, ("red", "green", "skip"))
            for word, _, colour in (each.rpartition(":") for each in colours)
        },
    )


def advice(choice: Choice, verdict: Verdict, file: str, is_alone: bool) -> str:
    """The flag that makes this choice for this file, ready to paste."""

    def flag(name: str, value: str, sheet: str = "") -> str:
        where = f"{file}#{sheet}=" if sheet else "" if is_alone else f"{file}="
        return f"--{name} {shlex.quote(tidy(where) + value)}"

    if choice == "kind":
        return (
            f"Add {flag('kind', 'red')} or {flag('kind', 'green')}, put red or green in the "
            "file's name, or add a first line that says Red or Green."
        )
    if choice == "encoding":
        return f"To choose the encoding, add {flag('encoding', 'cp437')} or another's name."
    if choice == "lines":
        whole, described = flag("lines", "whole"), flag("lines", "described")
        return f"To choose how lines are read, add {whole} or {described}."
    table = verdict.tables[-1]
    if choice == "colours":
        pairs = ",".join(f"{tidy(word)}:{colour}" for word, colour in table.layout.colours.items())
        example = flag("colours", pairs, table.sheet)
        return f"{_drawn(table)}\nSay which is red, green or skip, as in: {example}"
    example = flag("columns", ",".join(table.layout.columns), table.sheet)
    header = flag("header", "no" if table.layout.header else "yes", table.sheet)
    return (
        f"{_drawn(table)}\nSay what each column holds, as in: {example}\n"
        f"A column is one of: {', '.join(get_args(Role))}. "
        f"If the first row is {'a card' if table.layout.header else 'a header'}, add {header}. "
        f"If each whole line of a text is one card, add {flag('lines', 'whole')} instead."
    )


def _drawn(table: Table) -> str:
    rows = [[cell[:30] for cell in row] for row in table.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(f"  {' | '.join(map(str.ljust, row, widths))}".rstrip() for row in rows)
